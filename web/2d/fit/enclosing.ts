import { checkMethod, checkWhole, wrongValue } from '../../runtime/check.js';
import { Fit } from '../abi.generated.js';
import type { Capsule, Circle, Point, Polygon, Rect, Segment } from '../types.js';
import { type FitSource, hullsFrom, listFit, shapeFrom } from './source.js';

// Bounding shapes that enclose a source. Each fit returns null for an empty source.

type RectMethod = 'calipers' | 'pca';
type CircleMethod = 'welzl' | 'box' | 'centroid' | 'box-side';

const RECT_METHODS: Record<RectMethod, Fit> = { calipers: Fit.calipers, pca: Fit.pca };
const CIRCLE_METHODS: Record<CircleMethod, Fit> = {
  welzl: Fit.welzl,
  box: Fit.boxCircle,
  centroid: Fit.centroidCircle,
  'box-side': Fit.boxSideCircle,
};

/**
 * The convex hull: a polygon, or a segment or point if the source is no more than that.
 * @example
 * const hitbox = fitHull(shipMask);
 */
export function fitHull(source: FitSource): Polygon | Segment | Point | null {
  return hullsFrom(listFit('fitHull', source, Fit.hull)).at(0) ?? null;
}

/**
 * The smallest axis-aligned rect around the source.
 * @example
 * fitRect([[0, 0], [4, 1], [2, 5]]); // rect(0, 0, 4, 5)
 */
export function fitRect(source: FitSource): Rect | null {
  return shapeFrom(listFit('fitRect', source, Fit.rect)) as Rect | null;
}

/**
 * A rotated rect around the source: the least in area, by rotating calipers, or with 'pca', along its principal axes.
 * @example
 * const hitbox = fitOrientedRect(shipMask);
 */
export function fitOrientedRect(source: FitSource, options?: { method?: RectMethod | undefined }): Rect | null {
  return shapeFrom(
    listFit('fitOrientedRect', source, checkMethod('fitOrientedRect', options, RECT_METHODS)),
  ) as Rect | null;
}

/**
 * A circle around the source: by default the smallest. 'box' goes through the corners of the source's bounding box, and
 * 'centroid' is centred on its centroid. 'box-side' takes the box's longer side as its diameter, and may not enclose
 * the source.
 * @example
 * const reach = fitCircle(shipMask)?.radius;
 */
export function fitCircle(source: FitSource, options?: { method?: CircleMethod | undefined }): Circle | null {
  return shapeFrom(listFit('fitCircle', source, checkMethod('fitCircle', options, CIRCLE_METHODS))) as Circle | null;
}

/**
 * A small capsule around the source, never larger than its smallest circle.
 * @example
 * const hitbox = fitCapsule(shipMask);
 */
export function fitCapsule(source: FitSource): Capsule | null {
  return shapeFrom(listFit('fitCapsule', source, Fit.capsule)) as Capsule | null;
}

/**
 * The source's k-DOP: the smallest polygon around it whose sides face k evenly spaced directions, for k = 4, 8, 12, 16…
 * Sides of no length are left out, so the result may be a segment or a point.
 * @example
 * const hitbox = fitDop(shipMask, 8);
 */
export function fitDop(source: FitSource, k: number): Polygon | Segment | Point | null {
  if (checkWhole('fitDop', 'k', k, 4, 1 << 16) % 4 !== 0) throw wrongValue('fitDop', 'k', 'a multiple of 4', k);
  return hullsFrom(listFit('fitDop', source, Fit.dop, k)).at(0) ?? null;
}
