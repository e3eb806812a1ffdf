import { ShapeCache } from '../../shared/shape-cache.js';
import { Kind } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { call, listView, release, views } from '../instance.js';
import type { Pair } from '../types.js';
import { readPoints, readRings, writeRings } from './points.js';

type Code = Kind.polygon | Kind.polyline;

const polygons = new ShapeCache(Kind.polygon, release);
const polylines = new ShapeCache(Kind.polyline, release);

const cacheOf = (code: Code): ShapeCache => (code === Kind.polygon ? polygons : polylines);

/** 0 if it is yet to be prepared. */
export function preparedHandle(code: Code, source: unknown): number {
  return cacheOf(code).handleOf(source);
}

/** Prepares rings that have been checked, and keeps the result for that source. */
export function prepareRings(caller: string, code: Code, source: object, rings: Pair[][]): void {
  const length = rings.reduce((sum, ring) => sum + 1 + 2 * ring.length, 0);
  const handle = call(caller, () => {
    writeRings(listView(core.resizeList(length)), rings);
    return code === Kind.polygon ? core.preparePolygon() : core.preparePolyline();
  });
  cacheOf(code).add(source, handle, views().reply[0]);
}

export function readLine(caller: string, name: string, points: unknown): Pair[] {
  const pairs = readPoints(caller, name, points);
  if (pairs.length === 0) throw new RangeError(`${caller}: ${name} must have at least one point, but has none`);
  return pairs;
}

/** Prepares the rings or points of a shape that may not have come from its function. */
export function prepare(caller: string, name: string, code: Code, source: unknown): void {
  if (preparedHandle(code, source) !== 0) return;
  const rings = code === Kind.polygon ? readRings(caller, name, source) : [readLine(caller, name, source)];
  prepareRings(`${caller}: ${name}`, code, source as object, rings);
}
