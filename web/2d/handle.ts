import { isObject, wrongType } from '../runtime/check.js';
import { HIERARCHY_REF, type HierarchyRef, type Ref } from '../runtime/ref.js';
import * as core from './core.generated.js';

/** The key under which a mask holds its Ref. Unlike a private field, it works through a reactive proxy. */
export const MASK_REF = Symbol('hitmask');
/** The same for a compound. */
export const COMPOUND_REF = Symbol('hitmask compound');
/** The key under which a body has the handle of its shape, or -1 for a plain one. It is 0 once the body is removed. */
export const HELD = Symbol('hitmask held');

export interface WithRefs {
  [HIERARCHY_REF]?: HierarchyRef;
  [MASK_REF]?: Ref;
  [COMPOUND_REF]?: Ref;
  [HELD]?: number;
}

/** A shape for a handle that something else holds. */
export function standIn(kind: 'mask' | 'compound', handle: number): object {
  return { kind, [kind === 'mask' ? MASK_REF : COMPOUND_REF]: { handle } };
}

export function maskRefOf(value: unknown): Ref | undefined {
  return isObject(value) ? (value as WithRefs)[MASK_REF] : undefined;
}

/** The error for a value that should have been a live mask. */
export function notAMask(caller: string, name: string, expected: string, value: unknown): TypeError {
  const ref = maskRefOf(value);
  if (ref?.handle === 0) return new TypeError(`${caller}: ${name} was disposed`);
  if (ref) return new TypeError(`${caller}: ${name} must be ${expected}, but got a Mask. To copy one, use clone()`);
  if (!isObject(value) || value.kind !== 'mask') return wrongType(caller, name, expected, value);
  return new TypeError(
    `${caller}: ${name} is a copy of a mask, or belongs to another instance of hitmask. ` +
      'Use clone() to copy a mask, and toBits() with Mask.fromBits() to move one',
  );
}

export function handleOf(caller: string, name: string, value: unknown): number {
  const handle = maskRefOf(value)?.handle;
  if (handle) return handle;
  throw notAMask(caller, name, 'a Mask', value);
}

/** Returns use(handle), and frees the handle. */
export function borrow<T>(handle: number, use: (handle: number) => T): T {
  try {
    return use(handle);
  } finally {
    core.releaseMask(handle);
  }
}

/** Returns the handle after fill(handle), or frees it if that throws. */
export function filled(handle: number, fill: (handle: number) => void): number {
  try {
    fill(handle);
    return handle;
  } catch (error) {
    core.releaseMask(handle);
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
    for (const handle of handles) core.releaseMask(handle);
    throw error;
  }
}
