/// <reference lib="esnext.disposable" preserve="true" />
import type { Volume } from '../../runtime/abi.generated.js';
import { checkChoice, checkOptions, checkWhole } from '../../runtime/check.js';
import { aliasDispose, attach, HIERARCHY_REF, type HierarchyRef, liveHandle } from '../../runtime/ref.js';
import type { Runtime } from '../../runtime/runtime.js';
import { type HierarchyNode, type Levels, levelsFrom } from './levels.js';

/** @internal What differs between 2D and 3D hierarchies. */
export interface NodeFormat<S> {
  runtime: Runtime;
  createHierarchy: (volume: Volume, depth: number) => number;
  refitHierarchy: (handle: number) => number;
  listNodes: (handle: number) => number;
  /** The float64s of a NodeRecord. */
  size: number;
  read: (list: Float64Array, at: number) => [shape: S, depth: number];
  /** Makes the shape that serves as the root once the source has become empty. */
  nothing: () => S;
}

/** @internal A hierarchy's private state. `cached` is the tree as last read from the module. */
export interface NodeState<S> extends HierarchyRef {
  readonly format: NodeFormat<S>;
  readonly maxDepth: number;
  cached?: Levels<S> & { version: number };
}

const CALLER = 'fitHierarchy';

/** Refits the hierarchy and returns its tree, which is read from the module again only if its version changed. */
function read<S>(caller: string, state: NodeState<S>): Levels<S> {
  const { runtime, refitHierarchy, listNodes, size, read: nodeAt, nothing } = state.format;
  runtime.call(caller, () => refitHierarchy(liveHandle(caller, 'this hierarchy', state)));
  const version = runtime.views().reply[0];
  if (state.cached?.version === version) return state.cached;
  const length = runtime.call(caller, () => listNodes(state.handle));
  const nodes = runtime.mapList(length, size, nodeAt);
  const shown = nodes.filter(([, depth]) => depth <= state.maxDepth);
  state.cached = { ...levelsFrom(length > 0 ? shown : [[nothing(), 0]]), version };
  return state.cached;
}

/** The base class of the 2D and 3D `Hierarchy`. */
export abstract class HierarchyBase<S> {
  readonly kind = 'hierarchy';
  /** @internal */
  declare readonly [HIERARCHY_REF]: NodeState<S>;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(HierarchyBase.prototype);
  }

  /** @internal */
  constructor(state: NodeState<S>) {
    attach(this, HIERARCHY_REF, state);
    state.format.runtime.watch(this, state);
  }

  /** The root of the tree as it is now. Read `root` again after `compound.setPose` moves a part of the source. */
  get root(): HierarchyNode<S> {
    return read('hierarchy.root', this[HIERARCHY_REF]).root;
  }

  /** The tree's bounding shapes by level, starting with the root's. Each level encloses the source. */
  get levels(): S[][] {
    return read('hierarchy.levels', this[HIERARCHY_REF]).levels;
  }

  /** Frees the hierarchy now. A compound or body that uses it keeps working, and its source stays usable. */
  dispose(): void {
    const state = this[HIERARCHY_REF];
    state.format.runtime.release(state);
  }
}

/** @internal */
export function checkNodeOptions(
  options: unknown,
  volumes: Record<string, Volume>,
): [volume: Volume, maxDepth: number] {
  const { bounds, depth } = checkOptions(CALLER, options);
  return [
    checkChoice(CALLER, 'bounds', bounds, volumes),
    depth === undefined ? Infinity : checkWhole(CALLER, 'depth', depth, 0, 20),
  ];
}

/** @internal Builds a hierarchy over the staged operand. Null if the operand is empty. */
export function fitNodes<S>(format: NodeFormat<S>, volume: Volume, maxDepth: number): NodeState<S> | null {
  const { runtime, createHierarchy, refitHierarchy } = format;
  const { call, release } = runtime;
  const handle = call(CALLER, () => createHierarchy(volume, maxDepth === Infinity ? 6 : maxDepth));
  const state = { handle, format, maxDepth };
  let hasNodes = 0;
  try {
    hasNodes = call(CALLER, () => refitHierarchy(handle));
  } finally {
    if (!hasNodes) release(state);
  }
  return hasNodes ? state : null;
}
