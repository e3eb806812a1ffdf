import { checkBetween, checkOptions } from '../check.js';

/** Without either, there is no limit. */
export interface RefineOptions {
  /** A test is one of two bounding shapes, or of two convex pieces. */
  maxTests?: number | undefined;
  maxMilliseconds?: number | undefined;
}

export interface Refinement {
  result: 'hit' | 'miss' | 'maybe';
  tests: number;
}

/** @internal By the module's answer. */
export const RESULTS = ['miss', 'hit', 'maybe'] as const;

/** @internal */
export function checkBudget(options: unknown): [maxTests: number, maxMilliseconds: number] {
  const { maxTests = Infinity, maxMilliseconds = Infinity } = checkOptions('refine', options);
  return [
    Math.floor(checkBetween('refine', 'maxTests', maxTests, 0, Infinity)),
    checkBetween('refine', 'maxMilliseconds', maxMilliseconds, 0, Infinity),
  ];
}
