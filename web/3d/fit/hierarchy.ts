import { isPoints } from '../../runtime/check.js';
import { type Refinement, type RefineOptions, refineWith } from '../../shared/fit/refine.js';
import { checkNodeOptions, fitNodes, type NodeFormat, NodeTree } from '../../shared/fit/hierarchy.js';
import { buildCompound } from '../shape/compound.js';
import { type FitSource, shapeFrom } from './enclosing.js';
import { release, runtime } from '../instance.js';
import { LINK } from '../shape/kinds.js';
import { isWrapper, STAND_IN, stageOne, stageTwo, underPoseOf } from '../shape/operands.js';
import { sphere } from '../shape/plain.js';
import type { Box, Placed, Sphere } from '../types.js';
import { readPoints, triplesOf } from '../shape/vectors.js';

const VOLUMES = ['box', 'oriented-box', 'sphere', 'best'] as const;
const CALLER = 'fitHierarchy';
const FORMAT: NodeFormat<Box | Sphere> = {
  runtime,
  size: 11,
  read: (list, at) => shapeFrom(list, at) as Box | Sphere,
  nothing: () => sphere([0, 0, 0], 0),
};

/**
 * The options of `fitHierarchy`.
 * @example
 * const options: HierarchyOptions = { bounds: 'oriented-box', depth: 4 };
 */
export interface HierarchyOptions {
  /** The kind of each node. 'best' is whichever has the least volume. By default 'box'. */
  bounds?: (typeof VOLUMES)[number] | undefined;
  /** The most levels under the root. By default 6, or as many as a compound's children need. */
  depth?: number | undefined;
}

/**
 * A shape with a tree of bounding shapes. Make it with `fitHierarchy()`.
 * @example
 * const tree: Hierarchy | null = fitHierarchy(robot);
 * if (tree) overlaps(tree, ball);
 */
export class Hierarchy extends NodeTree<Box | Sphere> {}

/**
 * A tree of bounding shapes over the source, or null if that is empty. It is a shape that answers exactly as its source
 * does, and follows a compound's joints.
 * @example
 * const tree = fitHierarchy(robot, { bounds: 'sphere', depth: 3 });
 */
export function fitHierarchy(source: FitSource, options?: HierarchyOptions): Hierarchy | null {
  const rules = checkNodeOptions(options, VOLUMES);
  const dots = isPoints(source)
    ? triplesOf(readPoints(CALLER, 'source', source)).map((center) => ({ ...STAND_IN, center }))
    : undefined;
  const cloud = dots && buildCompound(CALLER, 'source', dots);
  try {
    stageOne(CALLER, 'source', cloud ? { [LINK]: cloud } : source);
    const state = fitNodes(FORMAT, ...rules);
    return state && new Hierarchy(state);
  } finally {
    if (cloud) release(cloud);
  }
}

const STAGING = { runtime, stageTwo, isWrapper, underPoseOf, standIn: STAND_IN };

/**
 * Tests two shapes from the top of their hierarchies down, as far as the budget allows. 'hit' and 'miss' are never
 * wrong, and a larger budget never turns one back into 'maybe'.
 * @example
 * const { result } = refine(robot, ball, { maxTests: 20 });
 */
export function refine(a: Placed, b: Placed, options?: RefineOptions): Refinement {
  return refineWith(STAGING, a, b, options);
}
