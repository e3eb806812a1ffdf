import type { Pair } from '../geometry.js';
import { core, listView, views } from './instance.js';
import { POLYGON, type POLYLINE } from './kinds.js';
import { readPoints, readRings, writeRings } from './points.js';
import { call } from './status.js';

// What the module derives from a polygon's rings or a polyline's points, kept by the identity of that array.
//
// Whenever a budget of bytes has been added, those entries go that were not used since the time before. So a loop that
// makes and drops polygons stays flat without the garbage collector's help, and an operand outlasts its call.

type Code = typeof POLYGON | typeof POLYLINE;

interface Entry {
  code: Code;
  /** 0 once evicted. */
  handle: number;
  isUsed: boolean;
  /** Of the source. Its points cost too much to compare, but a trail that grows is noticed. */
  length: number;
}

const MAX_BUDGET = 128 << 20;

const polygons = new WeakMap<object, Entry>();
const polylines = new WeakMap<object, Entry>();
let kept: Entry[] = [];
let budget = 2 << 20;
let added = 0;

const entriesOf = (code: Code): WeakMap<object, Entry> => (code === POLYGON ? polygons : polylines);

/** 0 if it is yet to be prepared. */
export function preparedHandle(code: Code, source: unknown): number {
  const entry = entriesOf(code).get(source as object);
  if (entry === undefined || entry.length !== (source as unknown[]).length) return 0;
  entry.isUsed = true;
  return entry.handle;
}

function evictUnused(): void {
  for (const entry of kept) {
    if (!entry.isUsed) {
      core().releaseShape(entry.code, entry.handle);
      entry.handle = 0;
    }
    entry.isUsed = false;
  }
  kept = kept.filter((entry) => entry.handle !== 0);
  added = 0;
}

/** Prepares rings that have been checked, and keeps the result for that source. */
export function prepareRings(caller: string, code: Code, source: object, rings: Pair[][]): void {
  const length = rings.reduce((sum, ring) => sum + 1 + 2 * ring.length, 0);
  const handle = call(caller, (module) => {
    writeRings(listView(module.resizeList(length)), rings);
    return code === POLYGON ? module.preparePolygon() : module.preparePolyline();
  });
  const bytes = views().results[0];
  // One that comes back shows that the shapes in use do not fit.
  if (entriesOf(code).get(source)?.handle === 0) budget = Math.min(MAX_BUDGET, budget + bytes);
  if (added > budget) evictUnused();
  added += bytes;
  const entry = { code, handle, isUsed: true, length: (source as unknown[]).length };
  entriesOf(code).set(source, entry);
  kept.push(entry);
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
