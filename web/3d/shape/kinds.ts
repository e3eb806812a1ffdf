import { Kind, ProxyKind } from '../abi.generated.js';

export const KIND_NAMES: Record<Kind | ProxyKind.hierarchy, string> = {
  [Kind.sphere]: 'sphere',
  [Kind.box]: 'box',
  [Kind.capsule]: 'capsule',
  [Kind.convex]: 'convex',
  [Kind.mesh]: 'mesh',
  [Kind.compound]: 'compound',
  [ProxyKind.hierarchy]: 'hierarchy',
};

/** The key under which a mesh, a compound or a PairCache holds its Ref. */
export const REF = Symbol('hitmask 3d');
