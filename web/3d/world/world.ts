import type { PairsOf } from '../../shared/world/pairs.js';
import { setPoses } from '../../shared/world/poses.js';
import { type FilterOf, Search } from '../../shared/world/search.js';
import { type State, STATE } from '../../shared/world/state.js';
import { WorldBase } from '../../shared/world/world.js';
import { BodyHitRecord, Bounds, BroadPhase } from '../abi.generated.js';
import { views } from '../channel.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import {
  checkMotion,
  checkRay,
  type Motion,
  putMotion,
  type Ray,
  type RayHit,
  requestRay,
  type SweepHit,
} from '../query/casts.js';
import { stageOne } from '../shape/operands.js';
import type { Placed, Vec3 } from '../types.js';
import { Body, type BodyOptions } from './body.js';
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

type BroadPhaseName = 'auto' | 'none';
type BodyBounds = 'auto' | 'sphere' | 'box' | 'oriented-box' | 'capsule' | 'dop';

const BROAD_PHASES: Record<BroadPhaseName, BroadPhase> = { auto: BroadPhase.tree, none: BroadPhase.none };
const BOUNDS: Record<BodyBounds, Bounds> = {
  auto: Bounds.automatic,
  sphere: Bounds.sphere,
  box: Bounds.box,
  'oriented-box': Bounds.orientedBox,
  capsule: Bounds.capsule,
  dop: Bounds.dop,
};
const COLUMNS: [string, number][] = [
  ['positions', 3],
  ['quaternions', 4],
];
const CORE = {
  createWorld: core.createWorld,
  removeBody: core.removeBody,
  setPoses: core.setPoses,
  detectPairs: core.detectPairs,
};

/**
 * Pairs of bodies. Adding, removing and moving bodies while going through them is safe.
 * @example
 * const entered: Pairs = world.detect().entered;
 */
// An interface, unlike an alias, is a name that users' own declaration files can reach.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Pairs<T = unknown> extends PairsOf<Body<T>> {}

/**
 * The pairs that overlap, and those that began and ceased to since the previous `detect()`.
 * @example
 * const { length, entered, exited }: Detection = world.detect();
 */
export interface Detection<T = unknown> extends Pairs<T> {
  readonly entered: Pairs<T>;
  readonly exited: Pairs<T>;
}

/**
 * Which bodies a query looks at.
 * @example
 * const others: Filter = { exclude: world.add(ball) };
 */
export type Filter<T = unknown> = FilterOf<Body<T>>;

/**
 * The options of `new World`.
 * @example
 * const options: WorldOptions = { bounds: 'sphere', maxPairs: 10_000 };
 */
export interface WorldOptions {
  /** 'none' tests every pair. Both give the same pairs. */
  broadPhase?: BroadPhaseName | undefined;
  /** The bounding shape that is tried before the exact test. */
  bounds?: BodyBounds | undefined;
  /** `detect()` throws rather than list more pairs than this. By default 2^24. */
  maxPairs?: number | undefined;
}

function castRay<T>(
  caller: string,
  state: State<Body<T>>,
  ray: unknown,
  filter: unknown,
  wantsAll: boolean,
): (RayHit & { body: Body<T> })[] {
  const checked = checkRay(caller, ray);
  return new Search(caller, state, filter).hits(
    (...filterArgs) => {
      requestRay(checked);
      return core.castRayAtBodies(...filterArgs, wantsAll);
    },
    HIT_RECORD,
    (body, list, at) => ({ body, distance: list[at + BodyHitRecord.time], ...contactAt(list, at) }),
  );
}

/**
 * Many shapes: which of them overlap, and what a shape or a ray meets. It has no size to set, and nothing to update.
 * @example
 * const world = new World();
 * for (const shape of [crate, ball]) world.add(shape);
 * world.detect().length; // 1
 */
export class World<T = unknown> extends WorldBase<Body<T>, Detection<T>> {
  constructor(options?: WorldOptions) {
    super(runtime, CORE, options, BROAD_PHASES, BOUNDS);
  }

  /** Adds a body. Its pose applies on top of the shape. */
  add(shape: Placed, options?: BodyOptions<T>): Body<T> {
    return new Body(this[STATE], shape, options);
  }

  /**
   * Moves many bodies at once, with three position and four quaternion numbers for each, in order of `body.index`. A
   * short list sets the first bodies, and unused indices are skipped. If a number is invalid, no body moves.
   */
  setPoses(poses: { [Key in 'positions' | 'quaternions']?: ArrayLike<number> | undefined }): void {
    setPoses(this[STATE], poses, COLUMNS);
  }

  /** The bodies that overlap the shape, in order of index. */
  query(shape: Placed, filter?: Filter<T>): Body<T>[] {
    return new Search('world.query', this[STATE], filter).withShape(stageOne, shape).bodies(core.queryBodies);
  }

  /** Where a ray first meets a body, or null. */
  raycast(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> }) | null {
    return castRay('world.raycast', this[STATE], ray, filter, false).at(0) ?? null;
  }

  /** Where a ray first meets each body that it hits, the nearest first. */
  raycastAll(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> })[] {
    return castRay('world.raycastAll', this[STATE], ray, filter, true);
  }

  /** The first body that a moving shape would overlap, or null. Nothing is moved. */
  sweep(shape: Placed, motion: Motion, filter?: Filter<T>): (SweepHit & { body: Body<T> }) | null {
    const checked = checkMotion('world.sweep', 'motion', motion);
    const hits = new Search('world.sweep', this[STATE], filter).withShape(stageOne, shape).hits(
      (...filterArgs) => {
        putMotion(views().request, 0, checked);
        return core.sweepOperandAtBodies(...filterArgs);
      },
      HIT_RECORD,
      (body, list, at) => ({ body, time: list[at + BodyHitRecord.time], ...contactAt(list, at) }),
    );
    return hits.at(0) ?? null;
  }

  /**
   * Moves a body as far as it can, sliding along what it meets. With `stepHeight`, `snap` or `maxSlope` it walks: it
   * climbs steps, keeps to the ground, and stands still on slopes.
   * @example
   * const { ground } = world.move(hero, 0.1, -0.02, 0, { stepHeight: 0.3, snap: 0.3 });
   */
  move(body: Body<T>, dx: number, dy: number, dz: number, options?: MoveOptions<T>): MoveResult<T> {
    return move(this[STATE], body, checkShift('world.move', dx, dy, dz), options);
  }

  /**
   * Moves a platform, a door or a crusher the whole way. It carries the bodies that stand on it, and pushes those in its
   * way, unless they are static.
   * @example
   * for (const body of world.push(hero, 0, -0.1, 0).crushed) world.remove(body);
   */
  push(body: Body<T>, dx: number, dy: number, dz: number, options?: PushOptions<T>): PushResult<T> {
    return push(this[STATE], body, checkShift('world.push', dx, dy, dz), options);
  }

  /**
   * Pushes a body out of everything that it overlaps, but never through anything else, and returns how far it was moved.
   * With no way out within `maxDistance`, the body stays, and the result has `isStuck`.
   * @example
   * if (world.separate(hero, { maxDistance: 0.5 }).isStuck) world.remove(hero);
   */
  separate(body: Body<T>, options?: Filter<T> & { maxDistance?: number | undefined }): Vec3 & { isStuck?: true } {
    return separate(this[STATE], body, options);
  }
}
