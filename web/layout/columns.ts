import { checkBetween, checkCoordinate, type Fields, isList, isObject, wrongType } from '../check.js';
import { MAX_COORDINATE, MAX_VERTICES } from '../limits.js';

// Reading users' rows into columns of numbers.

export type Reader = (row: number) => unknown;

export function checkRowCount(caller: string, count: number): void {
  if (count > MAX_VERTICES)
    throw new RangeError(`${caller}: there must be at most 2^22 items, but there are ${count} or more`);
}

export function rowsOf(caller: string, data: unknown): ArrayLike<unknown> {
  if (isList(data)) {
    checkRowCount(caller, data.length);
    return data;
  }
  if (!isObject(data) || !(Symbol.iterator in data)) throw wrongType(caller, 'data', 'an array or an iterable', data);
  const rows: unknown[] = [];
  for (const row of data as Iterable<unknown>) checkRowCount(caller, rows.push(row));
  return rows;
}

/** Undefined for a constant. */
export function readerOf(rows: ArrayLike<unknown>, accessor: unknown): Reader | undefined {
  if (typeof accessor === 'function') return (row) => (accessor as (d: unknown, i: number) => unknown)(rows[row], row);
  if (typeof accessor === 'string') return (row) => (rows[row] as Fields | null | undefined)?.[accessor];
  return isList(accessor) ? (row) => accessor[row] : undefined;
}

/** NaN if it is missing. */
function toNumber(caller: string, name: string, value: unknown, min: number): number {
  if (value === null || value === undefined) return NaN;
  const text = typeof value === 'string' ? value.trim() : undefined;
  if (text === '' || text === 'NaN') return NaN;
  const number = text !== undefined || typeof value === 'bigint' ? Number(value) : value;
  if (typeof number !== 'number' || (text !== undefined && Number.isNaN(number))) {
    throw wrongType(caller, name, 'a number, or text that is one', value);
  }
  if (!Number.isFinite(number)) return NaN;
  return min === 0 ? checkBetween(caller, name, number, 0) : checkCoordinate(caller, name, number);
}

/** The value as a number, or NaN if it is missing. A length may not be negative. */
export function numberOf(caller: string, name: string, row: number, value: unknown, isLength = false): number {
  const min = isLength ? 0 : -MAX_COORDINATE;
  if (typeof value === 'number' && value >= min && value <= MAX_COORDINATE) return value;
  return toNumber(caller, row < 0 ? name : `${name} of row ${row}`, value, min);
}

/** A number as a slider gives it, which no row has as a key. */
function isNumericText(rows: ArrayLike<unknown>, accessor: unknown): boolean {
  if (typeof accessor !== 'string' || Number.isNaN(Number(accessor))) return false;
  return !Array.prototype.some.call(rows, (row) => isObject(row) && accessor in row);
}

export function readColumn(
  caller: string,
  name: string,
  rows: ArrayLike<unknown>,
  accessor: unknown,
  isLength = false,
): Float64Array {
  const column = new Float64Array(rows.length);
  const read = isNumericText(rows, accessor) ? undefined : readerOf(rows, accessor);
  if (!read) return column.fill(numberOf(caller, name, -1, accessor, isLength));
  for (let row = 0; row < column.length; row++) column[row] = numberOf(caller, name, row, read(row), isLength);
  return column;
}
