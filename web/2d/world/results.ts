import type { PairsOf } from '../../shared/world/pairs.js';
import type { Body } from './body.js';

/**
 * Pairs of bodies. Adding, removing and moving bodies while going through them is safe.
 * @example
 * const entered: Pairs = world.detect().entered;
 */
// An interface, unlike an alias, is a name that users' own declaration files can reach.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Pairs<T = unknown> extends PairsOf<Body<T>> {}

/**
 * The pairs that overlap, and those that began and ceased to since the previous `detect()`.
 * @example
 * const { length, entered, exited }: Detection = world.detect();
 */
export interface Detection<T = unknown> extends Pairs<T> {
  readonly entered: Pairs<T>;
  readonly exited: Pairs<T>;
}
