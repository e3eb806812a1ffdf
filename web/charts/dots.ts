import * as core from '../2d/core.generated.js';
import { checkOptions } from '../runtime/check.js';
import type { BeeswarmLayout, BeeswarmOptions as AllOptions } from './options.js';
import { layOutSwarm, readSwarm } from './swarm.js';

/**
 * The options of `beeswarm` in `hitmask/swarm`: all but `shape` and `obstacles`.
 * @example
 * const options: BeeswarmOptions<{ age: number }> = { value: 'age', radius: 2, side: 'positive' };
 */
export type BeeswarmOptions<T> = Omit<AllOptions<T>, 'shape' | 'obstacles'>;

function throwUnsupported(option: string): never {
  throw new TypeError(
    `beeswarm: hitmask/swarm lays out circles alone. To use ${option}, import beeswarm from 'hitmask'`,
  );
}

/**
 * Lays circles out along an axis so that none overlap, each exactly at its value and as near its baseline as it can
 * be. The results are those of the main entry's `beeswarm`, from a much smaller download.
 * @example
 * const { x, y } = beeswarm([10, 12, 12, 15], { radius: 2, center: 50 });
 */
export function beeswarm<T>(data: Iterable<T> | ArrayLike<T>, options?: BeeswarmOptions<T>): BeeswarmLayout {
  const given = checkOptions('beeswarm', options);
  if (given.shape !== undefined && given.shape !== null) throwUnsupported('shape');
  if (given.obstacles !== undefined) throwUnsupported('obstacles');
  return layOutSwarm(readSwarm(data, given), core.layOutDots);
}
