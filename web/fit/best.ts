import { checkChoice, checkOptions, isList, wrongType, wrongValue } from '../check.js';
import type { Capsule, Circle, Rect } from '../geometry.js';
import { area } from '../queries/measure.js';
import { type FitSource, listFit, shapeFrom, solidOf } from './source.js';

/** Simplest first, which settles ties. */
const NAMES = ['circle', 'rect', 'oriented-rect', 'capsule'] as const;
const FITS = ['welzl', 'rect', 'calipers', 'capsule'] as const;

export interface FitCandidate {
  name: (typeof NAMES)[number];
  shape: Circle | Rect | Capsule;
  area: number;
  /** The source's area over this one's. 1 if neither has any. */
  fill: number;
}

export interface BestFit extends FitCandidate {
  /** All that were tried, the least in area first. */
  candidates: FitCandidate[];
}

/**
 * The least in area of the smallest circle, rect, oriented rect and capsule, or of those named in `among`. Null for
 * an empty source.
 * @example
 * const best = fitBest(shipMask, { among: ['circle', 'rect'] });
 * console.log(best?.name, best?.fill);
 */
export function fitBest(
  source: FitSource,
  options?: { among?: readonly FitCandidate['name'][] | undefined },
): BestFit | null {
  const caller = 'fitBest';
  const { among = NAMES } = checkOptions(caller, options);
  if (!isList(among)) throw wrongType(caller, 'among', 'an array of names', among);
  if (among.length === 0) throw wrongValue(caller, 'among', 'at least one name', among);
  const wanted = new Set<number>();
  for (let i = 0; i < among.length; i++) wanted.add(checkChoice(caller, `among[${i}]`, among[i] ?? null, NAMES));

  const solid = solidOf(caller, source);
  const candidates: FitCandidate[] = [];
  let filled;
  for (const index of [...wanted].sort()) {
    const shape = shapeFrom(listFit(caller, solid, FITS[index])) as Circle | Rect | Capsule | null;
    if (!shape) return null;
    filled ??= area(solid);
    const own = area(shape);
    const candidate = { name: NAMES[index], shape, area: own, fill: own > 0 ? Math.min(1, filled / own) : 1 };
    const larger = candidates.findIndex((other) => own < other.area * (1 - 1e-13));
    candidates.splice(larger < 0 ? candidates.length : larger, 0, candidate);
  }
  return { ...candidates[0], candidates };
}
