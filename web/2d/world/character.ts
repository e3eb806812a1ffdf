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
import { checkVec } from '../check.js';
import * as core from '../core.generated.js';
import { putVec, vecAt } from '../messages.js';
import type { Vec } from '../types.js';
import type { Body } from './body.js';
import { bodyContactAt, HIT_RECORD } from './hits.js';

/**
 * How `world.move` moves a body. Any of `stepHeight`, `snap` and `maxSlope` makes it walk.
 * @example
 * const walking: MoveOptions = { stepHeight: 4, snap: 4, maxSlope: Math.PI / 4 };
 */
export interface MoveOptions<T = unknown> extends GaitOptions, FilterOf<Body<T>> {
  /** By default (0, -1), as on a canvas. */
  up?: Vec | undefined;
  /** Lets this move fall through one-way bodies. */
  dropThrough?: boolean | undefined;
}

/**
 * A surface that a mover met. The normal points out of `body`.
 * @example
 * const floor: MoveHit | null = world.move(player, 0, 5).ground;
 */
export interface MoveHit<T = unknown> {
  body: Body<T>;
  point: Vec;
  normal: Vec;
  /** The index of the compound's child or the tilemap's cell that was hit. Other shapes give none. */
  part?: number;
}

/**
 * What `world.move` did.
 * @example
 * const { dx, ground, wall }: MoveResult = world.move(player, 5, 0);
 */
export interface MoveResult<T = unknown> extends ContactsOf<MoveHit<T>> {
  /** How far the body moved. */
  dx: number;
  dy: number;
}

/**
 * How `world.push` moves a platform. The filter chooses the bodies that it may carry and push.
 * @example
 * const turning: PushOptions = { rotation: 0.01 };
 */
export interface PushOptions<T = unknown> extends FilterOf<Body<T>> {
  /** A turn about the body's position, in radians. */
  rotation?: number | undefined;
  /** By default (0, -1), as on a canvas. */
  up?: Vec | undefined;
}

/**
 * What `world.push` did to other bodies.
 * @example
 * const { crushed }: PushResult = world.push(player, 5, 0);
 */
// An interface, unlike an alias, is a name that users' own declaration files can reach.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PushResult<T = unknown> extends PushResultOf<Body<T>> {}

const UP: Vec = { x: 0, y: -1 };

function checkUp(caller: string, { up }: Fields): Vec {
  if (up === undefined) return UP;
  const checked = checkVec(caller, 'up', up);
  if (checked.x === 0 && checked.y === 0) throw wrongValue(caller, 'up', 'a vector with a length', up);
  return checked;
}

/** @internal */
export function checkShift(caller: string, dx: number, dy: number): Vec {
  return { x: checkCoordinate(caller, 'dx', dx), y: checkCoordinate(caller, 'dy', dy) };
}

/** @internal */
export function move<T>(state: State<Body<T>>, body: unknown, motion: Vec, options: unknown): MoveResult<T> {
  const caller = 'world.move';
  const fields = checkOptions(caller, options);
  const gait = checkGait(caller, fields);
  const up = checkUp(caller, fields);
  const list = new Search(caller, state, fields).hits(
    (...filterArgs) => {
      const index = liveIndex(caller, body, state);
      const { request } = views();
      putVec(request, MoveRequest.motion, motion.x, motion.y);
      putVec(request, MoveRequest.up, up.x, up.y);
      putGait(request, MoveRequest.gait, gait);
      return core.moveBody(...filterArgs, index);
    },
    HIT_RECORD,
    bodyContactAt,
  );
  const { reply } = views();
  const moved = vecAt(reply, MoveReply.moved);
  const { hits, ground, wall, ceiling } = contactsOf(list, reply, MoveReply.contacts);
  return { dx: moved.x, dy: moved.y, hits, ground, wall, ceiling };
}

/** @internal */
export function push<T>(state: State<Body<T>>, body: unknown, shift: Vec, options: unknown): PushResult<T> {
  const caller = 'world.push';
  const fields = checkOptions(caller, options);
  const { rotation = 0 } = fields;
  const turn = checkCoordinate(caller, 'rotation', rotation);
  const up = checkUp(caller, fields);
  return runPush(
    new Search(caller, state, fields),
    (...filterArgs) => {
      const index = liveIndex(caller, body, state);
      const { request } = views();
      putVec(request, PushRequest.shift, shift.x, shift.y);
      putVec(request, PushRequest.up, up.x, up.y);
      request[PushRequest.rotation] = turn;
      return core.pushBody(...filterArgs, index);
    },
    core.undoPush,
  );
}

/** @internal */
export function separate<T>(state: State<Body<T>>, body: unknown, options: unknown): Vec & { isStuck?: true } {
  const caller = 'world.separate';
  const search = new Search(caller, state, options);
  const maxDistance = checkMaxDistance(caller, checkOptions(caller, options));
  search.bodies((...filterArgs) => core.separateBody(...filterArgs, liveIndex(caller, body, state), maxDistance));
  const { reply } = views();
  const moved = vecAt(reply, SeparateReply.moved);
  return reply[SeparateReply.isStuck] === 0 ? moved : { ...moved, isStuck: true };
}
