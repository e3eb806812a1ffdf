import { intervalAt } from '../../shared/interval.js';
import { AxisReply, Kind } from '../abi.generated.js';
import { call, takeList, views } from '../channel.js';
import * as core from '../core.generated.js';
import { vecAt } from '../messages.js';
import { KIND_NAMES } from '../shape/kinds.js';
import { stagedKind, stageTwo } from '../shape/operands.js';
import { ringsFrom } from '../shape/points.js';
import type { Placed, Polygon, Vec } from '../types.js';

/**
 * An axis on which two shapes' projections do not overlap.
 * @example
 * const parted: SeparatingAxis | null = separatingAxis(crate, ramp);
 */
export interface SeparatingAxis {
  /** A unit vector from a to b. */
  axis: Vec;
  /** Each shape's projection on the axis. */
  a: [min: number, max: number];
  b: [min: number, max: number];
}

function stageConvex(caller: string, a: unknown, b: unknown): void {
  stageTwo(caller, a, b);
  for (const index of [0, 1]) {
    if (call(caller, () => core.isOperandConvex(index)) === 1) continue;
    const start = `${caller}: ${'ab'[index]} must be a convex polygon or a rect, but`;
    if (stagedKind(index) === Kind.polygon) throw new RangeError(`${start} is a polygon that is not convex`);
    throw new TypeError(`${start} its kind is "${KIND_NAMES[stagedKind(index)]}"`);
  }
}

/**
 * The intersection of two convex polygons or rects, or null if they do not overlap.
 * @example
 * const visible = intersection(viewport, { shape: tile, rotation: 0.4 });
 */
export function intersection(a: Placed, b: Placed): Polygon | null {
  stageConvex('intersection', a, b);
  const list = takeList(call('intersection', () => core.listIntersection()));
  return list.length === 0 ? null : { kind: 'polygon', rings: ringsFrom(list) };
}

/**
 * The edge normal that best separates two convex polygons or rects, and their projections on it. Null on overlap.
 * @example
 * const parted = separatingAxis(crate, ramp);
 * const gap = parted ? parted.b[0] - parted.a[1] : 0;
 */
export function separatingAxis(a: Placed, b: Placed): SeparatingAxis | null {
  stageConvex('separatingAxis', a, b);
  if (call('separatingAxis', () => core.findSeparatingAxis()) === 0) return null;
  const { reply } = views();
  return { axis: vecAt(reply, AxisReply.axis), a: intervalAt(reply, AxisReply.a), b: intervalAt(reply, AxisReply.b) };
}
