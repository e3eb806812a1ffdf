import { isObject, wrongType } from '../runtime/check.js';
import { core } from './instance.js';
import { HIERARCHY_LINK, type HierarchyLink, type Link } from '../runtime/runtime.js';

/** The key under which a mask holds its Link. Unlike a private field, it works through a reactive proxy. */
export const LINK = Symbol('hitmask');
/** The same for a compound. */
export const COMPOUND_LINK = Symbol('hitmask compound');
/** The key under which a body has the handle of its shape, or -1 for a plain one. It is 0 once the body is removed. */
export const HELD = Symbol('hitmask held');

export interface Linked {
  [HIERARCHY_LINK]?: HierarchyLink;
  [LINK]?: Link;
  [COMPOUND_LINK]?: Link;
  [HELD]?: number;
}

/** A shape for a handle that something else holds. */
export function standIn(kind: 'mask' | 'compound', handle: number): object {
  return { kind, [kind === 'mask' ? LINK : COMPOUND_LINK]: { handle } };
}

export function linkOf(value: unknown): Link | undefined {
  return isObject(value) ? (value as Linked)[LINK] : undefined;
}

/** The error for a value that should have been a live mask. */
export function notAMask(caller: string, name: string, expected: string, value: unknown): TypeError {
  const link = linkOf(value);
  if (link?.handle === 0) return new TypeError(`${caller}: ${name} was disposed`);
  if (link) return new TypeError(`${caller}: ${name} must be ${expected}, but got a Mask. To copy one, use clone()`);
  if (!isObject(value) || value.kind !== 'mask') return wrongType(caller, name, expected, value);
  return new TypeError(
    `${caller}: ${name} is a copy of a mask, or belongs to another instance of hitmask. ` +
      'Use clone() to copy a mask, and toBits() with Mask.fromBits() to move one',
  );
}

export function handleOf(caller: string, name: string, value: unknown): number {
  const handle = linkOf(value)?.handle;
  if (handle) return handle;
  throw notAMask(caller, name, 'a Mask', value);
}

/** Returns use(handle), and frees the handle. */
export function borrow<T>(handle: number, use: (handle: number) => T): T {
  try {
    return use(handle);
  } finally {
    core().dispose(handle);
  }
}

/** Returns the handle after fill(handle), or frees it if that throws. */
export function filled(handle: number, fill: (handle: number) => void): number {
  try {
    fill(handle);
    return handle;
  } catch (error) {
    core().dispose(handle);
    throw error;
  }
}

/** A handle for each item, or none at all if making one throws. */
export function makeAll<T>(items: Iterable<T>, make: (item: T) => number): number[] {
  const handles: number[] = [];
  try {
    for (const item of items) handles.push(make(item));
    return handles;
  } catch (error) {
    for (const handle of handles) core().dispose(handle);
    throw error;
  }
}
