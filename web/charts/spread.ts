import { call, sendList, takeList } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { checkBetween, checkCoordinate, checkObject, wrongType } from '../runtime/check.js';
import { readColumn, tableOf } from './columns.js';
import type { Accessor, Numeric } from './options.js';

/**
 * The options of `spread`, for rows of type T.
 * @example
 * const options: SpreadOptions<number> = { size: 12, min: 0, max: 300 };
 */
export interface SpreadOptions<T> {
  /** Each label's length along the axis. */
  size: Accessor<T, Numeric>;
  /** Where each label would like its centre. By default the datum itself. */
  value?: Accessor<T, Numeric>;
  /** The least gap between labels. */
  padding?: number | undefined;
  /** The labels' edges stay within these. If they cannot all fit, they overlap evenly. */
  min?: number | undefined;
  max?: number | undefined;
}

/**
 * Moves labels along one axis, as at the ends of lines, until none overlap. They keep their order, and the sum of their
 * squared moves is the least possible. Gives their centres, and NaN for a missing row.
 * @example
 * [...spread([100, 104, 300], { size: 12 })]; // [96, 108, 300]
 */
export function spread<T>(data: Iterable<T> | ArrayLike<T>, options: SpreadOptions<T>): Float64Array {
  const caller = 'spread';
  const { size, value, padding = 0, min = -Infinity, max = Infinity } = checkObject(caller, 'options', options);
  if (size === undefined) throw wrongType(caller, 'size', 'a number, a key, a list or a function', size);
  const gap = checkBetween(caller, 'padding', padding, 0);
  const least = min === -Infinity ? min : checkCoordinate(caller, 'min', min);
  const most = max === Infinity ? max : checkCoordinate(caller, 'max', max);
  if (most < least) throw new RangeError(`${caller}: max must be at least min, which is ${least}, but got ${most}`);
  const table = tableOf(caller, data);
  const values = readColumn(caller, 'value', table, value === undefined ? table.rows : value);
  const sizes = readColumn(caller, 'size', table, size, true);
  return takeList(
    call(caller, () => {
      sendList(values, sizes);
      return core.spreadRows(gap, least, most);
    }),
  );
}
