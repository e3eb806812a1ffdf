import { isObject } from '../check.js';
import { HIERARCHY_LINK, type Linked } from '../core/handle.js';
import { call, views } from '../core/instance.js';
import { isWrapper, STAND_IN, stageTwo, underPoseOf } from '../core/operands.js';
import type { Placed } from '../geometry.js';
import { MAX_NESTING } from '../limits.js';
import { checkBudget, type RefineOptions, type Refinement, RESULTS } from './budget.js';

/** The handle of the hierarchy under the poses, and those poses around a stand-in. Or 0, and the shape as it is. */
function split(placed: unknown, depth = 0): [handle: number, rest: unknown] {
  if (isWrapper(placed) && depth < MAX_NESTING) {
    const [handle, inner] = split(placed.shape, depth + 1);
    return handle === 0 ? [0, placed] : [handle, underPoseOf(placed, inner)];
  }
  const handle = isObject(placed) ? (placed as Linked)[HIERARCHY_LINK]?.handle : 0;
  return handle ? [handle, STAND_IN] : [0, placed];
}

/**
 * Tests two shapes from the top of their hierarchies down, as far as the budget allows. 'hit' and 'miss' are never
 * wrong, and a larger budget never turns one back into 'maybe'.
 * @example
 * const { result } = refine({ shape: shipTree, x, y }, rockTree, { maxTests: 20 });
 */
export function refine(a: Placed, b: Placed, options?: RefineOptions): Refinement {
  const [maxTests, maxMilliseconds] = checkBudget(options);
  const [[handleA, restA], [handleB, restB]] = [split(a), split(b)];
  stageTwo('refine', restA, restB);
  const answer = call('refine', (core) => core.refineOperands(handleA, handleB, maxTests, maxMilliseconds));
  return { result: RESULTS[answer], tests: views().results[0] };
}
