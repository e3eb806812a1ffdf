import { checkCoordinate, isCoordinate, isList, isObject, wrongType } from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import type { Pair } from '../types.js';

// Reads points, in any of the forms that the API accepts, into new [x, y] pairs.

const POINTS = 'a list of [x, y] pairs, of { x, y } objects or of numbers';

type NamedList = [name: string, list: ArrayLike<unknown>];

function checkList(caller: string, name: string, value: unknown): NamedList {
  if (!isList(value)) throw wrongType(caller, name, POINTS, value);
  checkCount(caller, name, countOf(value));
  return [name, value];
}

const isFlat = (list: ArrayLike<unknown>): boolean => typeof list[0] === 'number';
const countOf = (list: ArrayLike<unknown>): number => (isFlat(list) ? list.length / 2 : list.length);

function checkCount(caller: string, name: string, count: number): void {
  if (count > MAX_VERTICES)
    throw new RangeError(`${caller}: ${name} must have at most 2^22 vertices, but has ${count}`);
}

function readFlat(caller: string, [name, list]: NamedList): Pair[] {
  if (list.length % 2 !== 0) {
    throw new RangeError(`${caller}: ${name} must hold an x and a y for each point, but has ${list.length} numbers`);
  }
  const read = (i: number, value = list[i]): number =>
    isCoordinate(value) ? value : checkCoordinate(caller, `${name}[${i}]`, value);
  const pairs: Pair[] = [];
  for (let i = 0, { length } = list; i < length; i += 2) pairs.push([read(i), read(i + 1)]);
  return pairs;
}

function readList(caller: string, [name, list]: NamedList): Pair[] {
  if (isFlat(list)) return readFlat(caller, [name, list]);
  const pairs: Pair[] = [];
  for (let i = 0, { length } = list; i < length; i++) {
    const point = list[i];
    if (!isObject(point)) throw wrongType(caller, `${name}[${i}]`, '[x, y] or { x, y }', point);
    // A three.js vector has a `length` too, which is a function.
    const isPair = isList(point);
    const x = isPair ? point[0] : point.x;
    const y = isPair ? point[1] : point.y;
    if (isCoordinate(x) && isCoordinate(y)) {
      pairs.push([x, y]);
    } else {
      checkCoordinate(caller, `${name}[${i}]${isPair ? '[0]' : '.x'}`, x);
      checkCoordinate(caller, `${name}[${i}]${isPair ? '[1]' : '.y'}`, y);
    }
  }
  return pairs;
}

export function readPoints(caller: string, name: string, points: unknown): Pair[] {
  return readList(caller, checkList(caller, name, points));
}

/** Tells a ring from a point. A GeoJSON point may have four numbers, but a flat ring has at least six. */
function isRing(item: unknown): boolean {
  return isList(item) && (item.length >= 6 || isObject(item[0]));
}

function holdsRings(list: ArrayLike<unknown>): boolean {
  return !isFlat(list) && Array.prototype.some.call(list, isRing);
}

/** The rings of each part. One ring or a list of them is one part, and a GeoJSON MultiPolygon is a list of parts. */
export function readParts(caller: string, name: string, rings: unknown): Pair[][][] {
  let lists: NamedList[] = [];
  const parts = [lists];
  let count = 0;
  const gather = (path: string, value: unknown, depth: number): void => {
    const [, list] = checkList(caller, path, value);
    if (depth < 2 && holdsRings(list)) {
      if (lists.length > 0) parts.push((lists = []));
      for (let i = 0, { length } = list; i < length; i++) gather(`${path}[${i}]`, list[i], depth + 1);
    } else {
      checkCount(caller, name, (count += Math.max(1, countOf(list))));
      lists.push([path, list]);
    }
  };
  gather(name, rings, 0);
  return parts.map((part) => part.map((list) => readList(caller, list)));
}

export function readRings(caller: string, name: string, rings: unknown): Pair[][] {
  return readParts(caller, name, rings).flat();
}

/** Writes rings as the module takes them: for each, its number of points and then their coordinates. */
export function writeRings(numbers: Float64Array, rings: Pair[][]): void {
  let at = 0;
  for (const ring of rings) {
    numbers[at++] = ring.length;
    for (const point of ring) {
      numbers[at++] = point[0];
      numbers[at++] = point[1];
    }
  }
}

/** The reverse of writeRings. */
export function ringsFrom(numbers: Float64Array): Pair[][] {
  const rings: Pair[][] = [];
  for (let at = 0; at < numbers.length;) {
    rings.push(Array.from({ length: numbers[at++] }, (): Pair => [numbers[at++], numbers[at++]]));
  }
  return rings;
}
