import {
  checkBetween,
  checkCoordinate,
  checkObject,
  checkOptions,
  checkWhole,
  isCoordinate,
  wrongType,
} from '../../runtime/check.js';
import { MAX_SAMPLES } from '../../runtime/limits.js';
import { withPart } from '../../shared/part.js';
import { HitReply, RayRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import { checkVec } from '../check.js';
import * as core from '../core.generated.js';
import { putVec, vecAt } from '../messages.js';
import { stageOne, stageTwo } from '../shape/operands.js';
import type { Placed, Vec } from '../types.js';

/**
 * A line from an origin, without end unless it has a `maxDistance`.
 * @example
 * const down: Ray = { origin: player, direction: { x: 0, y: 1 }, maxDistance: 50 };
 */
export interface Ray {
  origin: Vec;
  /** Need not be a unit vector, but must not be zero. */
  direction: Vec;
  /** The ray starts this far along. A hit's distance still counts from the origin. */
  minDistance?: number | undefined;
  maxDistance?: number | undefined;
}

/**
 * Where a ray meets a shape. The distance is in units, whatever the direction's length.
 * @example
 * const hit: RayHit | null = raycast(terrain, { origin: gun, direction: { x: 1, y: 0 } });
 */
export interface RayHit {
  distance: number;
  point: Vec;
  /** A unit vector out of the shape. For a ray that starts inside, back along the ray. */
  normal: Vec;
  /** The index of the compound's child or the tilemap's cell that was hit. Other shapes give none. */
  part?: number;
}

/**
 * A translation, and a rotation in radians about the (x, y) of the shape's outermost pose.
 * @example
 * const step: Motion = { dx: vx * dt, dy: vy * dt };
 */
export interface Motion {
  dx: number;
  dy: number;
  rotation?: number | undefined;
}

/**
 * The options of `sweep`.
 * @example
 * const oncoming: SweepOptions = { motion: { dx: -5, dy: 0 } };
 */
export interface SweepOptions {
  /** The second shape's motion over the same time. */
  motion?: Motion | undefined;
  /** Tests this many evenly spaced times, ending at 1, instead of sweeping continuously. Gives the first overlap. */
  samples?: number | undefined;
}

/**
 * When and where a moving shape first touches another.
 * @example
 * const hit: SweepHit | null = sweep(bullet, { dx: 40, dy: 0 }, wall);
 */
export interface SweepHit {
  /** The time of impact, as a fraction of the motion: from 0 to 1. */
  time: number;
  point: Vec;
  /** A unit vector out of what was hit. */
  normal: Vec;
  /** The index of the compound's child or the tilemap's cell that was hit. Other shapes give none. */
  part?: number;
}

/** @internal */
export interface CheckedRay {
  origin: Vec;
  direction: Vec;
  minDistance: number;
  maxDistance: number;
}

const STILL = { dx: 0, dy: 0, rotation: 0 };

/** @internal */
export function checkMotion(caller: string, name: string, motion: unknown): typeof STILL {
  const { dx, dy, rotation } = checkObject(caller, name, motion);
  if (dx === undefined && dy === undefined && rotation === undefined) {
    throw wrongType(caller, name, '{ dx, dy, rotation? }', motion);
  }
  const field = (key: string, value: unknown = 0): number =>
    isCoordinate(value) ? value : checkCoordinate(caller, `${name}.${key}`, value);
  return { dx: field('dx', dx), dy: field('dy', dy), rotation: field('rotation', rotation) };
}

/** @internal */
export function checkRay(caller: string, ray: unknown): CheckedRay {
  const { origin, direction, minDistance = 0, maxDistance = Infinity } = checkObject(caller, 'ray', ray);
  const start = checkVec(caller, 'ray.origin', origin);
  const heading = checkVec(caller, 'ray.direction', direction);
  if (heading.x === 0 && heading.y === 0)
    throw new RangeError(`${caller}: ray.direction must have a length, but got (0, 0)`);
  return {
    origin: start,
    direction: heading,
    minDistance: checkBetween(caller, 'ray.minDistance', minDistance, 0),
    maxDistance: checkBetween(caller, 'ray.maxDistance', maxDistance, 0, Infinity),
  };
}

/** @internal Writes the ray into the request buffer, for the next call. */
export function requestRay({ origin, direction, minDistance, maxDistance }: CheckedRay): void {
  const { request } = views();
  putVec(request, RayRequest.origin, origin.x, origin.y);
  putVec(request, RayRequest.direction, direction.x, direction.y);
  request[RayRequest.minDistance] = minDistance;
  request[RayRequest.maxDistance] = maxDistance;
}

/** @internal Reads a HitReply, but for its part. */
export function impactFrom(reply: Float64Array): SweepHit {
  return { time: reply[HitReply.time], point: vecAt(reply, HitReply.point), normal: vecAt(reply, HitReply.normal) };
}

/**
 * Where a ray first meets the shape, or null. A ray that starts inside hits at distance 0. A grazing ray hits.
 * @example
 * const hit = raycast(terrain, { origin: gun, direction: { x: Math.cos(aim), y: Math.sin(aim) }, maxDistance: 400 });
 */
export function raycast(a: Placed, ray: Ray): RayHit | null {
  const caller = 'raycast';
  const checked = checkRay(caller, ray);
  stageOne(caller, 'a', a);
  requestRay(checked);
  if (call(caller, core.castRay) === 0) return null;
  const { reply } = views();
  const [point, normal] = [vecAt(reply, HitReply.point), vecAt(reply, HitReply.normal)];
  return withPart({ distance: reply[HitReply.time], point, normal }, reply[HitReply.part]);
}

/**
 * Moves `a`, and finds the last moment before it would overlap `b`: 0 if it already does, and null if they only slide
 * along or move apart. Nothing tunnels. With rotation the time may be slightly early, but is never late.
 * @example
 * const hit = sweep(bullet, { dx: vx * dt, dy: vy * dt }, wall);
 * bullet.x += vx * dt * (hit?.time ?? 1);
 */
export function sweep(a: Placed, motion: Motion, b: Placed, options?: SweepOptions): SweepHit | null {
  const caller = 'sweep';
  const mover = checkMotion(caller, 'motion', motion);
  const { motion: otherMotion, samples } = checkOptions(caller, options);
  const other = otherMotion === undefined ? STILL : checkMotion(caller, 'options.motion', otherMotion);
  const count = samples === undefined ? 0 : checkWhole(caller, 'samples', samples, 1, MAX_SAMPLES);
  stageTwo(caller, a, b);
  const found = call(caller, () =>
    core.sweepOperands(mover.dx, mover.dy, mover.rotation, other.dx, other.dy, other.rotation, count),
  );
  if (found === 0) return null;
  return withPart(impactFrom(views().reply), views().reply[HitReply.part]);
}
