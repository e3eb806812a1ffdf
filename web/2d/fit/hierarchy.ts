import { Volume } from '../../runtime/abi.generated.js';
import { isPoints } from '../../runtime/check.js';
import type { Ref } from '../../runtime/ref.js';
import { checkNodeOptions, fitNodes, HierarchyBase, type NodeFormat } from '../../shared/fit/hierarchy.js';
import { Kind, NodeRecord } from '../abi.generated.js';
import { call } from '../channel.js';
import * as core from '../core.generated.js';
import { shapeForHandle } from '../handle.js';
import { release, runtime } from '../instance.js';
import { buildCompound } from '../shape/compound.js';
import { copyPlaced, stagedHandle, stagedKind, stageOne, withLeaf } from '../shape/operands.js';
import { rect } from '../shape/plain.js';
import type { Circle, Rect } from '../types.js';
import { coordinatesOf, type FitSource, shapeFrom } from './source.js';

declare module '../types.js' {
  interface ShapeClasses {
    hierarchy: Hierarchy;
  }
}

type NodeBounds = 'rect' | 'oriented-rect' | 'circle' | 'best';

const VOLUMES: Record<NodeBounds, Volume> = {
  rect: Volume.upright,
  'oriented-rect': Volume.oriented,
  circle: Volume.round,
  best: Volume.best,
};
const CALLER = 'fitHierarchy';
const FORMAT: NodeFormat<Rect | Circle> = {
  runtime,
  createHierarchy: core.createHierarchy,
  refitHierarchy: core.refitHierarchy,
  listNodes: core.listNodes,
  size: NodeRecord.SIZE,
  read: (list, at) => [shapeFrom(list, at + NodeRecord.shape) as Rect | Circle, list[at + NodeRecord.depth]],
  nothing: () => rect(0, 0, 0, 0),
};

/**
 * The options of `fitHierarchy`.
 * @example
 * const options: HierarchyOptions = { bounds: 'oriented-rect', depth: 4 };
 */
export interface HierarchyOptions {
  /** The kind of each node. 'best' is whichever has the least area. By default 'rect'. */
  bounds?: NodeBounds | undefined;
  /** The most levels under the root. By default 6, or as many as a compound's children need. */
  depth?: number | undefined;
}

/**
 * A shape with a tree of bounding shapes. Make it with `fitHierarchy()`.
 * @example
 * const tree: Hierarchy | null = fitHierarchy(shipMask);
 * if (tree) overlaps({ shape: tree, x, y }, rock);
 */
export class Hierarchy extends HierarchyBase<Rect | Circle> {}

/**
 * A copy of the source that later edits to a mask or a pose cannot change. `made` is any temporary object created for
 * the copy, which the caller must release.
 */
function snapshotOf(source: unknown): [snapshot: unknown, made?: Ref] {
  if (isPoints(source)) {
    const numbers = coordinatesOf(CALLER, source);
    const points = Array.from({ length: numbers.length / 2 }, (_, i) => ({
      kind: 'point',
      x: numbers[2 * i],
      y: numbers[2 * i + 1],
    }));
    const made = buildCompound(CALLER, 'source', points);
    return [shapeForHandle(Kind.compound, made.handle), made];
  }
  const copy = copyPlaced(source);
  stageOne(CALLER, 'source', copy);
  const handle = stagedHandle();
  const kind = stagedKind(0);
  if (kind !== Kind.mask) return [handle === 0 ? copy : withLeaf(copy, shapeForHandle(kind, handle))];
  const clone = call(CALLER, () => core.copyOperandMask());
  return [withLeaf(copy, shapeForHandle(Kind.mask, clone)), { code: Kind.mask, handle: clone }];
}

/**
 * A tree of bounding shapes over the source, or null if the source is empty. The tree is itself a shape, and gives
 * exactly the answers of its source. It keeps a snapshot of a mask's pixels, but follows edits of a compound or a tilemap.
 * @example
 * const tree = fitHierarchy(shipMask, { bounds: 'circle', depth: 3 });
 * for (const shape of tree?.levels[3] ?? []) drawShape(ctx, shape);
 */
export function fitHierarchy(source: FitSource, options?: HierarchyOptions): Hierarchy | null {
  const rules = checkNodeOptions(options, VOLUMES);
  const [snapshot, made] = snapshotOf(source);
  try {
    stageOne(CALLER, 'source', snapshot);
    const state = fitNodes(FORMAT, ...rules);
    return state && new Hierarchy(Object.assign(state, { source: snapshot }));
  } finally {
    if (made) release(made);
  }
}
