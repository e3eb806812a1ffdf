import { intervalAt } from '../../shared/interval.js';
import { AxisReply, Kind } from '../abi.generated.js';
import { call, takeList, views } from '../channel.js';
import * as core from '../core.generated.js';
import { KIND_NAMES } from '../shape/kinds.js';
import { stageTwo } from '../shape/operands.js';
import { triplesOf, vecAt } from '../shape/vectors.js';
import type { Convex, Placed, Vec3 } from '../types.js';

/**
 * An axis on which two shapes' projections do not overlap.
 * @example
 * const parted: SeparatingAxis | null = separatingAxis(crate, wall);
 */
export interface SeparatingAxis {
  /** A unit vector from a to b. */
  axis: Vec3;
  /** Each shape's projection on the axis. */
  a: [min: number, max: number];
  b: [min: number, max: number];
}

/** @internal */
export function stagePolyhedra(caller: string, a: unknown, b: unknown): void {
  stageTwo(caller, a, b);
  for (const index of [0, 1]) {
    const kind: Kind = call(caller, () => core.kindOfOperand(index));
    if (kind === Kind.box || kind === Kind.convex) continue;
    throw new TypeError(
      `${caller}: ${'ab'[index]} must be a box or a convex hull, but its kind is "${KIND_NAMES[kind]}"`,
    );
  }
}

/** @internal Makes a Convex of flat x, y, z coordinates. Null for an empty list. */
export function convexFrom(list: Float64Array): Convex | null {
  return list.length === 0 ? null : { kind: 'convex', points: triplesOf(list) };
}

/**
 * The intersection of two boxes or hulls, or null if they do not overlap.
 * @example
 * const corners = intersection(crate, wedge)?.points;
 */
export function intersection(a: Placed, b: Placed): Convex | null {
  stagePolyhedra('intersection', a, b);
  return convexFrom(takeList(call('intersection', () => core.listIntersection())));
}

/**
 * The volume that two boxes or hulls share.
 * @example
 * const submerged = overlapVolume(wedge, crate) / volume(wedge);
 */
export function overlapVolume(a: Placed, b: Placed): number {
  stagePolyhedra('overlapVolume', a, b);
  call('overlapVolume', () => core.measureOverlap());
  return views().reply[0];
}

/**
 * The face normal, or the cross product of two edges, that best separates two boxes or hulls, with their projections on
 * it. Null if they overlap.
 * @example
 * const parted = separatingAxis(crate, { shape: wedge, position: [3, 0, 0] });
 */
export function separatingAxis(a: Placed, b: Placed): SeparatingAxis | null {
  stagePolyhedra('separatingAxis', a, b);
  if (call('separatingAxis', () => core.findSeparatingAxis()) === 0) return null;
  const { reply } = views();
  return { axis: vecAt(reply, AxisReply.axis), a: intervalAt(reply, AxisReply.a), b: intervalAt(reply, AxisReply.b) };
}
