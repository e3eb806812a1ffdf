import { checkBetween, checkBoolean, checkOptions } from '../../runtime/check.js';
import { bodyIndexIn, SERIAL } from '../../shared/world/body.js';
import { setPoses } from '../../shared/world/poses.js';
import { type FilterOf, Search } from '../../shared/world/search.js';
import { STATE, worldHandle } from '../../shared/world/state.js';
import { WorldBase } from '../../shared/world/world.js';
import { BodyHitRecord, Overlay } from '../abi.generated.js';
import type { Context, LibraryContext } from '../canvas.js';
import { call, takeList, views } from '../channel.js';
import { checkPoint } from '../check.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import { checkMotion, impactFrom, type Motion, type Ray, type RayHit, type SweepHit } from '../query/casts.js';
import { stageOne } from '../shape/operands.js';
import { checkContext, playSteps } from '../shape/path.js';
import type { Placed, Vec } from '../types.js';
import { Body } from './body.js';
import {
  checkShift,
  move,
  type MoveOptions,
  type MoveResult,
  push,
  type PushOptions,
  type PushResult,
  separate,
} from './character.js';
import { contactAt, HIT_RECORD } from './hits.js';
import { type BodyOptions, BOUNDS, BROAD_PHASES, type WorldDrawOptions, type WorldOptions } from './options.js';
import { castRay, castRays, type RayHits } from './rays.js';
import type { Detection } from './results.js';

/**
 * Which bodies a query looks at.
 * @example
 * const enemies: Filter = { collidesWith: ENEMY, exclude: player };
 */
export type Filter<T = unknown> = FilterOf<Body<T>>;

/** The layers of `world.draw`, in drawing order. */
const OVERLAYS = { index: Overlay.index, bounds: Overlay.bounds, shapes: Overlay.shapes, contacts: Overlay.contacts };
const COLUMNS = ['x', 'y', 'rotation'].map((name): [string, number] => [name, 1]);
const CORE = {
  createWorld: core.createWorld,
  removeBody: core.removeBody,
  setPoses: core.setPoses,
  detectPairs: core.detectPairs,
};

/**
 * Many shapes: which of them overlap, what is at a place, and how far one can move. It has no size to set, and nothing
 * to update: every answer is about the bodies as they are now.
 * @example
 * const world = new World();
 * for (const x of [40, 50, 90]) world.add(circle(0, 0, 8), { x });
 * for (const [a, b] of world.detect().entered) console.log(a.index, 'hit', b.index);
 */
export class World<T = unknown> extends WorldBase<Body<T>, Detection<T>> {
  constructor(options?: WorldOptions) {
    super(runtime, CORE, options, BROAD_PHASES, BOUNDS);
  }

  /**
   * Adds a body. Its pose applies on top of the shape, so `add(circle(100, 100, 5)).x` is 0.
   * @example
   * const bullet = world.add(circle(0, 0, 2), { x, y, isFast: true, category: BULLET, collidesWith: ENEMY });
   */
  add(shape: Placed, options?: BodyOptions<T>): Body<T> {
    return new Body(this[STATE], shape, options);
  }

  /**
   * Moves many bodies at once. Each list is indexed by `body.index`; a short one sets the first bodies, and unused
   * indices are skipped. If a number is invalid, this throws and no body moves.
   * @example
   * world.setPoses({ x: xs, y: ys });
   */
  setPoses(poses: { [Key in 'x' | 'y' | 'rotation']?: ArrayLike<number> | undefined }): void {
    setPoses(this[STATE], poses, COLUMNS);
  }

  /**
   * The bodies that overlap the shape, in order of index.
   * @example
   * for (const body of world.query(circle(bomb.x, bomb.y, 60), { collidesWith: ENEMY })) world.remove(body);
   */
  query(shape: Placed, filter?: Filter<T>): Body<T>[] {
    return new Search('world.query', this[STATE], filter).withShape(stageOne, shape).bodies(core.queryBodies);
  }

  /**
   * The bodies that contain the point, the last added first.
   * @example
   * const [clicked] = world.pick(event.offsetX, event.offsetY);
   */
  pick(x: number, y: number, filter?: Filter<T>): Body<T>[] {
    const caller = 'world.pick';
    checkPoint(caller, x, y);
    const found = new Search(caller, this[STATE], filter).bodies((...filterArgs) =>
      core.pickBodies(...filterArgs, x, y),
    );
    return found.sort((a, b) => b[SERIAL] - a[SERIAL]);
  }

  /**
   * The body whose shape is nearest to the point, or null.
   * @example
   * const hovered = world.nearest(mouse.x, mouse.y, { maxDistance: 20 })?.body;
   */
  nearest(
    x: number,
    y: number,
    options?: Filter<T> & { maxDistance?: number | undefined },
  ): { body: Body<T>; distance: number } | null {
    const caller = 'world.nearest';
    checkPoint(caller, x, y);
    const { maxDistance = Infinity } = checkOptions(caller, options);
    const limit = checkBetween(caller, 'maxDistance', maxDistance, 0, Infinity);
    const hits = new Search(caller, this[STATE], options).hits(
      (...filterArgs) => core.findNearestBody(...filterArgs, x, y, limit),
      HIT_RECORD,
      (body, list, at) => ({ body, distance: list[at + BodyHitRecord.time] }),
    );
    return hits.at(0) ?? null;
  }

