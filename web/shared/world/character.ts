import { ContactFlags, FateRecord, GaitNumbers } from '../../runtime/abi.generated.js';
import { checkBetween, checkBoolean, type Fields } from '../../runtime/check.js';
import { bodyIndexIn } from './body.js';
import type { Query, Search } from './search.js';
import type { State } from './state.js';

// The parts of `move`, `push` and `separate` that 2D and 3D share.

/** The options that make `move` walk, in both 2D and 3D. */
export interface GaitOptions {
  /** The highest ledge or stair that the body climbs. */
  stepHeight?: number | undefined;
  /** A body that began on the ground, and is not moving up, follows ground that falls away by up to this much. */
  snap?: number | undefined;
  /** In radians, by default 60 degrees. Steeper ground is a wall. */
  maxSlope?: number | undefined;
}

/** The members of `MoveResult` that tell what the body met, in both 2D and 3D. */
export interface ContactsOf<Hit> {
  /** The surfaces that it slid along, was stopped by or stepped onto, earliest first. */
  hits: Hit[];
  /** What it stands on at the end. */
  ground: Hit | null;
  /** The last surface met that is too steep to stand on, and is not overhead. */
  wall: Hit | null;
  ceiling: Hit | null;
}

/** The members of `PushResult`, in both 2D and 3D. */
export interface PushResultOf<B> {
  /** The bodies that stood on it, and those that stood on them. */
  carried: B[];
  /** The other bodies that it moved. */
  pushed: B[];
  /** The bodies that could not give way. */
  crushed: B[];
}

/** @internal */
export interface Gait {
  walks: boolean;
  stepHeight: number;
  snap: number;
  /** -1 if it was not given. */
  maxSlope: number;
  dropsThrough: boolean;
}

/** @internal */
export function checkGait(caller: string, { stepHeight = 0, snap, maxSlope, dropThrough = false }: Fields): Gait {
  return {
    // A step height of 0 alone has always meant sliding.
    walks: stepHeight !== 0 || snap !== undefined || maxSlope !== undefined,
    stepHeight: checkBetween(caller, 'stepHeight', stepHeight, 0),
    snap: snap === undefined ? 0 : checkBetween(caller, 'snap', snap, 0),
    maxSlope: maxSlope === undefined ? -1 : checkBetween(caller, 'maxSlope, in radians,', maxSlope, 0, Math.PI / 2),
    dropsThrough: checkBoolean(caller, 'dropThrough', dropThrough),
  };
}

/** @internal Writes the gait into a MoveRequest, whose `gait` field is at that offset. */
export function putGait(request: Float64Array, at: number, gait: Gait): void {
  request[at + GaitNumbers.walks] = Number(gait.walks);
  request[at + GaitNumbers.stepHeight] = gait.stepHeight;
  request[at + GaitNumbers.snap] = gait.snap;
  request[at + GaitNumbers.maxSlope] = gait.maxSlope;
  request[at + GaitNumbers.dropsThrough] = Number(gait.dropsThrough);
}

/** @internal */
export function checkMaxDistance(caller: string, { maxDistance = Infinity }: Fields): number {
  return checkBetween(caller, 'maxDistance', maxDistance, 0, Infinity);
}

/** @internal */
export function liveIndex(caller: string, body: unknown, state: State<unknown>): number {
  const index = bodyIndexIn(caller, 'body', body, state);
  if (index < 0) throw new TypeError(`${caller}: body was removed from its world`);
  return index;
}

/** @internal Takes the ground, wall and ceiling off the end of a move's list. `at` is the offset of their flags. */
export function contactsOf<Hit>(hits: Hit[], reply: Float64Array, at: number): ContactsOf<Hit> {
  const take = (flag: number): Hit | null => (reply[at + flag] === 0 ? null : (hits.pop() as Hit));
  const ceiling = take(ContactFlags.ceiling);
  const wall = take(ContactFlags.wall);
  return { hits, ground: take(ContactFlags.ground), wall, ceiling };
}

/** @internal Runs a push. If that fails part of the way, `undo` puts the bodies back. */
export function runPush<B>(search: Search<B>, push: Query, undo: (handle: number) => number): PushResultOf<B> {
  const result: PushResultOf<B> = { carried: [], pushed: [], crushed: [] };
  const pushOrUndo: Query = (handle, ...filterArgs) => {
    try {
      return push(handle, ...filterArgs);
    } catch (thrown) {
      undo(handle);
      throw thrown;
    }
  };
  search.hits(pushOrUndo, { size: FateRecord.SIZE, body: FateRecord.body }, (body, list, at) => {
    if (list[at + FateRecord.isCarried] !== 0) result.carried.push(body);
    if (list[at + FateRecord.isPushed] !== 0) result.pushed.push(body);
    if (list[at + FateRecord.isCrushed] !== 0) result.crushed.push(body);
  });
  return result;
}
