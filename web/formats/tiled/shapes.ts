import { capsule, compound, ellipse, type Placed, point, polygon, polyline, rect } from '../../index.js';
import { checkChoice, type Fields } from '../../runtime/check.js';
import { listIn, numberIn } from '../fields.js';

// The shapes of Tiled's objects and tiles. Phaser keeps a tile's collision objects in the same form.

export type Solid = 'shapes' | 'pixels' | 'tiles';

export const checkSolid = (caller: string, solid: unknown): Solid =>
  checkChoice<Solid>(caller, 'solid', solid, { shapes: 'shapes', pixels: 'pixels', tiles: 'tiles' });

const pointsIn = (object: Fields, key: string): [number, number][] =>
  listIn(object, key).map((corner) => [numberIn(corner, 'x'), numberIn(corner, 'y')]);

/** Tiled lets a polygon be flat, and draws it as a line. */
function polygonOrLine(points: [number, number][]): Placed {
  try {
    return polygon(points);
  } catch (error) {
    if (points.length >= 3 && !(error as Error).message.includes('no inside')) throw error;
    return polyline(points);
  }
}

/** The shape of an object that is not a tile, relative to its position and before its rotation. Text is its box. */
export function outlineOf(object: Fields): Placed {
  if (object.polygon) return polygonOrLine(pointsIn(object, 'polygon'));
  if (object.polyline) return polyline(pointsIn(object, 'polyline'));
  const [width, height] = [numberIn(object, 'width', 0), numberIn(object, 'height', 0)];
  if (object.point || (width === 0 && height === 0)) return point(0, 0);
  const [x, y] = [width / 2, height / 2];
  if (object.ellipse) return ellipse(x, y, Math.abs(x), Math.abs(y));
  if (!object.capsule) return rect(0, 0, width, height);
  const radius = Math.min(Math.abs(x), Math.abs(y));
  const [reachX, reachY] = [Math.abs(x) - radius, Math.abs(y) - radius];
  return capsule(x - reachX, y - reachY, x + reachX, y + reachY, radius);
}

export function poseOf(object: Fields): { x: number; y: number; rotation: number } {
  const [x, y, degrees] = ['x', 'y', 'rotation'].map((key) => numberIn(object, key, 0));
  return { x, y, rotation: (degrees * Math.PI) / 180 };
}

/** A tile's collision objects as one shape, or if it has none, its box. A point only marks a place, and is left out. */
export function collisionShape(objects: Fields[], width: number, height: number): Placed {
  const parts = objects
    .map((object) => ({ shape: outlineOf(object), ...poseOf(object) }))
    .filter(({ shape }) => !('kind' in shape && shape.kind === 'point'));
  return parts.length > 1 ? compound(parts) : (parts.at(0) ?? rect(0, 0, width, height));
}
