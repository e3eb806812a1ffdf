import { Volume } from '../../runtime/abi.generated.js';
import { isPoints } from '../../runtime/check.js';
import { checkNodeOptions, fitNodes, HierarchyBase, type NodeFormat } from '../../shared/fit/hierarchy.js';
import { NodeRecord } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { release, runtime } from '../instance.js';
import { buildCompound } from '../shape/compound.js';
import { REF } from '../shape/kinds.js';
import { PLACEHOLDER, stageOne } from '../shape/operands.js';
import { sphere } from '../shape/plain.js';
import { readPoints, triplesOf } from '../shape/vectors.js';
import type { Box, Sphere } from '../types.js';
import { type FitSource, shapeFrom } from './enclosing.js';

declare module '../types.js' {
  interface ShapeClasses {
    hierarchy: Hierarchy;
  }
}

type NodeBounds = 'box' | 'oriented-box' | 'sphere' | 'best';

const VOLUMES: Record<NodeBounds, Volume> = {
  box: Volume.upright,
  'oriented-box': Volume.oriented,
  sphere: Volume.round,
  best: Volume.best,
};
const CALLER = 'fitHierarchy';
const FORMAT: NodeFormat<Box | Sphere> = {
  runtime,
  createHierarchy: core.createHierarchy,
  refitHierarchy: core.refitHierarchy,
  listNodes: core.listNodes,
  size: NodeRecord.SIZE,
  read: (list, at) => [shapeFrom(list, at + NodeRecord.shape) as Box | Sphere, list[at + NodeRecord.depth]],
  nothing: () => sphere([0, 0, 0], 0),
};

/**
 * The options of `fitHierarchy`.
 * @example
 * const options: HierarchyOptions = { bounds: 'oriented-box', depth: 4 };
 */
export interface HierarchyOptions {
  /** The kind of each node. 'best' is whichever has the least volume. By default 'box'. */
  bounds?: NodeBounds | undefined;
  /** The most levels under the root. By default 6, or as many as a compound's children need. */
  depth?: number | undefined;
}

/**
 * A shape with a tree of bounding shapes. Make it with `fitHierarchy()`.
 * @example
 * const tree: Hierarchy | null = fitHierarchy(robot);
 * if (tree) overlaps(tree, ball);
 */
export class Hierarchy extends HierarchyBase<Box | Sphere> {}

/**
 * A tree of bounding shapes over the source, or null if the source is empty. The tree is itself a shape, gives exactly
 * the answers of its source, and follows a compound's `setPose`.
 * @example
 * const tree = fitHierarchy(robot, { bounds: 'sphere', depth: 3 });
 */
export function fitHierarchy(source: FitSource, options?: HierarchyOptions): Hierarchy | null {
  const rules = checkNodeOptions(options, VOLUMES);
  const dots = isPoints(source)
    ? triplesOf(readPoints(CALLER, 'source', source)).map((center) => ({ ...PLACEHOLDER, center }))
    : undefined;
  const cloud = dots && buildCompound(CALLER, 'source', dots);
  try {
    stageOne(CALLER, 'source', cloud ? { [REF]: cloud } : source);
    const state = fitNodes(FORMAT, ...rules);
    return state && new Hierarchy(state);
  } finally {
    if (cloud) release(cloud);
  }
}
