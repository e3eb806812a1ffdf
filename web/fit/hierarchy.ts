/// <reference lib="esnext.disposable" preserve="true" />
import { checkChoice, checkOptions, checkWhole } from '../check.js';
import {
  aliasDispose,
  HIERARCHY_LINK,
  type HierarchyLink,
  liveHandle,
  release,
  standIn,
  watch,
} from '../core/handle.js';
import { mapList, views } from '../core/instance.js';
import { COMPOUND, MASK } from '../core/kinds.js';
import { copyPlaced, stagedHandle, stagedKind, stageOne, withLeaf } from '../core/operands.js';
import { call } from '../core/status.js';
import type { Circle, Rect } from '../geometry.js';
import { buildCompound } from '../shapes/compound.js';
import { type HierarchyNode, type Levels, levelsFrom } from './levels.js';
import { coordinatesOf, type FitSource, isPoints, shapeFrom } from './source.js';

/** In the order of Volume in cpp/query/volume.hpp. */
const VOLUMES = ['rect', 'oriented-rect', 'circle', 'best'] as const;
const CALLER = 'fitHierarchy';
const NOTHING: Rect = { kind: 'rect', x: 0, y: 0, width: 0, height: 0, rotation: 0 };

export interface HierarchyOptions {
  /** The kind of each node. 'best' is whichever has the least area. By default 'rect'. */
  bounds?: (typeof VOLUMES)[number] | undefined;
  /** The most levels under the root. By default 6, or as many as a compound's children need. */
  depth?: number | undefined;
}

interface State extends HierarchyLink {
  readonly maxDepth: number;
  read?: Levels<Rect | Circle> & { version: number };
}

function read(caller: string, state: State): Levels<Rect | Circle> {
  const version = call(caller, (core) => core.refitHierarchy(liveHandle(caller, 'this hierarchy', state)));
  if (state.read?.version === version) return state.read;
  const length = call(caller, (core) => core.listNodes(state.handle));
  const nodes = mapList(length, 7, (list, at) => [shapeFrom(list, at), list[at + 6]]) as [Rect | Circle, number][];
  const shown = nodes.filter(([, depth]) => depth <= state.maxDepth);
  state.read = { ...levelsFrom(length > 0 ? shown : [[{ ...NOTHING }, 0]]), version };
  return state.read;
}

/** A shape with a tree of bounding shapes. Make it with `fitHierarchy()`. */
export class Hierarchy {
  readonly kind = 'hierarchy';
  /** @internal */
  declare readonly [HIERARCHY_LINK]: State;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Hierarchy.prototype);
  }

  /** @internal */
  constructor(state: State) {
    Object.defineProperty(this, HIERARCHY_LINK, { value: state });
    watch(this, state);
  }

  /** The tree, as it is now. Read it again after moving a joint. */
  get root(): HierarchyNode<Rect | Circle> {
    return read('hierarchy.root', this[HIERARCHY_LINK]).root;
  }

  /** The same by level, from the root's down. Each level encloses the source. */
  get levels(): (Rect | Circle)[][] {
    return read('hierarchy.levels', this[HIERARCHY_LINK]).levels;
  }

  /** Frees the hierarchy now, though not for those that hold it. Its source stays usable. */
  dispose(): void {
    release(this[HIERARCHY_LINK]);
  }
}

/** The source as it will stay, and what was made for that, which the caller releases. */
function snapshotOf(
  source: unknown,
): [snapshot: unknown, made?: { code: typeof MASK | typeof COMPOUND; handle: number }] {
  if (isPoints(source)) {
    const numbers = coordinatesOf(CALLER, source);
    const points = Array.from({ length: numbers.length / 2 }, (_, i) => ({
      kind: 'point',
      x: numbers[2 * i],
      y: numbers[2 * i + 1],
    }));
    const { handle } = buildCompound(CALLER, 'source', points);
    return [standIn('compound', handle), { code: COMPOUND, handle }];
  }
  const copy = copyPlaced(source);
  stageOne(CALLER, 'source', copy);
  const handle = stagedHandle();
  if (stagedKind(0) !== MASK) return [handle === 0 ? copy : withLeaf(copy, standIn('compound', handle))];
  const clone = call(CALLER, (core) => core.copyOperandMask());
  return [withLeaf(copy, standIn('mask', clone)), { code: MASK, handle: clone }];
}

/**
 * A tree of bounding shapes over the source, or null if that is empty. It is a shape that answers exactly as its source
 * does: a snapshot of a mask's pixels, but following a compound's joints.
 * @example
 * const tree = fitHierarchy(shipMask, { bounds: 'circle', depth: 3 });
 * for (const shape of tree?.levels[3] ?? []) drawShape(ctx, shape);
 */
export function fitHierarchy(source: FitSource, options?: HierarchyOptions): Hierarchy | null {
  const { bounds, depth } = checkOptions(CALLER, options);
  const volume = checkChoice(CALLER, 'bounds', bounds, VOLUMES);
  const maxDepth = depth === undefined ? Infinity : checkWhole(CALLER, 'depth', depth, 0, 20);
  const [snapshot, made] = snapshotOf(source);
  const state: State = { handle: 0, source: snapshot, maxDepth };
  try {
    stageOne(CALLER, 'source', snapshot);
    state.handle = call(CALLER, (core) => core.createHierarchy(volume, depth === undefined ? 6 : maxDepth));
    call(CALLER, (core) => core.refitHierarchy(state.handle));
    if (views().results[0] === 0) return new Hierarchy(state);
  } catch (error) {
    release(state);
    throw error;
  } finally {
    if (made) release(made);
  }
  release(state);
  return null;
}
