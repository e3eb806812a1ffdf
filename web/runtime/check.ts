import { MAX_COORDINATE, MAX_VERTICES } from './limits.js';

// Argument checks. Each `check*` takes `caller`, the public function's name, and `name`, the argument's, for its error
// message. It returns the checked value, or throws.

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

export function pick(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, fields[key]]));
}

/** The built-in class of a value, which unlike `instanceof` also holds for one from another frame. */
export function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (!isObject(value)) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (tagOf(value) !== 'Object') return `an object of type ${tagOf(value)}`;
  const keys = Object.keys(value);
  return `{${keys.slice(0, 6).join(', ')}${keys.length > 6 ? ', …' : ''}}`;
}

export function wrongType(caller: string, name: string, expected: string, value: unknown): TypeError {
  return new TypeError(`${caller}: ${name} must be ${expected}, but got ${describe(value)}`);
}

export function wrongValue(caller: string, name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`${caller}: ${name} must be ${expected}, but got ${describe(value)}`);
}

function wrongNumber(caller: string, name: string, expected: string, value: unknown): Error {
  return typeof value === 'number'
    ? wrongValue(caller, name, expected, value)
    : wrongType(caller, name, 'a number', value);
}

export function isCoordinate(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= MAX_COORDINATE;
}

export function isLength(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= MAX_COORDINATE;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (isObject(value) && Number.isInteger(value.length) && (value.length as number) >= 0);
}

/** Whether a source is a list of points rather than a shape. */
export function isPoints(source: unknown): source is ArrayLike<unknown> {
  return isList(source) && !('shape' in source) && !('kind' in source);
}

export function notACoordinate(caller: string, name: string, value: unknown): Error {
  return wrongNumber(caller, name, 'finite and within ±1e15', value);
}

export function checkCoordinate(caller: string, name: string, value: unknown): number {
  if (isCoordinate(value)) return value;
  throw notACoordinate(caller, name, value);
}

const bound = (limit: number): string => (limit === MAX_COORDINATE ? '1e15' : String(limit));

export function checkBetween(caller: string, name: string, value: unknown, min: number, max = MAX_COORDINATE): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw wrongNumber(caller, name, `from ${min} to ${bound(max)}`, value);
}

export function checkPositive(caller: string, name: string, value: unknown): number {
  if (isCoordinate(value) && value > 0) return value;
  throw wrongNumber(caller, name, 'above 0 and at most 1e15', value);
}

export function checkWhole(caller: string, name: string, value: unknown, min?: number, max = MAX_COORDINATE): number {
  const number = min === undefined ? checkCoordinate(caller, name, value) : checkBetween(caller, name, value, min, max);
  if (Number.isInteger(number)) return number;
  throw wrongValue(caller, name, 'a whole number', value);
}

export function checkBoolean(caller: string, name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongType(caller, name, 'true or false', value);
}

export function checkObject(caller: string, name: string, value: unknown): Fields {
  if (isObject(value)) return value;
  throw wrongType(caller, name, 'an object', value);
}

/**
 * Checks a list, and returns its length. Loop up to this number rather than `list.length`, which a user's getter may
 * change while the list is being read.
 */
export function checkLength(caller: string, name: string, expected: string, list: unknown): number {
  if (!isList(list)) throw wrongType(caller, name, expected, list);
  const { length } = list;
  if (length <= MAX_VERTICES) return length;
  throw new RangeError(`${caller}: ${name} must have at most 2^22 items, but has ${length}`);
}

export function checkOptions(caller: string, options: unknown): Fields {
  return options === undefined ? {} : checkObject(caller, 'options', options);
}

/** Looks up an option's string value in `choices`. An undefined value selects the first choice. */
export function checkChoice<Value>(
  caller: string,
  name: string,
  value: unknown,
  choices: Record<string, Value>,
): Value {
  if (typeof value === 'string' && Object.hasOwn(choices, value)) return choices[value];
  if (value === undefined) return Object.values(choices)[0];
  const expected = `one of ${Object.keys(choices).map(describe).join(', ')}`;
  throw (typeof value === 'string' ? wrongValue : wrongType)(caller, name, expected, value);
}

/** `checkChoice` for `options.method`. */
export function checkMethod<Value>(caller: string, options: unknown, methods: Record<string, Value>): Value {
  return checkChoice(caller, 'method', checkOptions(caller, options).method, methods);
}
