import type { Pair } from '../types.js';
import { call, listView, release, views } from '../instance.js';
import { POLYGON, POLYLINE } from './kinds.js';
import { readPoints, readRings, writeRings } from './points.js';
import { ShapeCache } from '../../shared/shape-cache.js';

type Code = typeof POLYGON | typeof POLYLINE;

const polygons = new ShapeCache(POLYGON, release);
const polylines = new ShapeCache(POLYLINE, release);

const cacheOf = (code: Code): ShapeCache => (code === POLYGON ? polygons : polylines);

/** 0 if it is yet to be prepared. */
export function preparedHandle(code: Code, source: unknown): number {
  return cacheOf(code).handleOf(source);
}

/** Prepares rings that have been checked, and keeps the result for that source. */
export function prepareRings(caller: string, code: Code, source: object, rings: Pair[][]): void {
  const length = rings.reduce((sum, ring) => sum + 1 + 2 * ring.length, 0);
  const handle = call(caller, (module) => {
    writeRings(listView(module.resizeList(length)), rings);
    return code === POLYGON ? module.preparePolygon() : module.preparePolyline();
  });
  cacheOf(code).add(source, handle, views().results[0]);
}

export function readLine(caller: string, name: string, points: unknown): Pair[] {
  const pairs = readPoints(caller, name, points);
  if (pairs.length === 0) throw new RangeError(`${caller}: ${name} must have at least one point, but has none`);
  return pairs;
}

/** Prepares the rings or points of a shape that may not have come from its function. */
export function prepare(caller: string, name: string, code: Code, source: unknown): void {
  if (preparedHandle(code, source) !== 0) return;
  const rings = code === POLYGON ? readRings(caller, name, source) : [readLine(caller, name, source)];
  prepareRings(`${caller}: ${name}`, code, source as object, rings);
}
