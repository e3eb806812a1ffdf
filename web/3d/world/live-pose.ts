import { isCoordinate, notACoordinate } from '../../runtime/check.js';
import { attach } from '../../runtime/ref.js';
import { type BodyBase, checkWritable, markDirty, RECORD_OFFSET } from '../../shared/world/body.js';
import { BodyRecord } from '../abi.generated.js';
import { views } from '../channel.js';
import type { Quaternion, Vec3 } from '../types.js';

// A body's position and quaternion live in the module's memory, in a Body struct, so setting a field is a single store.

const BODY = Symbol('hitmask owner');
const FIRST = Symbol('hitmask first');
const LAST_POSE = Symbol('hitmask last pose');

type Posed = BodyBase & { [LAST_POSE]?: Float64Array };

/** Copies the record of a body that is about to be removed, so that its pose can still be read. */
export function saveLastPose(body: Posed): void {
  body[LAST_POSE] = views().numbers.slice(body[RECORD_OFFSET], body[RECORD_OFFSET] + BodyRecord.SIZE);
}

function read({ [BODY]: body, [FIRST]: first }: LiveVec, part: number): number {
  const at = body[RECORD_OFFSET];
  return at === 0 ? (body[LAST_POSE]?.[first + part] ?? 0) : views().numbers[at + first + part];
}

function throwPoseError(body: BodyBase, field: number, value: unknown): never {
  const axis = field - BodyRecord.position;
  const name = axis >= 0 && axis < 3 ? `position.${'xyz'[axis]}` : `quaternion.${'xyzw'[field - BodyRecord.turn]}`;
  checkWritable(`body.${name}`, body);
  throw notACoordinate(`body.${name}`, name, value);
}

export function write(body: BodyBase, field: number, value: unknown): void {
  const at = body[RECORD_OFFSET];
  if (at === 0 || !isCoordinate(value)) throwPoseError(body, field, value);
  const { numbers } = views();
  if (numbers[at + field] === value) return;
  numbers[at + field] = value;
  markDirty(body, BodyRecord.nextDirty);
}

/** A vector whose fields read and write a body's record in the module's memory. */
export class LiveVec {
  declare readonly [BODY]: Posed;
  declare readonly [FIRST]: number;

  constructor(body: BodyBase, first: number) {
    attach(this, BODY, body);
    attach(this, FIRST, first);
  }

  get x(): number {
    return read(this, 0);
  }
  set x(value: number) {
    write(this[BODY], this[FIRST], value);
  }
  get y(): number {
    return read(this, 1);
  }
  set y(value: number) {
    write(this[BODY], this[FIRST] + 1, value);
  }
  get z(): number {
    return read(this, 2);
  }
  set z(value: number) {
    write(this[BODY], this[FIRST] + 2, value);
  }

  toJSON(): Vec3 {
    return { x: this.x, y: this.y, z: this.z };
  }
}

export class LiveQuaternion extends LiveVec {
  get w(): number {
    return read(this, 3);
  }
  set w(value: number) {
    write(this[BODY], BodyRecord.turn + 3, value);
  }

  override toJSON(): Quaternion {
    return { ...super.toJSON(), w: this.w };
  }
}
