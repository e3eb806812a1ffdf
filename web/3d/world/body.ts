import { checkBoolean, checkOptions } from '../../runtime/check.js';
import { BodyBase, checkNoTransform, checkNotWithin, checkWritable, DETACH, INDEX } from '../../shared/world/body.js';
import { ALL_CATEGORIES, checkBits } from '../../shared/world/search.js';
import { type State, STATE, worldHandle } from '../../shared/world/state.js';
import { BodyRecord, BodyRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { stageOne } from '../shape/operands.js';
import { checkQuaternion, checkScale, checkVec, putVec } from '../shape/vectors.js';
import type { Placed, Pose, Quaternion, QuaternionLike, Vec3, Vec3Like } from '../types.js';
import { LiveQuaternion, LiveVec, saveLastPose, write } from './live-pose.js';

const LOCAL = Symbol('hitmask local');

/**
 * A new body's pose and settings. Each is a field of the body afterwards.
 * @example
 * const floor: BodyOptions<string> = { position: [0, -1, 0], isStatic: true, data: 'floor' };
 */
export interface BodyOptions<T = unknown> extends Pose {
  /** Two static bodies are never a pair. One may still be moved. */
  isStatic?: boolean | undefined;
  /** A trigger's overlaps are reported, but it never blocks `move` or `separate`. */
  isTrigger?: boolean | undefined;
  /** A disabled body is in no pair or query, and costs no time. By default true. */
  isEnabled?: boolean | undefined;
  /** A 32-bit mask of the categories that the body belongs to. By default 1. */
  category?: number | undefined;
  /** A mask of the categories that the body collides with, by default all. Both bodies must accept each other. */
  collidesWith?: number | undefined;
  data?: T;
}

interface Settings {
  shape: Placed;
  scale: Readonly<Vec3>;
  isStatic: boolean;
  isTrigger: boolean;
  isEnabled: boolean;
  category: number;
  collidesWith: number;
}

/** The part of a body's state that is kept in JavaScript. The two live views are made on first use. */
interface LocalState {
  settings: Settings;
  position?: LiveVec;
  quaternion?: LiveQuaternion;
}

/** Writes the settings into the request buffer for the next call, and returns the buffer. */
function requestSettings({ scale, isStatic, isTrigger, isEnabled, category, collidesWith }: Settings): Float64Array {
  const { request } = views();
  putVec(request, BodyRequest.scale, scale);
  request[BodyRequest.category] = category >>> 0;
  request[BodyRequest.collidesWith] = collidesWith >>> 0;
  request[BodyRequest.isStatic] = Number(isStatic);
  request[BodyRequest.isTrigger] = Number(isTrigger);
  request[BodyRequest.isEnabled] = Number(isEnabled);
  return request;
}

function change<Key extends keyof Settings>(
  body: Body,
  key: Key,
  value: unknown,
  check: (caller: string, name: string, value: unknown) => Settings[Key],
): void {
  const caller = `body.${key}`;
  checkWritable(caller, body);
  const settings = { ...body[LOCAL].settings, [key]: check(caller, key, value) };
  if (key === 'shape') stageOne(caller, key, value);
  // Checked again, since a getter on the value may have removed the body.
  checkWritable(caller, body);
  const [handle, index] = [worldHandle(caller, body[STATE]), body[INDEX]];
  requestSettings(settings);
  call(caller, () => core.changeBody(handle, index, key === 'shape'));
  body[LOCAL].settings = settings;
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
export class Body<T = unknown> extends BodyBase<T> {
  /** @internal */
  readonly [LOCAL]: LocalState;

  /** @internal */
  constructor(state: State<Body<T>>, shape: Placed, options: unknown) {
    const caller = 'world.add';
    const fields = checkOptions(caller, options);
    const {
      position = [0, 0, 0],
      quaternion,
      scale,
      isStatic = false,
      isTrigger = false,
      isEnabled = true,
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
      isTrigger: checkBoolean(caller, 'isTrigger', isTrigger),
      isEnabled: checkBoolean(caller, 'isEnabled', isEnabled),
      category: checkBits(caller, 'category', category),
      collidesWith: checkBits(caller, 'collidesWith', collidesWith),
    };
    stageOne(caller, 'shape', shape);
    const handle = worldHandle(caller, state);
    const request = requestSettings(settings);
    putVec(request, BodyRequest.position, at);
    putVec(request, BodyRequest.quaternion, turn);
    request[BodyRequest.quaternion + 3] = turn.w;
    super(
      state,
      call(caller, () => core.addBody(handle)),
      data as T,
    );
    this[LOCAL] = { settings };
  }

  /** A live view of the body's position. Assign a whole vector, or write its fields. */
  get position(): Vec3 {
    return (this[LOCAL].position ??= new LiveVec(this, BodyRecord.position));
  }
  set position(value: Vec3Like) {
    const { x, y, z } = checkVec('body.position', 'position', value);
    write(this, BodyRecord.position, x);
    write(this, BodyRecord.position + 1, y);
    write(this, BodyRecord.position + 2, z);
  }

  /** A live view of the body's rotation. Assign a whole quaternion, or write its fields. */
  get quaternion(): Quaternion {
    return (this[LOCAL].quaternion ??= new LiveQuaternion(this, BodyRecord.turn));
  }
  set quaternion(value: QuaternionLike) {
    const { x, y, z, w } = checkQuaternion('body.quaternion', 'quaternion', value);
    write(this, BodyRecord.turn, x);
    write(this, BodyRecord.turn + 1, y);
    write(this, BodyRecord.turn + 2, z);
    write(this, BodyRecord.turn + 3, w);
  }

  /** The body's scale. The returned object is frozen, so assign a whole new value to change it. */
  get scale(): Readonly<Vec3> {
    return this[LOCAL].settings.scale;
  }
  set scale(value: number | Vec3Like) {
    change(this, 'scale', value, frozenScale);
  }

  /** The body's shape. Poses within it are read when it is set. A later `compound.setPose` takes effect too. */
  get shape(): Placed {
    return this[LOCAL].settings.shape;
  }
  set shape(value: Placed) {
    checkNotWithin(this, value);
    change(this, 'shape', value, () => value);
  }

  get isStatic(): boolean {
    return this[LOCAL].settings.isStatic;
  }
  set isStatic(value: boolean) {
    change(this, 'isStatic', value, checkBoolean);
  }

  get isTrigger(): boolean {
    return this[LOCAL].settings.isTrigger;
  }
  set isTrigger(value: boolean) {
    change(this, 'isTrigger', value, checkBoolean);
  }

  get isEnabled(): boolean {
    return this[LOCAL].settings.isEnabled;
  }
  set isEnabled(value: boolean) {
    change(this, 'isEnabled', value, checkBoolean);
  }

  get category(): number {
    return this[LOCAL].settings.category;
  }
  set category(value: number) {
    change(this, 'category', value, checkBits);
  }

  get collidesWith(): number {
    return this[LOCAL].settings.collidesWith;
  }
  set collidesWith(value: number) {
    change(this, 'collidesWith', value, checkBits);
  }

  /** @internal */
  override [DETACH](): void {
    saveLastPose(this);
    super[DETACH]();
  }
}
