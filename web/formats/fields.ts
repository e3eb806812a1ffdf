import { describe, type Fields, isCoordinate, isObject } from '../runtime/check.js';

// Reads the fields of a parsed file. XML gives numbers and flags as text, so both forms are taken.

export function badField(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(
    value === undefined ? `${name} is missing` : `${name} must be ${expected}, but is ${describe(value)}`,
  );
}

export function toNumber(name: string, value: unknown): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  if (isCoordinate(number)) return number;
  throw badField(name, 'a number within ±1e15', value);
}

export const numberIn = (fields: Fields, key: string, fallback?: number): number =>
  toNumber(key, fields[key] ?? fallback);

export function wholeIn(fields: Fields, key: string, min: number, fallback?: number): number {
  const number = numberIn(fields, key, fallback);
  if (Number.isInteger(number) && number >= min) return number;
  throw badField(key, min === -Infinity ? 'a whole number' : `a whole number from ${min}`, fields[key]);
}

export function textIn(fields: Fields, key: string, fallback?: string): string {
  const value = fields[key] ?? fallback;
  if (typeof value === 'string') return value;
  throw badField(key, 'text', value);
}

export function toFlag(name: string, value: unknown): boolean {
  const text = String(value).toLowerCase();
  if (['true', '1', 'false', '0'].includes(text)) return text === 'true' || text === '1';
  throw badField(name, 'true or false', value);
}

export const flagIn = (fields: Fields, key: string, fallback: boolean): boolean => toFlag(key, fields[key] ?? fallback);

export function objectIn(fields: Fields, key: string, fallback?: Fields): Fields {
  const value = fields[key] ?? fallback;
  if (isObject(value)) return value;
  throw badField(key, 'an object', value);
}

/** Empty if it is absent. */
export function listIn(fields: Fields, key: string): Fields[] {
  const value = fields[key] ?? [];
  if (Array.isArray(value) && value.every(isObject)) return value;
  throw badField(key, 'a list of objects', value);
}

export function choiceIn<Value>(fields: Fields, key: string, choices: Record<string, Value>): Value {
  const value = textIn(fields, key, Object.keys(choices)[0]);
  if (Object.hasOwn(choices, value)) return choices[value];
  throw badField(key, `one of ${Object.keys(choices).map(describe).join(', ')}`, value);
}
