import {
  checkBetween,
  checkCoordinate,
  checkObject,
  checkOptions,
  checkWhole,
  wrongType,
} from '../../runtime/check.js';
import { MAX_SAMPLES } from '../../runtime/limits.js';
import { withPart } from '../../shared/part.js';
import { HitReply, MotionNumbers, RayRequest, SweepRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { stageOne, stageTwo } from '../shape/operands.js';
import { checkVec, putVec, vecAt } from '../shape/vectors.js';
import type { Placed, Vec3, Vec3Like } from '../types.js';

/**
 * A line from an origin, without end unless it has a `maxDistance`. A three.js `Ray` fits.
 * @example
 * const down: Ray = { origin: [0, 9, 0], direction: [0, -1, 0], maxDistance: 20 };
 */
export interface Ray {
  origin: Vec3Like;
  /** Need not be a unit vector, but must not be zero. */
  direction: Vec3Like;
  /** The ray starts this far along. A hit's distance still counts from the origin. */
  minDistance?: number | undefined;
  maxDistance?: number | undefined;
}

/**
 * Where a ray meets a shape. The distance is in units, whatever the direction's length.
 * @example
 * const hit: RayHit | null = raycast(crate, new THREE.Raycaster().ray);
 */
export interface RayHit {
  distance: number;
  point: Vec3;
  /** A unit vector out of the shape. For a ray that starts inside, back along the ray. */
  normal: Vec3;
  /** The index of the compound's child or the mesh's triangle that was hit. Other shapes give none. */
  part?: number;
}

/**
 * A translation, and optionally a rotation.
 * @example
 * const tumble: Motion = { dx: 0, dy: -2, dz: 0, rotation: [0.3, 0, 0] };
 */
export interface Motion {
  dx: number;
  dy: number;
  dz: number;
  /** The axis times the angle in radians, about the position of the shape's outermost pose. */
  rotation?: Vec3Like | undefined;
}

/**
 * The options of `sweep`.
 * @example
 * const oncoming: SweepOptions = { motion: { dx: -5, dy: 0, dz: 0 } };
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
 * const hit: SweepHit | null = sweep(ball, { dx: 9, dy: 0, dz: 0 }, wall);
 */
export interface SweepHit {
  /** The time of impact, as a fraction of the motion: from 0 to 1. */
  time: number;
  point: Vec3;
  /** A unit vector out of what was hit. */
  normal: Vec3;
  /** The index of the compound's child or the mesh's triangle that was hit. Other shapes give none. */
  part?: number;
}

/** @internal */
export interface CheckedMotion {
  shift: Vec3;
  rotation: Vec3;
}

/** @internal */
export interface CheckedRay {
  origin: Vec3;
  direction: Vec3;
  minDistance: number;
  maxDistance: number;
}

/** @internal */
export function checkMotion(caller: string, name: string, motion: unknown): CheckedMotion {
  const { dx, dy, dz, rotation } = checkObject(caller, name, motion);
  if ([dx, dy, dz, rotation].every((value) => value === undefined))
    throw wrongType(caller, name, '{ dx, dy, dz, rotation? }', motion);
  const field = (key: string, value: unknown = 0): number => checkCoordinate(caller, `${name}.${key}`, value);
  const turn = checkVec(caller, `${name}.rotation`, rotation === undefined ? [0, 0, 0] : rotation);
  return { shift: { x: field('dx', dx), y: field('dy', dy), z: field('dz', dz) }, rotation: turn };
}

/** @internal */
export function checkRay(caller: string, ray: unknown): CheckedRay {
  const { origin, direction, minDistance = 0, maxDistance = Infinity } = checkObject(caller, 'ray', ray);
  const start = checkVec(caller, 'ray.origin', origin);
  const { x, y, z } = checkVec(caller, 'ray.direction', direction);
  if (x === 0 && y === 0 && z === 0)
    throw new RangeError(`${caller}: ray.direction must have a length, but got (0, 0, 0)`);
  return {
    origin: start,
    direction: { x, y, z },
    minDistance: checkBetween(caller, 'ray.minDistance', minDistance, 0),
    maxDistance: checkBetween(caller, 'ray.maxDistance', maxDistance, 0, Infinity),
  };
}

/** @internal Writes a MotionNumbers struct. */
export function putMotion(numbers: Float64Array, at: number, { shift, rotation }: CheckedMotion): void {
  putVec(numbers, at + MotionNumbers.shift, shift);
  putVec(numbers, at + MotionNumbers.rotation, rotation);
}

/** @internal Writes the ray into the request buffer, for the next call. */
export function requestRay({ origin, direction, minDistance, maxDistance }: CheckedRay): void {
  const { request } = views();
  putVec(request, RayRequest.origin, origin);
  putVec(request, RayRequest.direction, direction);
  request[RayRequest.minDistance] = minDistance;
  request[RayRequest.maxDistance] = maxDistance;
}

/**
 * Where a ray first meets the shape, or null. A ray that starts inside hits at distance 0. A grazing ray hits.
 * @example
 * const hit = raycast(crate, { origin: [0, 9, 0], direction: [0, -1, 0] });
 */
export function raycast(a: Placed, ray: Ray): RayHit | null {
  const checked = checkRay('raycast', ray);
  stageOne('raycast', 'a', a);
  requestRay(checked);
  if (call('raycast', core.castRay) === 0) return null;
  const { reply } = views();
  const [point, normal] = [vecAt(reply, HitReply.point), vecAt(reply, HitReply.normal)];
  return withPart({ distance: reply[HitReply.time], point, normal }, reply[HitReply.part]);
}

/**
 * Moves `a`, and finds the last moment before it would overlap `b`: 0 if it already does, and null if they only slide
 * along or move apart. Nothing tunnels. With rotation the time may be slightly early, but is never late.
 * @example
 * const landing = sweep({ shape: ball, position: [0, 9, 0] }, { dx: 0, dy: -20, dz: 0 }, crate);
 */
export function sweep(a: Placed, motion: Motion, b: Placed, options?: SweepOptions): SweepHit | null {
  const caller = 'sweep';
  const mover = checkMotion(caller, 'motion', motion);
  const { motion: otherMotion = { dx: 0 }, samples } = checkOptions(caller, options);
  const other = checkMotion(caller, 'options.motion', otherMotion);
  const count = samples === undefined ? 0 : checkWhole(caller, 'samples', samples, 1, MAX_SAMPLES);
  stageTwo(caller, a, b);
  const { request } = views();
  putMotion(request, SweepRequest.mover, mover);
  putMotion(request, SweepRequest.target, other);
  if (call(caller, () => core.sweepOperands(count)) === 0) return null;
  const { reply } = views();
  const [point, normal] = [vecAt(reply, HitReply.point), vecAt(reply, HitReply.normal)];
  return withPart({ time: reply[HitReply.time], point, normal }, reply[HitReply.part]);
}
