// Seeded 3D shapes of every kind, about two units across, around the origin.
import { BoxGeometry, CylinderGeometry, TorusGeometry } from 'three';
import * as S from '../../web/3d/index.ts';

export const vec = (rand, size = 1) => [rand(-size, size), rand(-size, size), rand(-size, size)];
export const turn = (rand) => [...vec(rand), rand(-1, 1)];
export const xyz = ({ x, y, z }) => [x, y, z];
export const plus = (a, b, times = 1) => a.map((part, i) => part + b[i] * times);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const unit = (v) => v.map((part) => part / Math.hypot(...v));
export const cloud = (rand, length) => Array.from({ length }, () => vec(rand));
export const meshOf = ({ attributes, index }, options) => S.mesh(attributes.position.array, index?.array, options);
export const near = (placed, point) => S.distance(placed, S.sphere(point, 0));

export const SOLIDS = {
  sphere: (rand) => S.sphere(vec(rand, 0.3), rand(0.3, 1)),
  capsule: (rand) => S.capsule(vec(rand), vec(rand), rand(0.1, 0.6)),
  box: (rand) =>
    S.box(
      plus(vec(rand, 0.4), [-0.6, -0.6, -0.6]),
      plus(vec(rand, 0.4), [0.6, 0.6, 0.6]),
      rand() < 0.5 ? turn(rand) : undefined,
    ),
  hull: (rand) => S.convex(rand() < 0.5 ? cloud(rand, rand(4, 20)) : cloud(rand, 90).map(unit)),
  segment: (rand) => S.capsule(vec(rand), vec(rand), 0),
  triangle: (rand) => S.convex(cloud(rand, 3)),
  'solid mesh': (rand) =>
    meshOf(rand() < 0.5 ? new TorusGeometry(0.8, 0.35, 5, 7) : new BoxGeometry(1, 2, 1.5, 2, 1, 1)),
  surface: () => meshOf(new CylinderGeometry(0.6, 0.9, 1.5, 6, 2, true)),
  compound: (rand) =>
    S.compound(['sphere', 'box', 'hull'].map((kind) => ({ ...posed(rand, SOLIDS[kind](rand), 0.7), scale: 0.5 }))),
};
export const SOLID_KINDS = Object.keys(SOLIDS);

/** Always with a position, and sometimes turned, stretched, mirrored or sheared. */
export function posed(rand, shape, spread) {
  const [position, style] = [vec(rand, spread), rand()];
  if (style < 0.2) return { shape, position };
  if (style < 0.65) return { shape, position, quaternion: turn(rand) };
  if (style < 0.9) return { shape, position, quaternion: turn(rand), scale: [-rand(0.5, 1.5), rand(0.5, 1.5), 1] };
  const elements = [1, rand(-0.5, 0.5), 0, 0, 0, 1, rand(-0.5, 0.5), 0, rand(-0.5, 0.5), 0, 0.9, 0, 0.2, 0, 0, 1];
  return { shape: { shape, transform: { elements } }, position };
}

export const shifted = (placed, by, times = 1) => ({ ...placed, position: plus(placed.position, by, times) });
