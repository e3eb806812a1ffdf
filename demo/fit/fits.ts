import {
  fitCapsule,
  fitCircle,
  fitConvexParts,
  fitDop,
  fitFootprint,
  fitHitbox,
  fitHull,
  fitOrientedRect,
  fitRect,
  type Placed,
  type Shape,
} from 'hitmask';

export interface Fit {
  title: string;
  /** The call as a user would write it, for display. */
  call: string;
  of: (source: Placed) => Shape | null;
}

const orientedRect = (title: string, method: 'calipers' | 'pca'): Fit => ({
  title,
  call: `fitOrientedRect(source, { method: '${method}' })`,
  of: (source) => fitOrientedRect(source, { method }),
});

const circle = (title: string, method: 'welzl' | 'box' | 'centroid' | 'box-side'): Fit => ({
  title,
  call: `fitCircle(source, { method: '${method}' })`,
  of: (source) => fitCircle(source, { method }),
});

const dop = (k: number): Fit => ({
  title: `${k}-DOP`,
  call: `fitDop(source, ${k})`,
  of: (source) => fitDop(source, k),
});

const convexParts = (maxParts: number): Fit => ({
  title: `Up to ${maxParts} parts`,
  call: `fitConvexParts(source, { maxParts: ${maxParts} })`,
  of: (source) => fitConvexParts(source, { maxParts }),
});

export const ENCLOSING_FITS: Fit[] = [
  { title: 'Hull', call: 'fitHull(source)', of: fitHull },
  convexParts(3),
  convexParts(8),
  { title: 'Rect', call: 'fitRect(source)', of: fitRect },
  orientedRect('Calipers rect', 'calipers'),
  orientedRect('PCA rect', 'pca'),
  circle('Welzl circle', 'welzl'),
  circle('Box circle', 'box'),
  circle('Centroid circle', 'centroid'),
  { title: 'Capsule', call: 'fitCapsule(source)', of: fitCapsule },
  dop(8),
  dop(16),
];

/** These may leave some of the source out. */
export const PARTIAL_FITS: Fit[] = [
  circle('Box-side circle', 'box-side'),
  { title: 'Hitbox', call: 'fitHitbox(source)', of: fitHitbox },
  { title: 'Footprint', call: 'fitFootprint(source)', of: fitFootprint },
];
