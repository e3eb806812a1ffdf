import { checkCoordinate, checkObject, checkWhole, isCoordinate, isLength } from '../runtime/check.js';
import { MASK_LIMITS, MAX_MASK_PIXELS, MAX_MASK_SIDE } from '../runtime/limits.js';
import type { Region, Vec } from './types.js';

// Argument checks for 2D values. Each takes the public function's name, for its error.

export function checkPoint(caller: string, x: unknown, y: unknown): void {
  checkCoordinate(caller, 'x', x);
  checkCoordinate(caller, 'y', y);
}

export function checkRect(caller: string, x: unknown, y: unknown, width: unknown, height: unknown): void {
  checkPoint(caller, x, y);
  checkCoordinate(caller, 'width', width);
  checkCoordinate(caller, 'height', height);
}

export function checkVec(caller: string, name: string, value: unknown): Vec {
  const { x, y } = checkObject(caller, name, value);
  if (isCoordinate(x) && isCoordinate(y)) return { x, y };
  return { x: checkCoordinate(caller, `${name}.x`, x), y: checkCoordinate(caller, `${name}.y`, y) };
}

export function checkMaskSize(caller: string, name: string, width: number, height: number): void {
  if (width <= MAX_MASK_SIDE && height <= MAX_MASK_SIDE && width * height <= MAX_MASK_PIXELS) return;
  throw new RangeError(`${caller}: ${name} must be ${MASK_LIMITS}, but is ${width} x ${height}`);
}

/** The same region with a non-negative size. As on a canvas, a negative size extends left or up. */
export function uprightRegion(x: number, y: number, width: number, height: number): Region {
  return { x: x + Math.min(width, 0), y: y + Math.min(height, 0), width: Math.abs(width), height: Math.abs(height) };
}

/** Checks an object's x, y, width and height, and returns them as a region with a non-negative size. */
export function checkRegion(caller: string, name: string, value: unknown, mustBeWhole = false): Region {
  const { x, y, width, height } = checkObject(caller, name, value);
  if (!mustBeWhole && isCoordinate(x) && isCoordinate(y) && isLength(width) && isLength(height))
    return { x, y, width, height };
  const field = (key: string, number: unknown): number =>
    isCoordinate(number) && (!mustBeWhole || Number.isInteger(number))
      ? number
      : checkWhole(caller, `${name}.${key}`, number);
  return uprightRegion(field('x', x), field('y', y), field('width', width), field('height', height));
}
