import type { Mask } from './mask/mask.js';

export interface Vec {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** An axis-aligned area. */
export interface Region extends Vec, Size {}

/** A rectangle, turned about its centre. */
export interface Rect extends Readonly<Region> {
  readonly kind: 'rect';
  readonly rotation: number;
}

/** The six numbers of `ctx.setTransform`. A `DOMMatrix` fits. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/** As on a canvas: `translate(x, y)`, `rotate(rotation)`, `scale(scaleX, scaleY)`, `translate(-pivotX, -pivotY)`. */
export interface Pose {
  x?: number | undefined;
  y?: number | undefined;
  /** In radians. */
  rotation?: number | undefined;
  scaleX?: number | undefined;
  scaleY?: number | undefined;
  pivotX?: number | undefined;
  pivotY?: number | undefined;
}

export type Shape = Mask;

/** A shape as it is, or under a pose or a matrix. A game's own entity fits if it has a `shape`. */
export type Placed = Shape | ({ shape: Placed } & Pose) | { shape: Placed; transform: Matrix };
