import { ContactReply, NearestReply } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { vecAt } from '../messages.js';
import { stageTwo } from '../shape/operands.js';
import type { Placed, Vec } from '../types.js';
import { testOverlap } from './overlap.js';

/**
 * How two shapes overlap, and how to separate them.
 * @example
 * const push: Contact | null = contact(wall, player);
 */
export interface Contact {
  /** A unit vector from a to b. */
  normal: Vec;
  /** The penetration depth: how far b must move along the normal to separate the shapes. */
  depth: number;
  /** A point that lies in both shapes. */
  point: Vec;
}

/**
 * The point of each shape that is nearest to the other.
 * @example
 * const gap: ClosestPoints | null = closestPoints(player, wall);
 */
export interface ClosestPoints {
  distance: number;
  pointA: Vec;
  pointB: Vec;
}

/**
 * Whether a point of one shape lies strictly inside the other. Shapes that only touch do not overlap.
 * @example
 * overlaps({ shape: ship, x: 120, y: 80, rotation: 0.5, pivotX: 32, pivotY: 32 }, { shape: rock, x: 140, y: 60 });
 */
export function overlaps(a: Placed, b: Placed): boolean {
  return testOverlap('overlaps', a, b);
}

/**
 * How to separate two shapes, or null if they do not overlap. For convex shapes no other direction is shorter.
 * @example
 * const push = contact(terrain, player);
 * player.x += push ? push.normal.x * push.depth : 0;
 * player.y += push ? push.normal.y * push.depth : 0;
 */
export function contact(a: Placed, b: Placed): Contact | null {
  stageTwo('contact', a, b);
  if (call('contact', () => core.findContact()) === 0) return null;
  const { reply } = views();
  return {
    normal: vecAt(reply, ContactReply.normal),
    depth: reply[ContactReply.depth],
    point: vecAt(reply, ContactReply.point),
  };
}

/**
 * The gap between two shapes: 0 if they touch or overlap, and Infinity if one is empty.
 * @example
 * const isInRange = distance(tower, enemy) < 120;
 */
export function distance(a: Placed, b: Placed): number {
  stageTwo('distance', a, b);
  return call('distance', () => core.findNearest()) === 0 ? Infinity : views().reply[NearestReply.distance];
}

/**
 * The points at which two shapes are nearest, or null if one is empty. If they overlap, one point that is in both.
 * @example
 * const snapped = closestPoints(road, point(mouse.x, mouse.y))?.pointA;
 */
export function closestPoints(a: Placed, b: Placed): ClosestPoints | null {
  stageTwo('closestPoints', a, b);
  if (call('closestPoints', () => core.findNearest()) === 0) return null;
  const { reply } = views();
  return {
    distance: reply[NearestReply.distance],
    pointA: vecAt(reply, NearestReply.pointA),
    pointB: vecAt(reply, NearestReply.pointB),
  };
}
