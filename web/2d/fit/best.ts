import { rankFits } from '../../shared/fit/ranking.js';
import { Fit } from '../abi.generated.js';
import { measureArea } from '../query/measure.js';
import type { Capsule, Circle, Rect } from '../types.js';
import { type FitSource, listFit, shapeFrom, solidOf } from './source.js';

const NAMES = ['circle', 'rect', 'oriented-rect', 'capsule'] as const;
const FITS = { circle: Fit.welzl, rect: Fit.rect, 'oriented-rect': Fit.calipers, capsule: Fit.capsule };

/**
 * One shape that `fitBest` tried.
 * @example
 * const runnerUp: FitCandidate | undefined = fitBest(shipMask)?.candidates[1];
 */
export interface FitCandidate {
  name: (typeof NAMES)[number];
  shape: Circle | Rect | Capsule;
  area: number;
  /** The source's area divided by this shape's. 1 if neither has any area. */
  fill: number;
}

/**
 * The candidate with the least area.
 * @example
 * const best: BestFit | null = fitBest(shipMask);
 */
export interface BestFit extends FitCandidate {
  /** Every candidate that was tried, smallest area first. */
  candidates: FitCandidate[];
}

/**
 * Fits a circle, a rect, an oriented rect and a capsule, or only those named in `among`, and returns the one with the
 * least area. Null for an empty source.
 * @example
 * const best = fitBest(shipMask, { among: ['circle', 'rect'] });
 * console.log(best?.name, best?.fill);
 */
export function fitBest(
  source: FitSource,
  options?: { among?: readonly FitCandidate['name'][] | undefined },
): BestFit | null {
  const solid = solidOf('fitBest', source);
  const fit = (name: FitCandidate['name']): FitCandidate['shape'] | null =>
    shapeFrom(listFit('fitBest', solid, FITS[name])) as FitCandidate['shape'] | null;
  return rankFits(solid, options, { names: NAMES, fit, sizeKey: 'area', measure: measureArea });
}
