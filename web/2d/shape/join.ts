import { checkChoice, checkOptions, isObject } from '../../runtime/check.js';
import { call, takeList } from '../channel.js';
import * as core from '../core.generated.js';
import type { Pair } from '../types.js';
import { ringsFrom } from './points.js';
import { sendRings } from './prepared.js';

/**
 * How a polygon's rings are filled.
 * @example
 * const asOnCanvas: PolygonOptions = { fillRule: 'nonzero' };
 */
export interface PolygonOptions {
  /** Which points are inside, as `ctx.fill` takes it. By default 'evenodd'. */
  fillRule?: 'evenodd' | 'nonzero' | undefined;
}

const IS_NONZERO = { evenodd: false, nonzero: true };

/** @internal Whether the options ask for the nonzero rule. */
export function checkIsNonZero(caller: string, options: unknown): boolean {
  // `lists.map(polygon)` passes an index or a key, which is ignored. A bare rule, as `ctx.fill` takes it, is a mistake.
  if (!isObject(options) && options !== 'nonzero') return false;
  return checkChoice(caller, 'fillRule', checkOptions(caller, options).fillRule, IS_NONZERO);
}

/** @internal Rings that fill the union of the parts by the even-odd rule: the given ones if they do, or else its outline. */
export function joinParts(caller: string, parts: Pair[][][], isNonZero: boolean): Pair[][] {
  if (parts.length === 1 && !isNonZero) return parts[0];
  const separated = parts.flatMap((rings) => [...rings.filter((ring) => ring.length > 0), []]);
  const outline = takeList(
    call(caller, () => {
      sendRings(separated);
      return core.listJoinedParts(isNonZero);
    }),
  );
  return outline.length > 0 ? ringsFrom(outline) : parts.flat();
}
