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
import { HIERARCHY_REF, liveHandle } from '../../runtime/ref.js';
import { Kind, Operand } from '../abi.generated.js';
import { GROUP_REF, maskRefOf, notAMask, type WithRefs } from '../handle.js';
import { FIELDS } from './kinds.js';
import { prepare, preparedHandle } from './prepared.js';

// Writes and checks a bare shape: what is left of a placed shape inside all of its `{ shape, ...pose }` wrappers.

function put(
  numbers: Float64Array,
  at: number,
  code: Kind,
  a: unknown,
  b: unknown,
  c: unknown,
  d: unknown,
  e: unknown,
): boolean {
  if (!(isCoordinate(a) && isCoordinate(b) && isCoordinate(c) && isCoordinate(d) && isCoordinate(e))) return false;
  numbers[at + Operand.kind] = code;
  numbers[at + Operand.numbers] = a;
  numbers[at + Operand.numbers + 1] = b;
  numbers[at + Operand.numbers + 2] = c;
  numbers[at + Operand.numbers + 3] = d;
  numbers[at + Operand.numbers + 4] = e;
  return true;
}

function putHandle(numbers: Float64Array, at: number, code: Kind, handle: number): boolean {
  numbers[at + Operand.kind] = code;
  numbers[at + Operand.handle] = handle;
  return handle !== 0;
}

/** Writes any shape but a mask into the Operand at `at`. False if it is invalid, or its points are not prepared yet. */
export function writeShape(numbers: Float64Array, at: number, shape: Fields): boolean {
  switch (shape.kind) {
    case 'polygon':
      return putHandle(numbers, at, Kind.polygon, preparedHandle(Kind.polygon, shape.rings));
    case 'circle': {
      const { x, y, radius } = shape;
      return isLength(radius) && put(numbers, at, Kind.circle, x, y, radius, 0, 0);
    }
    case 'rect': {
      const { x, y, width, height, rotation = 0 } = shape;
      return put(numbers, at, Kind.rect, x, y, width, height, rotation);
    }
    case 'point':
      return put(numbers, at, Kind.point, shape.x, shape.y, 0, 0, 0);
    case 'segment':
      return put(numbers, at, Kind.segment, shape.x1, shape.y1, shape.x2, shape.y2, 0);
    case 'capsule': {
      const { x1, y1, x2, y2, radius } = shape;
      return isLength(radius) && put(numbers, at, Kind.capsule, x1, y1, x2, y2, radius);
    }
    case 'ellipse': {
      const { x, y, radiusX, radiusY, rotation = 0 } = shape;
      return isLength(radiusX) && isLength(radiusY) && put(numbers, at, Kind.ellipse, x, y, radiusX, radiusY, rotation);
    }
    case 'polyline': {
      const { points, radius = 0 } = shape;
      if (!isLength(radius)) return false;
      numbers[at + Operand.numbers] = radius;
      return putHandle(numbers, at, Kind.polyline, preparedHandle(Kind.polyline, points));
    }
    case 'compound':
    case 'tilemap': {
      const ref = (shape as WithRefs)[GROUP_REF];
      return ref?.code !== undefined && putHandle(numbers, at, ref.code, ref.handle);
    }
    default:
      return false;
  }
}

function fieldsOf(kind: unknown): readonly string[] {
  return typeof kind === 'string' && Object.hasOwn(FIELDS, kind) ? FIELDS[kind as keyof typeof FIELDS] : [];
}

/** Copies a plain shape's fields, so that reading them runs no getters. Any other value is returned unchanged. */
export function copyShape(shape: Fields): Fields {
  const { kind } = shape;
  return fieldsOf(kind).length > 0 ? { kind, ...pick(shape, fieldsOf(kind)) } : shape;
}

/** Throws for the first invalid number of a plain shape. The error names it as `prefix` plus the field's key. */
export function checkNumbers(caller: string, prefix: string, shape: Fields): void {
  for (const key of fieldsOf(shape.kind)) {
    const value = shape[key];
    const isOptional = key === 'rotation' || shape.kind === 'polyline';
    if (key === 'rings' || key === 'points' || (value === undefined && isOptional)) continue;
    if (key.startsWith('radius')) checkBetween(caller, prefix + key, value, 0);
    else checkCoordinate(caller, prefix + key, value);
  }
}

/** Throws unless the value is a valid shape. Prepares its points if need be, so that `writeShape` will succeed. */
export function checkShape(caller: string, name: string, shape: unknown): void {
  const expected = 'a shape, or an object with a `shape`';
  if (!isObject(shape) || maskRefOf(shape) || shape.kind === 'mask') {
    if (!maskRefOf(shape)?.handle) throw notAMask(caller, name, expected, shape);
  } else if (shape.kind === 'compound' || shape.kind === 'tilemap' || shape.kind === 'hierarchy') {
    const ref = (shape as WithRefs)[GROUP_REF] ?? (shape as WithRefs)[HIERARCHY_REF];
    if (ref) liveHandle(caller, name, ref);
    else
      throw new TypeError(`${caller}: ${name} is a copy of a ${shape.kind}, or belongs to another instance of hitmask`);
  } else if (fieldsOf(shape.kind).length === 0) {
    if (shape.kind === undefined) throw wrongType(caller, name, expected, shape);
    throw wrongType(caller, `${name}.kind`, `one of ${Object.keys(FIELDS).join(', ')}`, shape.kind);
  } else {
    checkNumbers(caller, `${name}.`, shape);
    if (shape.kind === 'polygon') prepare(caller, `${name}.rings`, Kind.polygon, shape.rings);
    if (shape.kind === 'polyline') prepare(caller, `${name}.points`, Kind.polyline, shape.points);
  }
}
