import type { PairsOf } from '../../shared/world/pairs.js';
import { Population } from '../../shared/world/world.js';
import { setPoses } from '../../shared/world/poses.js';
import { type FilterOf, Search } from '../../shared/world/search.js';
import { STATE, type State } from '../../shared/world/state.js';
import { Body, type BodyOptions } from './body.js';
import { checkMotion, checkRay, type Motion, type Ray, type RayHit, type SweepHit, touchAt } from '../query/casts.js';
import { runtime } from '../instance.js';
import { stageOne } from '../shape/operands.js';
import type { Placed } from '../types.js';

const BROAD_PHASES = ['auto', 'none'] as const;
/** In the order of Bounds in cpp/3d/world/body.hpp. */
const BOUNDS = ['auto', 'sphere', 'box', 'oriented-box', 'capsule', 'dop'] as const;
const COLUMNS: [string, number][] = [
  ['positions', 3],
  ['quaternions', 4],
];
/** A time or a distance, a point and a normal. */
const HIT_SIZE = 7;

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
  broadPhase?: (typeof BROAD_PHASES)[number] | undefined;
  /** The bounding shape that is tried before the exact test. */
  bounds?: (typeof BOUNDS)[number] | undefined;
  /** `detect()` throws rather than list more pairs than this. By default 2^24. */
  maxPairs?: number | undefined;
}

function castRay<T>(
  caller: string,
  state: State<Body<T>>,
  ray: unknown,
  filter: unknown,
  wantsAll: number,
): (RayHit & { body: Body<T> })[] {
  const numbers = checkRay(caller, ray);
  return new Search(runtime, caller, state, filter).hits(
    (core, ...among) => core.castRayAtBodies(...among, ...numbers, wantsAll),
    HIT_SIZE,
    (body, list, at) => ({ body, distance: list[at], ...touchAt(list, at) }),
  );
}

/**
 * Many shapes: which of them overlap, and what a shape or a ray meets. It has no size to set, and nothing to update.
 * @example
 * const world = new World();
 * for (const shape of [crate, ball]) world.add(shape);
 * world.detect().length; // 1
 */
export class World<T = unknown> extends Population<Body<T>, Detection<T>> {
  constructor(options?: WorldOptions) {
    super(runtime, options, BROAD_PHASES, BOUNDS);
  }

  /** Adds a body. Its pose applies on top of the shape. */
  add(shape: Placed, options?: BodyOptions<T>): Body<T> {
    return new Body(this[STATE], shape, options);
  }

  /**
   * Moves many bodies at once, with three and four numbers for each, by `body.index`. A short list sets the first
   * bodies, and free indices are skipped. If a number is wrong, no body moves.
   */
  setPoses(poses: { [Key in 'positions' | 'quaternions']?: ArrayLike<number> | undefined }): void {
    setPoses(this[STATE], poses, COLUMNS);
  }

  /** The bodies that overlap the shape, by index. */
  query(shape: Placed, filter?: Filter<T>): Body<T>[] {
    return new Search(runtime, 'world.query', this[STATE], filter).withShape(stageOne, shape).hits(
      (core, ...among) => core.queryBodies(...among),
      HIT_SIZE,
      (body) => body,
    );
  }

  /** Where a ray first meets a body, or null. */
  raycast(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> }) | null {
    return castRay('world.raycast', this[STATE], ray, filter, 0).at(0) ?? null;
  }

  /** Where it first meets each body, the nearest first. */
  raycastAll(ray: Ray, filter?: Filter<T>): (RayHit & { body: Body<T> })[] {
    return castRay('world.raycastAll', this[STATE], ray, filter, 1);
  }

  /** The first body that a moving shape would overlap, or null. Nothing is moved. */
  sweep(shape: Placed, motion: Motion, filter?: Filter<T>): (SweepHit & { body: Body<T> }) | null {
    const numbers = checkMotion('world.sweep', 'motion', motion);
    const hits = new Search(runtime, 'world.sweep', this[STATE], filter).withShape(stageOne, shape).hits(
      (core, ...among) => core.castOperandAtBodies(...among, ...numbers),
      HIT_SIZE,
      (body, list, at) => ({ body, time: list[at], ...touchAt(list, at) }),
    );
    return hits.at(0) ?? null;
  }
}
