import type { PairsOf } from '../../shared/world/pairs.js';
import type { Vec } from '../types.js';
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

/**
 * What `world.move` did.
 * @example
 * const { dx, hits }: MoveResult = world.move(player, 5, 0);
 */
export interface MoveResult<T = unknown> {
  /** How far the body moved. */
  dx: number;
  dy: number;
  /** The bodies that the mover slid along, was stopped by or stepped onto. Each normal points out of the body hit. */
  hits: { body: Body<T>; point: Vec; normal: Vec }[];
}
