import { type Refinement, type RefineOptions, refineWith } from '../../shared/fit/refine.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import { isWrapper, PLACEHOLDER, stageTwo, underPoseOf } from '../shape/operands.js';
import type { Placed } from '../types.js';

const STAGING = {
  runtime,
  refineOperands: core.refineOperands,
  stageTwo,
  isWrapper,
  underPoseOf,
  placeholder: PLACEHOLDER,
};

/**
 * Tests two shapes from the top of their hierarchies down, as far as the budget allows. 'hit' and 'miss' are never
 * wrong, and a larger budget never turns one back into 'maybe'.
 * @example
 * const { result } = refine({ shape: shipTree, x, y }, rockTree, { maxTests: 20 });
 */
export function refine(a: Placed, b: Placed, options?: RefineOptions): Refinement {
  return refineWith(STAGING, a, b, options);
}
