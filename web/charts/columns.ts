import {
  checkBetween,
  checkChoice,
  checkCoordinate,
  checkLength,
  describe,
  type Fields,
  isList,
  isObject,
  wrongType,
} from '../runtime/check.js';
import { MAX_COORDINATE, MAX_VERTICES } from '../runtime/limits.js';
import { warnOnce } from '../runtime/warn.js';

// Reading users' rows into columns of numbers.

export type Reader = (row: number) => unknown;

/** The user's rows, and their count when first read, which holds even if an accessor changes the list. */
export interface Table {
  rows: ArrayLike<unknown>;
  count: number;
}

export function tableOf(caller: string, data: unknown): Table {
  let rows = data;
  if (isObject(data) && !isList(data) && typeof (data as Partial<Iterable<unknown>>)[Symbol.iterator] === 'function') {
    const listed: unknown[] = (rows = []);
    // The iterable may be endless, so stop at one row over the limit, which checkLength rejects.
    for (const row of data as unknown as Iterable<unknown>) if (listed.push(row) > MAX_VERTICES) break;
  }
  return { rows: rows as ArrayLike<unknown>, count: checkLength(caller, 'data', 'an array or an iterable', rows) };
}

function hasField({ rows, count }: Table, key: string): boolean {
  for (let i = 0; i < count; i++) {
    const row = rows[i];
    if (isObject(row) && key in row) return true;
  }
  return false;
}

/** Whether an option that is usually a constant was given as a function, a list or the key of some row's field. */
export function variesByRow(table: Table, option: unknown): boolean {
  return typeof option === 'string' ? hasField(table, option) : typeof option === 'function' || isList(option);
}

/** For each row, the number that `choices` gives the name that the accessor finds. A row with none gets `otherwise`. */
export function readChoices(
  caller: string,
  name: string,
  table: Table,
  accessor: unknown,
  choices: Record<string, number>,
  otherwise: number,
): Float64Array {
  const read = variesByRow(table, accessor) ? readerOf(caller, name, table, accessor) : undefined;
  return new Float64Array(table.count).map((_, row) => {
    const value = (read ? read(row) : accessor) ?? '';
    if (typeof value === 'string' && Object.hasOwn(choices, value)) return choices[value];
    return value === '' ? otherwise : checkChoice(caller, read ? `${name} of row ${row}` : name, value, choices);
  });
}

/** Turns an accessor (a function, a key or a list) into a function of the row index. Undefined for a constant. */
export function readerOf(caller: string, name: string, table: Table, accessor: unknown): Reader | undefined {
  const { rows } = table;
  if (typeof accessor === 'function') return (row) => (accessor as (d: unknown, i: number) => unknown)(rows[row], row);
  if (typeof accessor !== 'string') return isList(accessor) ? (row) => accessor[row] : undefined;
  const read: Reader = (row) => (rows[row] as Fields | null | undefined)?.[accessor];
  // Reading a row also finds what `in` does not: the length of a string, or a field of a proxy.
  if (table.count > 0 && !hasField(table, accessor) && read(0) === undefined)
    warnOnce(
      `${caller}: ${name} is ${describe(accessor)}, but no row has that field. The first is ${describe(rows[0])}`,
    );
  return read;
}

/** The slow path of `numberOf`: converts text and bigints, gives NaN for a missing value, and throws for a bad one. */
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

/** Whether an accessor is a constant given as text, like a slider's value, rather than the key of some row's field. */
function isNumericText(table: Table, accessor: unknown): boolean {
  return typeof accessor === 'string' && !Number.isNaN(Number(accessor)) && !hasField(table, accessor);
}

export function readColumn(
  caller: string,
  name: string,
  table: Table,
  accessor: unknown,
  isLength = false,
): Float64Array {
  const column = new Float64Array(table.count);
  const read = isNumericText(table, accessor) ? undefined : readerOf(caller, name, table, accessor);
  if (!read) return column.fill(numberOf(caller, name, -1, accessor, isLength));
  let row = 0;
  if (accessor instanceof Float64Array && accessor.length === column.length && column.length > 0) {
    // Copying all at once is several times quicker. The loop below takes over at the first value that needs more care.
    const min = isLength ? 0 : -MAX_COORDINATE;
    column.set(accessor);
    while (row < column.length && column[row] >= min && column[row] <= MAX_COORDINATE) row++;
  }
  for (; row < column.length; row++) column[row] = numberOf(caller, name, row, read(row), isLength);
  return column;
}
