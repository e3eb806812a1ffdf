import { checkCoordinate, checkObject, checkOptions } from '../../runtime/check.js';
import { BodyBase, checkNoTransform, checkNotWithin, checkWritable, DETACH, INDEX } from '../../shared/world/body.js';
import { type State, STATE, worldHandle } from '../../shared/world/state.js';
import { BodyRecord, BodyRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { SHAPE_HANDLE } from '../handle.js';
import { putVec } from '../messages.js';
import { POSE_KEYS, stagedHandle, stageOne } from '../shape/operands.js';
import type { Placed, Pose } from '../types.js';
import { checkSetting, readSettings, SETTING_KEYS, type Settings } from './options.js';
import { LAST_POSE, readPose, stashed, writeStashed } from './pose.js';

const SHAPE = Symbol('hitmask shape');
const SETTINGS = Symbol('hitmask settings');
const NO_POSE = [NaN, NaN, NaN];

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
  request[BodyRequest.isEnabled] = Number(settings.isEnabled);
  request[BodyRequest.isOneWay] = Number(settings.isOneWay);
  request[BodyRequest.isFast] = Number(isFast);
  return request;
}

/** Gives a body new settings, and if `takesShape`, the staged operand as its shape. */
function change(caller: string, body: Body, settings: Settings, takesShape: boolean): void {
  const { handle } = body[STATE].ref;
  const index = body[INDEX];
  requestSettings(settings);
  call(caller, core.changeBody, handle, index, takesShape);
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
  [SHAPE]: Placed;
  /** @internal */
  [SETTINGS]: Readonly<Settings>;
  /** @internal */
  [LAST_POSE]: readonly number[];
  /** @internal */
  [SHAPE_HANDLE]: number;

  declare scaleX: number;
  declare scaleY: number;
  declare pivotX: number;
  declare pivotY: number;
  declare isStatic: boolean;
  declare isTrigger: boolean;
  declare isEnabled: boolean;
  declare isOneWay: boolean;
  declare isFast: boolean;
  declare category: number;
  declare collidesWith: number;
  declare interval: number;

  static {
    for (const key of SETTING_KEYS) {
      const caller = `body.${key}`;
      Object.defineProperty(Body.prototype, key, {
        get(this: Body) {
          return this[SETTINGS][key];
        },
        set(this: Body, value: unknown) {
          checkWritable(caller, this);
          if (value === this[SETTINGS][key]) return;
          const settings = { ...this[SETTINGS], [key]: checkSetting(caller, key, value) };
          change(caller, this, settings, false);
          this[SETTINGS] = settings;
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
    const left = checkCoordinate(caller, 'x', x);
    const top = checkCoordinate(caller, 'y', y);
    const angle = checkCoordinate(caller, 'rotation', rotation);
    const settings = readSettings(caller, fields);
    const data = fields.data as T;
    stageOne(caller, 'shape', shape);
    const handle = worldHandle(caller, state);
    const request = requestSettings(settings);
    putVec(request, BodyRequest.position, left, top);
    request[BodyRequest.rotation] = angle;
    const index = call(caller, core.addBody, handle);
    super(state, index, data);
    this[SHAPE] = shape;
    this[SETTINGS] = settings;
    this[LAST_POSE] = NO_POSE;
    this[SHAPE_HANDLE] = stagedHandle() | 0 || -1;
  }

  get x(): number {
    return readPose(this, BodyRecord.position).value;
  }
  set x(value: number) {
    stashed.value = value;
    writeStashed(this, BodyRecord.position);
  }

  get y(): number {
    return readPose(this, BodyRecord.position + 1).value;
  }
  set y(value: number) {
    stashed.value = value;
    writeStashed(this, BodyRecord.position + 1);
  }

  get rotation(): number {
    return readPose(this, BodyRecord.rotation).value;
  }
  set rotation(value: number) {
    stashed.value = value;
    writeStashed(this, BodyRecord.rotation);
  }

  /** The body's shape. Poses within it are read when it is set. Later mask edits and `compound.setPose` take effect. */
  get shape(): Placed {
    return this[SHAPE];
  }
  set shape(shape: Placed) {
    const caller = 'body.shape';
    checkWritable(caller, this);
    checkNotWithin(this, shape);
    stageOne(caller, 'shape', shape);
    // Checked again, since a getter on the shape may have removed the body.
    checkWritable(caller, this);
    change(caller, this, this[SETTINGS], true);
    this[SHAPE] = shape;
    this[SHAPE_HANDLE] = stagedHandle() | 0 || -1;
  }

  /**
   * Sets the fields that the pose has. A fast body is not swept along this jump, but from its end.
   * @example
   * player.teleport({ x: 40, y: 50 });
   */
  teleport(pose: Pose): void {
    const caller = 'body.teleport';
    const fields = checkObject(caller, 'pose', pose);
    const [x, y, rotation, scaleX, scaleY, pivotX, pivotY] = POSE_KEYS.map((key) => {
      const { [key]: value = this[key] } = fields;
      return checkCoordinate(caller, `pose.${key}`, value);
    });
    checkWritable(caller, this);
    const settings = { ...this[SETTINGS], scaleX, scaleY, pivotX, pivotY };
    // A sweep starts where the body was when it became fast.
    change(caller, this, { ...settings, isFast: false }, false);
    Object.assign(this, { x, y, rotation, [SETTINGS]: settings });
    if (settings.isFast) change(caller, this, settings, false);
  }

  /** @internal */
  override [DETACH](): void {
    this[LAST_POSE] = [this.x, this.y, this.rotation];
    this[SHAPE_HANDLE] = 0;
    super[DETACH]();
  }
}
