/**
 * A position or a direction. As on a canvas, y points down.
 * @example
 * const up: Vec = { x: 0, y: -1 };
 */
export interface Vec {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/**
 * An axis-aligned area.
 * @example
 * const frame: Region = { x: 64, y: 0, width: 64, height: 64 };
 */
export interface Region extends Vec, Size {}

/**
 * The six numbers of `ctx.setTransform`. A `DOMMatrix` fits.
 * @example
 * const transform: Matrix = ctx.getTransform();
 * overlaps({ shape: ship, transform }, rock);
 */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

/**
 * As on a canvas: `translate(x, y)`, `rotate(rotation)`, `scale(scaleX, scaleY)`, `translate(-pivotX, -pivotY)`.
 * @example
 * const mirrored: Pose = { x: 100, y: 50, scaleX: -1, pivotX: 32, pivotY: 32 };
 */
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

/**
 * `[x, y]` pairs, `{ x, y }` objects, or flat numbers: x0, y0, x1, y1…
 * @example
 * const corners: Points = [[0, 0], [30, 10], [0, 20]];
 */
export type Points = ArrayLike<ArrayLike<number>> | ArrayLike<Readonly<Vec>> | ArrayLike<number>;

export type Pair = readonly [x: number, y: number];

/**
 * What `point()` returns.
 * @example
 * const spot: Point = { kind: 'point', x: 3, y: 4 };
 */
export interface Point extends Readonly<Vec> {
  readonly kind: 'point';
}

interface Ends {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

/**
 * What `segment()` returns.
 * @example
 * const sight: Segment = { kind: 'segment', x1: 0, y1: 0, x2: 80, y2: 20 };
 */
export interface Segment extends Ends {
  readonly kind: 'segment';
}

/**
 * What `capsule()` returns.
 * @example
 * const thicker: Capsule = { ...capsule(0, 0, 40, 0, 6), radius: 8 };
 */
export interface Capsule extends Ends {
  readonly kind: 'capsule';
  readonly radius: number;
}

/**
 * What `circle()` returns.
 * @example
 * const ball: Circle = { kind: 'circle', x: 0, y: 0, radius: 8 };
 */
export interface Circle extends Readonly<Vec> {
  readonly kind: 'circle';
  readonly radius: number;
}

/**
 * What `ellipse()` returns.
 * @example
 * const tilted: Ellipse = { ...ellipse(0, 0, 24, 8), rotation: 0.3 };
 */
export interface Ellipse extends Readonly<Vec> {
  readonly kind: 'ellipse';
  readonly radiusX: number;
  readonly radiusY: number;
  readonly rotation: number;
}

/**
 * A rectangle, rotated about its centre.
 * @example
 * const box: Rect | null = bounds(ship);
 */
export interface Rect extends Readonly<Region> {
  readonly kind: 'rect';
  readonly rotation: number;
}

/**
 * What `polygon()` returns. Its points are read once, so to change them, make a new one.
 * @example
 * const wedge: Polygon = { kind: 'polygon', rings: [[[0, 0], [30, 10], [0, 20]]] };
 */
export interface Polygon {
  readonly kind: 'polygon';
  readonly rings: readonly (readonly Pair[])[];
}

/**
 * What `polyline()` returns. Its points are read once, so to change them, make a new one.
 * @example
 * const path: Polyline = { kind: 'polyline', points: [[0, 0], [80, 20]], radius: 6 };
 */
export interface Polyline {
  readonly kind: 'polyline';
  readonly points: readonly Pair[];
  readonly radius: number;
}

/**
 * The shapes that are classes, by kind. Each class's file adds its own entry, since those files import this one.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ShapeClasses {}

/**
 * Any shape, without a pose. Its `kind` tells which.
 * `ShapeClasses` stands for `Mask`, `Tilemap`, `Compound` and `Hierarchy`.
 * @example
 * const isRound = (shape: Shape) => shape.kind === 'circle' || shape.kind === 'ellipse';
 */
export type Shape =
  Point | Segment | Capsule | Circle | Ellipse | Rect | Polygon | Polyline | ShapeClasses[keyof ShapeClasses];

/**
 * A shape as it is, or under a pose or a matrix. A game's own entity fits if it has a `shape`.
 * @example
 * const flying: Placed = { shape: ship, x: 120, y: 80, rotation: 0.5 };
 */
export type Placed = Shape | ({ shape: Placed } & Pose) | { shape: Placed; transform: Matrix };