  /**
   * Where a ray first meets a body, or null.
   * @example
   * const seen = world.raycast({ origin: guard, direction: { x: 1, y: 0 } }, { exclude: guard })?.body;
   */
  raycast(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> }) | null {
    return castRay('world.raycast', this[STATE], ray, filter, false).at(0) ?? null;
  }

  /** Where a ray first meets each body that it hits, the nearest first. */
  raycastAll(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> })[] {
    return castRay('world.raycastAll', this[STATE], ray, filter, true);
  }

  /**
   * The first hit of each of many rays, as for lighting or sight. `rays` has x, y, dx and dy for each.
   * @example
   * const { distances, indices } = world.raycastMany([x, y, 1, 0, x, y, 0, 1], { maxDistance: 300 });
   */
  raycastMany(
    rays: ArrayLike<number>,
    options?: Filter<T> & { minDistance?: number | undefined; maxDistance?: number | undefined },
  ): RayHits {
    return castRays(this[STATE], rays, options);
  }

  /**
   * When and where a pair of the last `detect()` first met, if one of the two is fast. Otherwise null. The time is a
   * fraction of that frame, and the normal points out of b.
   * @example
   * for (const [a, b] of world.detect().entered) console.log(world.impact(a, b)?.point);
   */
  impact(a: Body<T>, b: Body<T>): { time: number; point: Vec; normal: Vec } | null {
    const caller = 'world.impact';
    const state = this[STATE];
    // A removed body keeps its index until the next detect(), if it was in a pair.
    const [first, second] = Object.entries({ a, b }).map(([name, body]) =>
      bodyIndexIn(caller, name, body, state) >= 0 || state.removed.get(body.index)?.[SERIAL] === body[SERIAL]
        ? body.index
        : -1,
    );
    return call(caller, core.findImpact, state.ref.handle, first, second) === 0 ? null : impactFrom(views().reply);
  }

  /**
   * The first body that a moving shape would overlap, or null. Nothing is moved.
   * @example
   * const isOnGround = world.sweep(player, { dx: 0, dy: 1 }, { collidesWith: GROUND }) !== null;
   */
  sweep(shape: Placed, motion: Motion, filter?: Filter<T>): (SweepHit & { body: Body<T> }) | null {
    const caller = 'world.sweep';
    const { dx, dy, rotation } = checkMotion(caller, 'motion', motion);
    const hits = new Search(caller, this[STATE], filter).withShape(stageOne, shape).hits(
      (...filterArgs) => core.sweepOperandAtBodies(...filterArgs, dx, dy, rotation),
      HIT_RECORD,
      (body, list, at) => ({ body, time: list[at + BodyHitRecord.time], ...contactAt(list, at) }),
    );
    return hits.at(0) ?? null;
  }

  /**
   * Moves a body as far as it can, sliding along what it meets. With `stepHeight`, `snap` or `maxSlope` it walks: it
   * climbs steps, keeps to the ground, and stands still on slopes.
   * @example
   * const { ground } = world.move(player, vx * dt, vy * dt, { stepHeight: 4, snap: 4 });
   * if (ground) vy = 0;
   */
  move(body: Body<T>, dx: number, dy: number, options?: MoveOptions<T>): MoveResult<T> {
    return move(this[STATE], body, checkShift('world.move', dx, dy), options);
  }

  /**
   * Moves a platform, a door or a crusher the whole way. It carries the bodies that stand on it, and pushes those in its
   * way, unless they are static.
   * @example
   * for (const body of world.push(player, 0, 2).crushed) world.remove(body);
   */
  push(body: Body<T>, dx: number, dy: number, options?: PushOptions<T>): PushResult<T> {
    return push(this[STATE], body, checkShift('world.push', dx, dy), options);
  }

  /**
   * Pushes a body out of everything that it overlaps, but never through anything else, and returns how far it was moved.
   * With no way out within `maxDistance`, the body stays, and the result has `isStuck`.
   * @example
   * if (world.separate(player, { maxDistance: 8 }).isStuck) world.remove(player);
   */
  separate(body: Body<T>, options?: Filter<T> & { maxDistance?: number | undefined }): Vec & { isStuck?: true } {
    return separate(this[STATE], body, options);
  }

  /**
   * A view for debugging, stroked in the context's style and transform.
   * @example
   * ctx.strokeStyle = 'gray';
   * world.draw(ctx, { shapes: false, index: true });
   */
  draw(ctx: Context | LibraryContext, options?: WorldDrawOptions): void {
    const caller = 'world.draw';
    checkContext(caller, ctx);
    const fields = checkOptions(caller, options);
    const shown = Object.entries(OVERLAYS).filter(([key]) => {
      const { [key]: value = key === 'shapes' } = fields;
      return checkBoolean(caller, key, value);
    });
    worldHandle(caller, this[STATE]);
    for (const [, overlay] of shown) {
      const handle = worldHandle(caller, this[STATE]);
      playSteps(ctx, takeList(call(caller, () => core.listOverlay(handle, overlay))), false, true);
    }
  }
}
