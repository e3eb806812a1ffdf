import {
  checkBetween,
  checkCoordinate,
  type Fields,
  isCoordinate,
  isLength,
  isObject,
  pick,
  wrongType,
} from '../../runtime/check.js';
import { COMPOUND_LINK, type Linked, linkOf, notAMask } from '../handle.js';
import {
  CAPSULE,
  CIRCLE,
  COMPOUND,
  ELLIPSE,
  FIELDS,
  KIND_NAMES,
  POINT,
  POLYGON,
  POLYLINE,
  RECT,
  SEGMENT,
} from './kinds.js';
import { prepare, preparedHandle } from './prepared.js';
import { HIERARCHY_LINK, liveHandle } from '../../runtime/runtime.js';

// The shape inside an operand's poses. See Operand in cpp/wasm/2d/exchange.hpp.

const NUMBERS = 3;

function put(
  numbers: Float64Array,
  at: number,
  code: number,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  e: unknown,
): boolean {
  if (!(isCoordinate(a) && isCoordinate(b) && isCoordinate(c) && isCoordinate(d) && isCoordinate(e))) return false;
  numbers[at] = code;
  numbers[at + NUMBERS] = a;
  numbers[at + NUMBERS + 1] = b;
  numbers[at + NUMBERS + 2] = c;
  numbers[at + NUMBERS + 3] = d;
  numbers[at + NUMBERS + 4] = e;
  return true;
}

function putHandle(numbers: Float64Array, at: number, code: number, handle: number): boolean {
  numbers[at] = code;
  numbers[at + 1] = handle;
  return handle !== 0;
}

/** For any shape but a mask. False if anything is wrong with it, or it is yet to be prepared. */
export function writeShape(numbers: Float64Array, at: number, shape: Fields): boolean {
  switch (shape.kind) {
    case 'polygon':
      return putHandle(numbers, at, POLYGON, preparedHandle(POLYGON, shape.rings));
    case 'circle': {
      const { x, y, radius } = shape;
      return isLength(radius) && put(numbers, at, CIRCLE, x, y, radius, 0, 0);
    }
    case 'rect': {
      const { x, y, width, height, rotation = 0 } = shape;
      return put(numbers, at, RECT, x, y, width, height, rotation);
    }
    case 'point':
      return put(numbers, at, POINT, shape.x, shape.y, 0, 0, 0);
    case 'segment':
      return put(numbers, at, SEGMENT, shape.x1, shape.y1, shape.x2, shape.y2, 0);
    case 'capsule': {
      const { x1, y1, x2, y2, radius } = shape;
      return isLength(radius) && put(numbers, at, CAPSULE, x1, y1, x2, y2, radius);
    }
    case 'ellipse': {
      const { x, y, radiusX, radiusY, rotation = 0 } = shape;
      return isLength(radiusX) && isLength(radiusY) && put(numbers, at, ELLIPSE, x, y, radiusX, radiusY, rotation);
    }
    case 'polyline': {
      const { points, radius = 0 } = shape;
      if (!isLength(radius)) return false;
      numbers[at + NUMBERS] = radius;
      return putHandle(numbers, at, POLYLINE, preparedHandle(POLYLINE, points));
    }
    case 'compound':
      return putHandle(numbers, at, COMPOUND, (shape as Linked)[COMPOUND_LINK]?.handle ?? 0);
    default:
      return false;
  }
}

function fieldsOf(kind: unknown): readonly string[] {
  return KIND_NAMES.includes(kind as string) ? FIELDS[kind as keyof typeof FIELDS] : [];
}

/** A copy without getters, of a plain shape. Anything else is returned as it is. */
export function copyShape(shape: Fields): Fields {
  const { kind } = shape;
  return fieldsOf(kind).length > 0 ? { kind, ...pick(shape, fieldsOf(kind)) } : shape;
}

/** Throws the error for a plain shape's first wrong number. Its name is the prefix and the field. */
export function checkNumbers(caller: string, prefix: string, shape: Fields): void {
  for (const key of fieldsOf(shape.kind)) {
    const value = shape[key];
    const isOptional = key === 'rotation' || shape.kind === 'polyline';
    if (key === 'rings' || key === 'points' || (value === undefined && isOptional)) continue;
    if (key.startsWith('radius')) checkBetween(caller, prefix + key, value, 0);
    else checkCoordinate(caller, prefix + key, value);
  }
}

/** Throws the error for a value that should be a shape, or makes it ready to be written. */
export function checkShape(caller: string, name: string, shape: unknown): void {
  const expected = 'a shape, or an object with a `shape`';
  if (!isObject(shape) || linkOf(shape) || shape.kind === 'mask') {
    if (!linkOf(shape)?.handle) throw notAMask(caller, name, expected, shape);
  } else if (shape.kind === 'compound' || shape.kind === 'hierarchy') {
    const link = (shape as Linked)[COMPOUND_LINK] ?? (shape as Linked)[HIERARCHY_LINK];
    if (link) liveHandle(caller, name, link);
    else
      throw new TypeError(`${caller}: ${name} is a copy of a ${shape.kind}, or belongs to another instance of hitmask`);
  } else if (fieldsOf(shape.kind).length === 0) {
    if (shape.kind === undefined) throw wrongType(caller, name, expected, shape);
    throw wrongType(caller, `${name}.kind`, `one of ${KIND_NAMES.join(', ')}`, shape.kind);
  } else {
    checkNumbers(caller, `${name}.`, shape);
    if (shape.kind === 'polygon') prepare(caller, `${name}.rings`, POLYGON, shape.rings);
    if (shape.kind === 'polyline') prepare(caller, `${name}.points`, POLYLINE, shape.points);
  }
}
