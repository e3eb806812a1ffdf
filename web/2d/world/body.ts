import { checkCoordinate, checkOptions, notACoordinate } from '../../runtime/check.js';
import { MAX_COORDINATE } from '../../runtime/limits.js';
import {
  BodyBase,
  checkNoTransform,
  checkNotWithin,
  checkWritable,
  DETACH,
  INDEX,
  markDirty,
  RECORD_OFFSET,
} from '../../shared/world/body.js';
import { type State, STATE, worldHandle } from '../../shared/world/state.js';
import { BodyRecord, BodyRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { SHAPE_HANDLE } from '../handle.js';
import { putVec } from '../messages.js';
import { stagedHandle, stageOne } from '../shape/operands.js';
import type { Placed } from '../types.js';
import { checkSetting, readSettings, SETTING_KEYS, type Settings } from './options.js';

// A body's position and rotation live in the module's memory, in a Body struct, so setting one is a single store.

/** The names of the pose's fields, by their offsets in that struct. */
const POSE_KEYS: Record<number, 'x' | 'y' | 'rotation'> = {
  [BodyRecord.position]: 'x',
  [BodyRecord.position + 1]: 'y',
  [BodyRecord.rotation]: 'rotation',
};

const LOCAL = Symbol('hitmask local');

/** The part of a body's state that is kept in JavaScript. */
interface LocalState {
  shape: Placed;
  settings: Readonly<Settings>;
  /** The pose that the body had when it was removed. */
  lastPose?: Record<'x' | 'y' | 'rotation', number>;
}

function readPose(body: Body, field: number): number {
  const at = body[RECORD_OFFSET];
  return at === 0 ? (body[LOCAL].lastPose?.[POSE_KEYS[field]] ?? 0) : views().numbers[at + field];
}

function throwPoseError(body: Body, field: number, value: unknown): never {
  const key = POSE_KEYS[field];
  checkWritable(`body.${key}`, body);
  throw notACoordinate(`body.${key}`, key, value);
}

// An engine boxes a number for each call that it does not inline, and is sure to inline only the tiniest functions. So
// a pose setter stashes its value here for writeStashed(), instead of passing it as an argument.
const stashedNumber = new Float64Array(1);
const stashedOther: unknown[] = [];

function stash(value: unknown): void {
  (typeof value === 'number' ? (stashedNumber as unknown as unknown[]) : stashedOther)[0] = value;
}

function writeStashed(body: Body, field: number): void {
  if (stashedOther.length > 0) throwPoseError(body, field, stashedOther.pop());
  const at = body[RECORD_OFFSET];
  const value = stashedNumber[0];
  if (at === 0 || !(Math.abs(value) <= MAX_COORDINATE)) throwPoseError(body, field, value);
  const { numbers } = views();
  if (numbers[at + field] === value) return;
  numbers[at + field] = value;
  markDirty(body, BodyRecord.nextDirty);
}

/** Writes the settings into the request buffer for the next call, and returns the buffer. */
function requestSettings(settings: Settings): Float64Array {
  const { isStatic, isTrigger, isFast, category, collidesWith, interval, scaleX, scaleY, pivotX, pivotY } = settings;
  const { request } = views();
  putVec(request, BodyRequest.scale, scaleX, scaleY);
  putVec(request, BodyRequest.pivot, pivotX, pivotY);
  request[BodyRequest.category] = category >>> 0;
  request[BodyRequest.collidesWith] = collidesWith >>> 0;
  request[BodyRequest.interval] = interval;
  request[BodyRequest.isStatic] = Number(isStatic);
  request[BodyRequest.isTrigger] = Number(isTrigger);
  request[BodyRequest.isFast] = Number(isFast);
  return request;
}

/** Gives a body new settings, and if `takesShape`, the staged operand as its shape. */
function change(caller: string, body: Body, settings: Settings, takesShape: boolean): void {
  const [handle, index] = [body[STATE].ref.handle, body[INDEX]];
  requestSettings(settings);
  call(caller, () => core.changeBody(handle, index, takesShape));
}

/**
 * A shape in a world, under a pose of its own. Make it with `world.add`. It fits wherever a placed shape does, and a
 * change to any field shows in the next query. A removed body can still be read, and throws if written.
 * @example
 * const player: Body = world.add(capsule(0, -12, 0, 12, 8), { x: 100, y: 50 });
 * player.x += 2;
 */
export class Body<T = unknown> extends BodyBase<T> {
  /** @internal */
  readonly [LOCAL]: LocalState;
  /** @internal */
  [SHAPE_HANDLE]: number;

  declare scaleX: number;
  declare scaleY: number;
  declare pivotX: number;
  declare pivotY: number;
  declare isStatic: boolean;
  declare isTrigger: boolean;
  declare isFast: boolean;
  declare category: number;
  declare collidesWith: number;
  declare interval: number;

  static {
    for (const key of SETTING_KEYS) {
      const caller = `body.${key}`;
      Object.defineProperty(Body.prototype, key, {
        get(this: Body) {
          return this[LOCAL].settings[key];
        },
        set(this: Body, value: unknown) {
          checkWritable(caller, this);
          const local = this[LOCAL];
          if (value === local.settings[key]) return;
          const settings = { ...local.settings, [key]: checkSetting(caller, key, value) };
          change(caller, this, settings, false);
          local.settings = settings;
        },
      });
    }
  }

  /** @internal */
  constructor(state: State<Body<T>>, shape: Placed, options: unknown) {
    const caller = 'world.add';
    const fields = checkOptions(caller, options);
    checkNoTransform(fields, 'a');
    const { x = 0, y = 0, rotation = 0 } = fields;
    const position = { x: checkCoordinate(caller, 'x', x), y: checkCoordinate(caller, 'y', y) };
    const angle = checkCoordinate(caller, 'rotation', rotation);
    const local = { shape, settings: readSettings(caller, fields) };
    const data = fields.data as T;
    stageOne(caller, 'shape', shape);
    const handle = worldHandle(caller, state);
    const request = requestSettings(local.settings);
    putVec(request, BodyRequest.position, position.x, position.y);
    request[BodyRequest.rotation] = angle;
    const index = call(caller, () => core.addBody(handle));
    super(state, index, data);
    this[LOCAL] = local;
    this[SHAPE_HANDLE] = stagedHandle() | 0 || -1;
  }

  get x(): number {
    return readPose(this, BodyRecord.position);
  }
  set x(value: number) {
    stash(value);
    writeStashed(this, BodyRecord.position);
  }

  get y(): number {
    return readPose(this, BodyRecord.position + 1);
  }
  set y(value: number) {
    stash(value);
    writeStashed(this, BodyRecord.position + 1);
  }

  get rotation(): number {
    return readPose(this, BodyRecord.rotation);
  }
  set rotation(value: number) {
    stash(value);
    writeStashed(this, BodyRecord.rotation);
  }

  /** The body's shape. Poses within it are read when it is set. Later mask edits and `compound.setPose` take effect. */
  get shape(): Placed {
    return this[LOCAL].shape;
  }
  set shape(shape: Placed) {
    const caller = 'body.shape';
    checkWritable(caller, this);
    checkNotWithin(this, shape);
    stageOne(caller, 'shape', shape);
    // Checked again, since a getter on the shape may have removed the body.
    checkWritable(caller, this);
    change(caller, this, this[LOCAL].settings, true);
    this[LOCAL].shape = shape;
    this[SHAPE_HANDLE] = stagedHandle() | 0 || -1;
  }

  /** @internal */
  override [DETACH](): void {
    this[LOCAL].lastPose = { x: this.x, y: this.y, rotation: this.rotation };
    this[SHAPE_HANDLE] = 0;
    super[DETACH]();
  }
}
