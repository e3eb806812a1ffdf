import { checkBoolean, checkOptions } from '../../runtime/check.js';
import { checkNoTransform, checkNotWithin, checkWritable, DETACH, INDEX, Member } from '../../shared/world/body.js';
import { ALL_CATEGORIES, checkBits } from '../../shared/world/search.js';
import { STATE, type State, worldHandle } from '../../shared/world/state.js';
import { call, views } from '../instance.js';
import { keepPose, LiveQuaternion, LiveVec, QUATERNION, write } from './live-pose.js';
import { stageOne } from '../shape/operands.js';
import type { Placed, Pose, Quaternion, QuaternionLike, Vec3, Vec3Like } from '../types.js';
import { checkQuaternion, checkScale, checkVec } from '../shape/vectors.js';

const REST = Symbol('hitmask rest');

/**
 * A new body's pose and settings. Each is a field of the body afterwards.
 * @example
 * const floor: BodyOptions<string> = { position: [0, -1, 0], isStatic: true, data: 'floor' };
 */
export interface BodyOptions<T = unknown> extends Pose {
  /** Two static bodies are never a pair. One may still be moved. */
  isStatic?: boolean | undefined;
  /** A set of 32 bits: what it is. By default 1. */
  category?: number | undefined;
  /** The categories that it meets, by default all. Both bodies must accept each other. */
  collidesWith?: number | undefined;
  data?: T;
}

interface Settings {
  shape: Placed;
  scale: Readonly<Vec3>;
  isStatic: boolean;
  category: number;
  collidesWith: number;
}

interface Rest {
  settings: Settings;
  position?: LiveVec;
  quaternion?: LiveQuaternion;
}

/** Adds a body for an index of -1. Returns its index. */
function send(
  caller: string,
  state: State<unknown>,
  index: number,
  settings: Settings,
  takesShape: boolean,
  pose: number[] = [],
): number {
  const { scale, isStatic, category, collidesWith } = settings;
  return call(caller, (core) => {
    const { results } = views();
    results.set(pose);
    results.set([scale.x, scale.y, scale.z], 7);
    return core.shapeBody(
      worldHandle(caller, state),
      index,
      Number(takesShape),
      Number(isStatic),
      category | 0,
      collidesWith | 0,
    );
  });
}

function change<Key extends keyof Settings>(
  body: Body,
  key: Key,
  value: unknown,
  check: (caller: string, name: string, value: unknown) => Settings[Key],
): void {
  const caller = `body.${key}`;
  checkWritable(caller, body);
  const settings = { ...body[REST].settings, [key]: check(caller, key, value) };
  if (key === 'shape') stageOne(caller, key, value);
  // Again, since a getter of the value's may have removed it.
  checkWritable(caller, body);
  send(caller, body[STATE], body[INDEX], settings, key === 'shape');
  body[REST].settings = settings;
}

const frozenScale = (caller: string, name: string, value: unknown): Readonly<Vec3> =>
  Object.freeze(checkScale(caller, name, value));

/**
 * A shape in a world, under a pose of its own. Make it with `world.add`. It fits wherever a placed shape does, and a
 * change to any field shows in the next query. A removed body can still be read, and throws if written.
 * @example
 * const body: Body = world.add(ball, { position: [0, 5, 0] });
 * body.position.y -= 0.1;
 */
export class Body<T = unknown> extends Member<T> {
  /** @internal */
  readonly [REST]: Rest;

  /** @internal */
  constructor(state: State<Body<T>>, shape: Placed, options: unknown) {
    const caller = 'world.add';
    const fields = checkOptions(caller, options);
    const {
      position = [0, 0, 0],
      quaternion,
      scale,
      isStatic = false,
      category = 1,
      collidesWith = ALL_CATEGORIES,
      data,
    } = fields;
    checkNoTransform(fields, 'elements');
    const [at, turn] = [checkVec(caller, 'position', position), checkQuaternion(caller, 'quaternion', quaternion)];
    const settings = {
      shape,
      scale: frozenScale(caller, 'scale', scale),
      isStatic: checkBoolean(caller, 'isStatic', isStatic),
      category: checkBits(caller, 'category', category),
      collidesWith: checkBits(caller, 'collidesWith', collidesWith),
    };
    stageOne(caller, 'shape', shape);
    super(
      state,
      send(caller, state, -1, settings, true, [at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w]),
      data as T,
    );
    this[REST] = { settings };
  }

  /** Assign it whole, or write its fields. What this gives follows the body. */
  get position(): Vec3 {
    return (this[REST].position ??= new LiveVec(this, 0));
  }
  set position(value: Vec3Like) {
    const { x, y, z } = checkVec('body.position', 'position', value);
    write(this, 0, x);
    write(this, 1, y);
    write(this, 2, z);
  }

  /** The same. */
  get quaternion(): Quaternion {
    return (this[REST].quaternion ??= new LiveQuaternion(this, QUATERNION));
  }
  set quaternion(value: QuaternionLike) {
    const { x, y, z, w } = checkQuaternion('body.quaternion', 'quaternion', value);
    write(this, QUATERNION, x);
    write(this, QUATERNION + 1, y);
    write(this, QUATERNION + 2, z);
    write(this, QUATERNION + 3, w);
  }

  /** Assign it whole. */
  get scale(): Readonly<Vec3> {
    return this[REST].settings.scale;
  }
  set scale(value: number | Vec3Like) {
    change(this, 'scale', value, frozenScale);
  }

  /** Poses within it are read when it is set. Moves of a compound's joints show later too. */
  get shape(): Placed {
    return this[REST].settings.shape;
  }
  set shape(value: Placed) {
    checkNotWithin(this, value);
    change(this, 'shape', value, () => value);
  }

  get isStatic(): boolean {
    return this[REST].settings.isStatic;
  }
  set isStatic(value: boolean) {
    change(this, 'isStatic', value, checkBoolean);
  }

  get category(): number {
    return this[REST].settings.category;
  }
  set category(value: number) {
    change(this, 'category', value, checkBits);
  }

  get collidesWith(): number {
    return this[REST].settings.collidesWith;
  }
  set collidesWith(value: number) {
    change(this, 'collidesWith', value, checkBits);
  }

  /** @internal */
  override [DETACH](): void {
    keepPose(this);
    super[DETACH]();
  }
}
