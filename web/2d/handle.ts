import { isObject, wrongType } from '../runtime/check.js';
import { HIERARCHY_REF, type HierarchyRef, type Ref } from '../runtime/ref.js';
import { Kind } from './abi.generated.js';
import * as core from './core.generated.js';

/** The key under which a mask holds its Ref. Unlike a private field, it works through a reactive proxy. */
export const MASK_REF = Symbol('hitmask');
/** The key under which a compound or a tilemap holds its Ref. */
export const GROUP_REF = Symbol('hitmask group');
/**
 * The key under which a body keeps the handle of its mask, compound or tilemap, which stays valid if the user disposes that
 * shape. -1 for any other shape, and 0 once the body is removed.
 */
export const SHAPE_HANDLE = Symbol('hitmask shape handle');

export interface WithRefs {
  [HIERARCHY_REF]?: HierarchyRef;
  [MASK_REF]?: Ref;
  [GROUP_REF]?: Ref;
  [SHAPE_HANDLE]?: number;
}

/** Wraps a handle as a shape that can be staged. The wrapper does not own the handle. */
export function shapeForHandle(code: Kind, handle: number): object {
  // A staged group takes its kind from its Ref.
  return code === Kind.mask
    ? { kind: 'mask', [MASK_REF]: { handle } }
    : { kind: 'compound', [GROUP_REF]: { code, handle } };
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

/** Returns use(handle), and then frees the mask, even if use() throws. */
export function useThenRelease<T>(handle: number, use: (handle: number) => T): T {
  try {
    return use(handle);
  } finally {
    core.releaseMask(handle);
  }
}

/** Calls fill(handle) on a new mask, and returns the handle. Frees the mask if fill() throws. */
export function fillOrRelease(handle: number, fill: (handle: number) => void): number {
  try {
    fill(handle);
    return handle;
  } catch (error) {
    core.releaseMask(handle);
    throw error;
  }
}

/** Makes a mask for each item, and returns their handles. If make() throws, the masks made so far are freed. */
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
