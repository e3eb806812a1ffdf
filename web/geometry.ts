import type { Hierarchy } from './fit/hierarchy.js';
import type { Mask } from './mask/mask.js';
import type { Compound } from './shapes/compound.js';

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

/** `[x, y]` pairs, `{ x, y }` objects, or x and y in turn as flat numbers. */
export type Points = ArrayLike<ArrayLike<number>> | ArrayLike<Readonly<Vec>> | ArrayLike<number>;

export type Pair = readonly [x: number, y: number];

export interface Point extends Readonly<Vec> {
  readonly kind: 'point';
}

interface Ends {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

export interface Segment extends Ends {
  readonly kind: 'segment';
}

export interface Capsule extends Ends {
  readonly kind: 'capsule';
  readonly radius: number;
}

export interface Circle extends Readonly<Vec> {
  readonly kind: 'circle';
  readonly radius: number;
}

export interface Ellipse extends Readonly<Vec> {
  readonly kind: 'ellipse';
  readonly radiusX: number;
  readonly radiusY: number;
  readonly rotation: number;
}

/** A rectangle, turned about its centre. */
export interface Rect extends Readonly<Region> {
  readonly kind: 'rect';
  readonly rotation: number;
}

export interface Polygon {
  readonly kind: 'polygon';
  readonly rings: readonly (readonly Pair[])[];
}

export interface Polyline {
  readonly kind: 'polyline';
  readonly points: readonly Pair[];
  readonly radius: number;
}

export type Shape =
  Point | Segment | Capsule | Circle | Ellipse | Rect | Polygon | Polyline | Compound | Mask | Hierarchy;

/** A shape as it is, or under a pose or a matrix. A game's own entity fits if it has a `shape`. */
export type Placed = Shape | ({ shape: Placed } & Pose) | { shape: Placed; transform: Matrix };
