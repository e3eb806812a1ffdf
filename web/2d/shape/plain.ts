import { checkBetween, isCoordinate, isLength } from '../../runtime/check.js';
import { Kind } from '../abi.generated.js';
import type { Capsule, Circle, Ellipse, Point, Points, Polygon, Polyline, Rect, Segment } from '../types.js';
import { checkNumbers } from './bare-shape.js';
import { checkIsNonZero, joinParts, type PolygonOptions } from './join.js';
import { readParts } from './points.js';
import { prepareRings, readLine } from './prepared.js';

// Constructors of plain shapes: objects with nothing to free. A copy made by spread, JSON or postMessage works too.

/**
 * Returns the shape. `isValid` is the caller's quick test: only if it fails does the slow check run, to word the error.
 */
function checked<T extends { kind: string }>(shape: T, isValid: boolean): T {
  if (!isValid) checkNumbers(shape.kind, '', shape);
  return shape;
}

const areCoordinates = (x: number, y: number): boolean => isCoordinate(x) && isCoordinate(y);

/**
 * A point. It overlaps what it lies strictly inside.
 * @example
 * distance(point(mouse.x, mouse.y), road);
 */
export function point(x: number, y: number): Point {
  return checked({ kind: 'point', x, y }, areCoordinates(x, y));
}

/**
 * A straight line of no width.
 * @example
 * overlaps(segment(guard.x, guard.y, thief.x, thief.y), walls);
 */
export function segment(x1: number, y1: number, x2: number, y2: number): Segment {
  return checked({ kind: 'segment', x1, y1, x2, y2 }, areCoordinates(x1, y1) && areCoordinates(x2, y2));
}

/**
 * All that lies within the radius of a segment.
 * @example
 * const player = { shape: capsule(0, -12, 0, 12, 8), x: 100, y: 50 };
 */
export function capsule(x1: number, y1: number, x2: number, y2: number, radius: number): Capsule {
  return checked(
    { kind: 'capsule', x1, y1, x2, y2, radius },
    areCoordinates(x1, y1) && areCoordinates(x2, y2) && isLength(radius),
  );
}

/**
 * A disc, by its centre.
 * @example
 * overlaps(circle(200, 120, 4), ship);
 */
export function circle(x: number, y: number, radius: number): Circle {
  return checked({ kind: 'circle', x, y, radius }, areCoordinates(x, y) && isLength(radius));
}

/**
 * An ellipse, as `ctx.ellipse` takes it.
 * @example
 * const shadow = ellipse(100, 80, 24, 8);
 */
export function ellipse(x: number, y: number, radiusX: number, radiusY: number, rotation = 0): Ellipse {
  const isValid = areCoordinates(x, y) && isLength(radiusX) && isLength(radiusY) && isCoordinate(rotation);
  return checked({ kind: 'ellipse', x, y, radiusX, radiusY, rotation }, isValid);
}

/**
 * A rectangle, as `ctx.rect` takes it, and then turned about its centre. A negative size extends left or up.
 * @example
 * const ramp = rect(0, 100, 200, 10, -0.2);
 */
export function rect(x: number, y: number, width: number, height: number, rotation = 0): Rect {
  const isValid = areCoordinates(x, y) && areCoordinates(width, height) && isCoordinate(rotation);
  return checked({ kind: 'rect', x, y, width, height, rotation }, isValid);
}

/**
 * A polygon that is filled by the given rule. Where the even-odd rule would fill the rings differently, the result's `rings`
 * are the outline of what is filled.
 * @example
 * const star = polygon([[0, -10], [6, 8], [-9, -3], [9, -3], [-6, 8]], { fillRule: 'nonzero' });
 */
export function polygon(
  points: Points | ArrayLike<Points> | ArrayLike<ArrayLike<Points>>,
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- `lists.map(polygon)` needs one with no options
  options: PolygonOptions | undefined,
): Polygon;
/**
 * One ring or many. They may have either winding, be open or closed, and cross: the even-odd rule decides what is
 * inside. The coordinates of a GeoJSON Polygon fit, and so do those of a MultiPolygon, whose parts are joined.
 * @example
 * const arrow = polygon([[0, 0], [30, 10], [0, 20], [8, 10]]);
 */
export function polygon(points: Points | ArrayLike<Points> | ArrayLike<ArrayLike<Points>>): Polygon;
export function polygon(points: unknown, options?: unknown): Polygon {
  const isNonZero = checkIsNonZero('polygon', options);
  const rings = joinParts('polygon', readParts('polygon', 'points', points), isNonZero);
  prepareRings('polygon', Kind.polygon, rings, rings);
  return { kind: 'polygon', rings };
}

/**
 * An open line through the points. With a radius it is a stroke with round ends and joins.
 * @example
 * const road = polyline([0, 0, 80, 20, 120, 90], 6);
 */
export function polyline(points: Points, radius = 0): Polyline {
  checkBetween('polyline', 'radius', radius, 0);
  return { kind: 'polyline', points: readLine('polyline', 'points', points), radius };
}
