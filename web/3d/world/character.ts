import { checkCoordinate, checkOptions, type Fields, wrongValue } from '../../runtime/check.js';
import {
  checkGait,
  checkMaxDistance,
  type ContactsOf,
  contactsOf,
  type GaitOptions,
  liveIndex,
  type PushResultOf,
  putGait,
  runPush,
} from '../../shared/world/character.js';
import { type FilterOf, Search } from '../../shared/world/search.js';
import type { State } from '../../shared/world/state.js';
import { MoveReply, MoveRequest, PushRequest, SeparateReply } from '../abi.generated.js';
import { views } from '../channel.js';
import * as core from '../core.generated.js';
import { checkVec, putVec, vecAt } from '../shape/vectors.js';
import type { Vec3, Vec3Like } from '../types.js';
import type { Body } from './body.js';
import { contactAt, HIT_RECORD } from './hits.js';

/**
 * How `world.move` moves a body. Any of `stepHeight`, `snap` and `maxSlope` makes it walk.
 * @example
 * const walking: MoveOptions = { stepHeight: 0.3, snap: 0.3, maxSlope: Math.PI / 4 };
 */
export interface MoveOptions<T = unknown> extends GaitOptions, FilterOf<Body<T>> {
  /** By default (0, 1, 0). */
  up?: Vec3Like | undefined;
}

/**
 * A surface that a mover met. The normal points out of `body`.
 * @example
 * const floor: MoveHit | null = world.move(hero, 0, -0.1, 0).ground;
 */
export interface MoveHit<T = unknown> {
  body: Body<T>;
  point: Vec3;
  normal: Vec3;
  /** The index of the compound's child or the mesh's triangle that was hit. Other shapes give none. */
  part?: number;
}

/**
 * What `world.move` did.
 * @example
 * const { dx, ground, wall }: MoveResult = world.move(hero, 0.1, 0, 0);
 */
export interface MoveResult<T = unknown> extends ContactsOf<MoveHit<T>> {
  /** How far the body moved. */
  dx: number;
  dy: number;
  dz: number;
}

/**
 * How `world.push` moves a platform. The filter chooses the bodies that it may carry and push.
 * @example
 * const turning: PushOptions = { rotation: [0, 0.01, 0] };
 */
export interface PushOptions<T = unknown> extends FilterOf<Body<T>> {
  /** A turn about the body's position: the axis times the angle. */
  rotation?: Vec3Like | undefined;
  /** By default (0, 1, 0). */
  up?: Vec3Like | undefined;
}

/**
 * What `world.push` did to other bodies.
 * @example
 * const { crushed }: PushResult = world.push(hero, 0.1, 0, 0);
 */
// An interface, unlike an alias, is a name that users' own declaration files can reach.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PushResult<T = unknown> extends PushResultOf<Body<T>> {}

const UP: Vec3 = { x: 0, y: 1, z: 0 };

function checkUp(caller: string, { up }: Fields): Vec3 {
  if (up === undefined) return UP;
  const checked = checkVec(caller, 'up', up);
  if (checked.x === 0 && checked.y === 0 && checked.z === 0)
    throw wrongValue(caller, 'up', 'a vector with a length', up);
  return checked;
}

/** @internal */
export function checkShift(caller: string, dx: number, dy: number, dz: number): Vec3 {
  return {
    x: checkCoordinate(caller, 'dx', dx),
    y: checkCoordinate(caller, 'dy', dy),
    z: checkCoordinate(caller, 'dz', dz),
  };
}

/** @internal */
export function move<T>(state: State<Body<T>>, body: unknown, motion: Vec3, options: unknown): MoveResult<T> {
  const caller = 'world.move';
  const fields = checkOptions(caller, options);
  const gait = checkGait(caller, fields);
  const up = checkUp(caller, fields);
  const list = new Search(caller, state, fields).hits(
    (...filterArgs) => {
      const index = liveIndex(caller, body, state);
      const { request } = views();
      putVec(request, MoveRequest.motion, motion);
      putVec(request, MoveRequest.up, up);
      putGait(request, MoveRequest.gait, gait);
      return core.moveBody(...filterArgs, index);
    },
    HIT_RECORD,
    (other, numbers, at) => ({ body: other, ...contactAt(numbers, at) }),
  );
  const { reply } = views();
  const moved = vecAt(reply, MoveReply.moved);
  const { hits, ground, wall, ceiling } = contactsOf(list, reply, MoveReply.contacts);
  return { dx: moved.x, dy: moved.y, dz: moved.z, hits, ground, wall, ceiling };
}

/** @internal */
export function push<T>(state: State<Body<T>>, body: unknown, shift: Vec3, options: unknown): PushResult<T> {
  const caller = 'world.push';
  const fields = checkOptions(caller, options);
  const { rotation = [0, 0, 0] } = fields;
  const turn = checkVec(caller, 'rotation', rotation);
  const up = checkUp(caller, fields);
  return runPush(
    new Search(caller, state, fields),
    (...filterArgs) => {
      const index = liveIndex(caller, body, state);
      const { request } = views();
      putVec(request, PushRequest.shift, shift);
      putVec(request, PushRequest.up, up);
      putVec(request, PushRequest.rotation, turn);
      return core.pushBody(...filterArgs, index);
    },
    core.undoPush,
  );
}

/** @internal */
export function separate<T>(state: State<Body<T>>, body: unknown, options: unknown): Vec3 & { isStuck?: true } {
  const caller = 'world.separate';
  const search = new Search(caller, state, options);
  const maxDistance = checkMaxDistance(caller, checkOptions(caller, options));
  search.bodies((...filterArgs) => core.separateBody(...filterArgs, liveIndex(caller, body, state), maxDistance));
  const { reply } = views();
  const moved = vecAt(reply, SeparateReply.moved);
  return reply[SeparateReply.isStuck] === 0 ? moved : { ...moved, isStuck: true };
}
