// Seeded shapes of every kind, about ten units across, around the origin.
import { expect } from 'vitest';
import * as H from '../../web/index.ts';
import { maskOf, noise, rowsOf } from './pictures.js';

const whole = (rand, low, high) => Math.floor(rand(low, high + 1));
const scatter = (rand, count) => Array.from({ length: count }, () => [rand(-5, 5), rand(-5, 5)]);
const star = (rand, count, radiusAt) =>
  Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [((i + rand(0, 0.8)) / count) * 2 * Math.PI, radiusAt()];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

/** What each compound was made from, for the reference. */
export const childrenOf = new WeakMap();

export function compoundOf(children) {
  const made = H.compound(children);
  childrenOf.set(made, children);
  return made;
}

export const MAKERS = {
  point: (rand) => H.point(rand(-2, 2), rand(-2, 2)),
  segment: (rand) => H.segment(...scatter(rand, 2).flat()),
  circle: (rand) => H.circle(rand(-1, 1), rand(-1, 1), rand(0.5, 5)),
  ellipse: (rand) => H.ellipse(rand(-1, 1), rand(-1, 1), rand(0.5, 6), rand(0.5, 3), rand(0, 7)),
  rect: (rand) => H.rect(rand(-5, 0), rand(0, 5), rand(1, 9), -rand(1, 9)),
  'turned rect': (rand) => H.rect(rand(-5, 0), rand(-5, 0), rand(1, 9), rand(1, 9), rand(0, 7)),
  capsule: (rand) => H.capsule(...scatter(rand, 2).flat(), rand(0.2, 2)),
  'convex polygon': (rand) => H.polygon(star(rand, whole(rand, 3, rand() < 0.3 ? 40 : 9), () => 4)),
  'concave polygon': (rand) =>
    H.polygon([star(rand, whole(rand, 6, 24), () => rand(2.5, 6)), star(rand, 4, () => 1.2)]),
  'crossing polygon': (rand) => H.polygon(scatter(rand, whole(rand, 4, 9))),
  polyline: (rand) => H.polyline(scatter(rand, whole(rand, 3, 6))),
  'thick polyline': (rand) => H.polyline(scatter(rand, whole(rand, 3, 5)), rand(0.2, 1)),
  mask: (rand) => {
    const isBlob = (x, y) => Math.hypot(x - 5, y - 4) < 4.6 && x + y !== 7;
    const rows = rand() < 0.5 ? ['#........', ...noise(rand, 9, 6, 0.35)] : rowsOf({ width: 11, height: 9 }, isBlob);
    return { shape: maskOf(rows, { pixelSize: rand() < 0.5 ? 1 : 0.75 }), x: -4, y: -4 };
  },
  compound: (rand, depth = 0) =>
    compoundOf(
      Array.from({ length: whole(rand, 1, 3) }, () => {
        const kind = KINDS[whole(rand, 0, KINDS.length - (depth < 2 ? 1 : 2))];
        return { ...randomPose(rand, MAKERS[kind](rand, depth + 1), 3), scaleX: 0.6, scaleY: -0.6 };
      }),
    ),
};
export const KINDS = Object.keys(MAKERS);
export const KIND_PAIRS = KINDS.flatMap((a, i) => KINDS.slice(i).map((b) => [a, b]));

/** Always with an x and a y, and sometimes turned, stretched, mirrored or sheared. */
export function randomPose(rand, shape, spread) {
  const [x, y, style] = [rand(-spread, spread), rand(-spread, spread), rand()];
  if (style < 0.3) return { shape, x, y };
  if (style < 0.6) return { shape, x, y, rotation: rand(-7, 7), pivotX: rand(-1, 1) };
  if (style < 0.85) return { shape, x, y, rotation: rand(-7, 7), scaleX: -rand(0.5, 1.5), scaleY: rand(0.5, 1.5) };
  return { shape: { shape, transform: { a: 1, b: rand(-0.6, 0.6), c: rand(-0.6, 0.6), d: 0.9, e: 0.5, f: 0 } }, x, y };
}

export const moved = (placed, { x, y }, by = 1) => ({ ...placed, x: placed.x + x * by, y: placed.y + y * by });

/** Tries the points of the source that are nearest to random places, within it and all round. */
export function expectEncloses(fit, source, rand, name) {
  const { x, y, width, height } = H.bounds(source);
  for (let i = 0; i < 24; i++) {
    const reach = (i % 2 ? 0.6 : 20) * Math.max(width, height);
    const place = H.point(x + width / 2 + rand(-reach, reach), y + height / 2 + rand(-reach, reach));
    const { pointA } = H.closestPoints(source, place);
    expect(H.distance(fit, H.point(pointA.x, pointA.y)), name).toBeLessThan(1e-7);
  }
}
