import { withPart } from '../../shared/part.js';
import { BodyHitRecord } from '../abi.generated.js';
import { vecAt } from '../messages.js';
import type { Vec } from '../types.js';

export const HIT_RECORD = { size: BodyHitRecord.SIZE, body: BodyHitRecord.body };

/** Reads the contact of a BodyHitRecord. */
export function contactAt(list: Float64Array, at: number): { point: Vec; normal: Vec; part?: number } {
  const contact = { point: vecAt(list, at + BodyHitRecord.point), normal: vecAt(list, at + BodyHitRecord.normal) };
  return withPart(contact, list[at + BodyHitRecord.part]);
}

/** The same with its body. A spread would be slower. */
export function bodyContactAt<B>(
  body: B,
  list: Float64Array,
  at: number,
): { body: B; point: Vec; normal: Vec; part?: number } {
  const hit = { body, point: vecAt(list, at + BodyHitRecord.point), normal: vecAt(list, at + BodyHitRecord.normal) };
  return withPart(hit, list[at + BodyHitRecord.part]);
}
