import { checkCoordinate, checkOptions, notACoordinate } from '../../runtime/check.js';
import { HELD } from '../handle.js';
import { call, views } from '../instance.js';
import { stagedHandle, stageOne } from '../shape/operands.js';
import type { Placed } from '../types.js';
import { MAX_COORDINATE } from '../../runtime/limits.js';
import { AT, checkNoTransform, checkNotWithin, checkWritable, DETACH, INDEX, Member, touch } from '../../shared/world/body.js';
import { checkSetting, readSettings, SETTING_KEYS, type Settings } from './options.js';
import { STATE, type State, worldHandle } from '../../shared/world/state.js';

// A body's position and rotation live in the module, in a Body of cpp/2d/world/body.hpp. Setting one is a store.

const POSE_KEYS = ['x', 'y', 'rotation'] as const;
/** In words. */
const NEXT_TOUCHED = 6;

const REST = Symbol('hitmask rest');

interface Rest {
  shape: Placed;
  settings: Readonly<Settings>;
  /** Once it is removed. */
  lastPose?: number[];
}

function readPose(body: Body, field: number): number {
  const at = body[AT];
  return at === 0 ? (body[REST].lastPose?.[field] ?? 0) : views().numbers[at + field];
}

function refusePose(body: Body, field: number, value: unknown): never {
  const key = POSE_KEYS[field];
  checkWritable(`body.${key}`, body);
  throw notACoordinate(`body.${key}`, key, value);
}

// An engine boxes a number for each call that it does not inline, and is sure to inline only the tiniest functions. So a
// setter leaves its value here, and passes none.
const heldNumber = new Float64Array(1);
const heldOther: unknown[] = [];

function hold(value: unknown): void {
  (typeof value === 'number' ? (heldNumber as unknown as unknown[]) : heldOther)[0] = value;
}

function writeHeld(body: Body, field: number): void {
  if (heldOther.length > 0) refusePose(body, field, heldOther.pop());
  const at = body[AT];
  const value = heldNumber[0];
  if (at === 0 || !(Math.abs(value) <= MAX_COORDINATE)) refusePose(body, field, value);
  const { numbers } = views();
  if (numbers[at + field] === value) return;
  numbers[at + field] = value;
  touch(body, NEXT_TOUCHED);
}

/** Adds a body for an index of -1. Returns its index. */
function send(
  caller: string,
  handle: number,
  index: number,
  settings: Settings,
  takesShape: boolean,
  pose = [0, 0, 0],
): number {
  const { isStatic, isTrigger, isFast, category, collidesWith, interval, scaleX, scaleY, pivotX, pivotY } = settings;
  const flags = Number(isStatic) + 2 * Number(isTrigger) + 4 * Number(isFast) + 8 * Number(takesShape);
  const [x, y, rotation] = pose;
  return call(caller, (core) =>
    core.shapeBody(
      handle,
      index,
      flags,
      category | 0,
      collidesWith | 0,
      interval,
      x,
      y,
      rotation,
      scaleX,
      scaleY,
      pivotX,
      pivotY,
    ),
  );
}

/**
 * A shape in a world, under a pose of its own. Make it with `world.add`. It fits wherever a placed shape does, and a
 * change to any field shows in the next query. A removed body can still be read, and throws if written.
 * @example
 * const player: Body = world.add(capsule(0, -12, 0, 12, 8), { x: 100, y: 50 });
 * player.x += 2;
 */
export class Body<T = unknown> extends Member<T> {
  /** @internal */
  readonly [REST]: Rest;
  /** @internal */
  [HELD]: number;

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
          return this[REST].settings[key];
        },
        set(this: Body, value: unknown) {
          checkWritable(caller, this);
          const rest = this[REST];
          if (value === rest.settings[key]) return;
          const settings = { ...rest.settings, [key]: checkSetting(caller, key, value) };
          send(caller, this[STATE].link.handle, this[INDEX], settings, false);
          rest.settings = settings;
        },
      });
    }
  }

  /** @internal */
  constructor(state: State<Body<T>>, shape: Placed, options: unknown) {
    const caller = 'world.add';
    const fields = checkOptions(caller, options);
    checkNoTransform(fields, 'a');
    const pose = POSE_KEYS.map((key) => {
      const { [key]: value = 0 } = fields;
      return checkCoordinate(caller, key, value);
    });
    const rest = { shape, settings: readSettings(caller, fields) };
    const data = fields.data as T;
    stageOne(caller, 'shape', shape);
    const index = send(caller, worldHandle(caller, state), -1, rest.settings, true, pose);
    super(state, index, data);
    this[REST] = rest;
    this[HELD] = stagedHandle() | 0 || -1;
  }

  get x(): number {
    return readPose(this, 0);
  }
  set x(value: number) {
    hold(value);
    writeHeld(this, 0);
  }

  get y(): number {
    return readPose(this, 1);
  }
  set y(value: number) {
    hold(value);
    writeHeld(this, 1);
  }

  get rotation(): number {
    return readPose(this, 2);
  }
  set rotation(value: number) {
    hold(value);
    writeHeld(this, 2);
  }

  /** Poses within it are read when it is set. Edits to a mask and to a compound's joints show later too. */
  get shape(): Placed {
    return this[REST].shape;
  }
  set shape(shape: Placed) {
    const caller = 'body.shape';
    checkWritable(caller, this);
    checkNotWithin(this, shape);
    stageOne(caller, 'shape', shape);
    // Again, since a getter of the shape's may have removed it.
    checkWritable(caller, this);
    send(caller, this[STATE].link.handle, this[INDEX], this[REST].settings, true);
    this[REST].shape = shape;
    this[HELD] = stagedHandle() | 0 || -1;
  }

  /** @internal */
  override [DETACH](): void {
    this[REST].lastPose = [this.x, this.y, this.rotation];
    this[HELD] = 0;
    super[DETACH]();
  }
}
