import { checkBetween, checkOptions, checkWhole } from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import { call, takeList } from '../channel.js';
import * as core from '../core.generated.js';
import { ringsFrom } from '../shape/points.js';
import type { Polygon } from '../types.js';

/**
 * How much simpler than the pixels an outline may be.
 * @example
 * const rough: OutlineOptions = { tolerance: 2, maxVertices: 16 };
 */
export interface OutlineOptions {
  /** How far, in units, the outline may stray from the pixels' edges. */
  tolerance?: number | undefined;
  /** The most vertices in all rings, at least 3. It overrules `tolerance`, and may drop small holes and islands. */
  maxVertices?: number | undefined;
}

export function outline(handle: number, options: unknown): Polygon | null {
  const caller = 'Mask.outline';
  const { tolerance = 0, maxVertices = Infinity } = checkOptions(caller, options);
  const allowed = checkBetween(caller, 'tolerance', tolerance, 0);
  const vertexLimit = maxVertices === Infinity ? maxVertices : checkWhole(caller, 'maxVertices', maxVertices, 3);
  const list = takeList(call(caller, () => core.listOutline(handle, allowed, Math.min(vertexLimit, MAX_VERTICES))));
  return list.length === 0 ? null : { kind: 'polygon', rings: ringsFrom(list) };
}
