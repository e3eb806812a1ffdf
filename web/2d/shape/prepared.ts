import { ShapeCache } from '../../shared/shape-cache.js';
import { Kind } from '../abi.generated.js';
import { call, listView, views } from '../channel.js';
import * as core from '../core.generated.js';
import { release } from '../instance.js';
import type { Pair } from '../types.js';
import { readPoints, readRings, writeRings } from './points.js';

type Code = Kind.polygon | Kind.polyline;

const polygons = new ShapeCache(Kind.polygon, release);
const polylines = new ShapeCache(Kind.polyline, release);

const cacheOf = (code: Code): ShapeCache => (code === Kind.polygon ? polygons : polylines);

/** The handle of the prepared form of these rings or points, or 0 if there is none yet. */
export function preparedHandle(code: Code, source: unknown): number {
  return cacheOf(code).handleOf(source);
}

/** Fills the module's list. Call this within `call`, since it may run out of memory. */
export function sendRings(rings: Pair[][]): void {
  writeRings(listView(core.resizeList(rings.reduce((sum, ring) => sum + 1 + 2 * ring.length, 0))), rings);
}

/** Has the module build its form of a polygon or polyline from checked rings, and caches the handle under `source`. */
export function prepareRings(caller: string, code: Code, source: object, rings: Pair[][]): void {
  const handle = call(caller, () => {
    sendRings(rings);
    return code === Kind.polygon ? core.preparePolygon() : core.preparePolyline();
  });
  cacheOf(code).add(source, handle, views().reply[0]);
}

export function readLine(caller: string, name: string, points: unknown): Pair[] {
  const pairs = readPoints(caller, name, points);
  if (pairs.length === 0) throw new RangeError(`${caller}: ${name} must have at least one point, but has none`);
  return pairs;
}

/** Checks and prepares a shape's rings or points, unless cached. The shape may be a literal or a copy, or evicted. */
export function prepare(caller: string, name: string, code: Code, source: unknown): void {
  if (preparedHandle(code, source) !== 0) return;
  const rings = code === Kind.polygon ? readRings(caller, name, source) : [readLine(caller, name, source)];
  prepareRings(`${caller}: ${name}`, code, source as object, rings);
}
