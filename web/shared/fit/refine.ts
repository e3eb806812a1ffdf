import { RefineResult } from '../../runtime/abi.generated.js';
import { checkBetween, checkOptions, type Fields, isObject } from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { HIERARCHY_REF } from '../../runtime/ref.js';
import { isSameRuntime, type Runtime } from '../../runtime/runtime.js';
import type { NodeState } from './hierarchy.js';

/**
 * The budget of `refine`. Without either field, there is no limit.
 * @example
 * const budget: RefineOptions = { maxTests: 50, maxMilliseconds: 0.2 };
 */
export interface RefineOptions {
  /** One test compares two bounding shapes, or two convex pieces. */
  maxTests?: number | undefined;
  maxMilliseconds?: number | undefined;
}

/**
 * What `refine` found, and how many tests that took.
 * @example
 * const { result, tests }: Refinement = refine(player, wall, { maxTests: 20 });
 */
export interface Refinement {
  result: 'hit' | 'miss' | 'maybe';
  tests: number;
}

/** @internal What `refineWith` needs from the 2D or the 3D code, to pass placed shapes to the module. */
export interface Staging {
  runtime: Runtime;
  refineOperands: (a: number, b: number, maxTests: number, maxMilliseconds: number) => RefineResult;
  stageTwo: (caller: string, a: unknown, b: unknown) => void;
  isWrapper: (placed: unknown) => placed is Fields;
  underPoseOf: (wrapper: Fields, shape: unknown) => Fields;
  placeholder: object;
}

const CALLER = 'refine';
const RESULTS: Record<number, Refinement['result']> = {
  [RefineResult.miss]: 'miss',
  [RefineResult.hit]: 'hit',
  [RefineResult.maybe]: 'maybe',
};

/**
 * Splits a placed hierarchy into its handle, and its poses wrapped around a placeholder shape. For any other placed
 * shape, returns 0 and the shape unchanged.
 */
function split(staging: Staging, placed: unknown, depth = 0): [handle: number, rest: unknown] {
  if (staging.isWrapper(placed) && depth < MAX_NESTING) {
    const [handle, inner] = split(staging, placed.shape, depth + 1);
    return handle === 0 ? [0, placed] : [handle, staging.underPoseOf(placed, inner)];
  }
  const state = isObject(placed) ? (placed as { [HIERARCHY_REF]?: NodeState<unknown> })[HIERARCHY_REF] : undefined;
  const isOwn = state !== undefined && isSameRuntime(state.format.runtime, staging.runtime);
  return isOwn && state.handle !== 0 ? [state.handle, staging.placeholder] : [0, placed];
}

/** @internal */
export function refineWith(staging: Staging, a: unknown, b: unknown, options: unknown): Refinement {
  const { maxTests = Infinity, maxMilliseconds = Infinity } = checkOptions(CALLER, options);
  const tests = Math.floor(checkBetween(CALLER, 'maxTests', maxTests, 0, Infinity));
  const milliseconds = checkBetween(CALLER, 'maxMilliseconds', maxMilliseconds, 0, Infinity);
  const [[handleA, restA], [handleB, restB]] = [split(staging, a), split(staging, b)];
  staging.stageTwo(CALLER, restA, restB);
  const { call, views } = staging.runtime;
  const answer = call(CALLER, () => staging.refineOperands(handleA, handleB, tests, milliseconds));
  return { result: RESULTS[answer], tests: views().reply[0] };
}
