// Each query on each pair of kinds, judged by the others.
import { describe, expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { dot, near, plus, posed, shifted, SOLID_KINDS, SOLIDS, unit, vec, xyz } from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = 8 * Number(process.env.ROUNDS ?? 1);
const PAIRS = SOLID_KINDS.flatMap((a, i) => SOLID_KINDS.slice(i).map((b, j) => [a, b, 1000 * SEED + 20 * i + j]));
const isConvex = (kind) => !['solid mesh', 'surface', 'compound'].includes(kind);
/** Over the tolerance of an ellipsoid. */
const SLACK = 1e-5;

const motionOf = ([dx, dy, dz], rotation) => ({ dx, dy, dz, rotation });

describe.each(PAIRS)('%s and %s, seed %i', (kindA, kindB, seed) => {
  const rand = random(seed);
  const pairs = Array.from({ length: ROUNDS }, (_, i) =>
    [kindA, kindB].map((kind) => posed(rand, SOLIDS[kind](rand), i % 2 ? 0.7 : 1.6)),
  );

  test('at rest', () => {
    for (const [a, b] of pairs) {
      const [found, closest] = [S.contact(a, b), S.closestPoints(a, b)];
      expect([S.overlaps(a, b), S.overlaps(b, a), closest.distance === 0]).toEqual(Array(3).fill(found !== null));
      expect(S.distance(b, a)).toBeCloseTo(closest.distance, 6);
      expect(Math.max(near(a, closest.pointA), near(b, closest.pointB))).toBeLessThan(SLACK);
      if (found) {
        const normal = xyz(found.normal);
        expect(Math.max(near(a, found.point), near(b, found.point))).toBeLessThan(SLACK);
        expect(
          [found.depth, found.depth - Math.min(100 * SLACK, found.depth / 2)].map((by) =>
            S.overlaps(a, shifted(b, normal, by)),
          ),
        ).toEqual([false, true]);
        for (let i = 0; i < 10 && isConvex(kindA) && isConvex(kindB); i++) {
          expect(S.overlaps(a, shifted(b, unit(plus(normal, vec(rand, i / 5))), 0.999 * found.depth))).toBe(true);
        }
      } else {
        const between = plus(xyz(closest.pointA), xyz(closest.pointB), -1);
        expect(Math.hypot(...between)).toBeCloseTo(closest.distance, 6);
        expect(S.distance(a, shifted(b, between, 0.5))).toBeCloseTo(closest.distance / 2, 5);
      }
    }
  });

  test.each(['sliding', 'turning'])('%s', (style) => {
    for (const [a, start] of pairs) {
      const away = unit(vec(rand));
      const [b, way] = [shifted(start, away, 5), away.map((part) => -9 * part)];
      const rotation = style === 'turning' ? vec(rand, 2) : [0, 0, 0];
      const angle = Math.hypot(...rotation);
      const at = (time) => ({
        shape: { ...b, position: undefined },
        position: plus(b.position, way, time),
        quaternion: [
          ...rotation.map((part) => (angle ? (part / angle) * Math.sin((angle * time) / 2) : 0)),
          Math.cos((angle * time) / 2),
        ],
      });
      const hit = S.sweep(b, motionOf(way, rotation), a);
      const sampled = S.sweep(b, motionOf(way, rotation), a, { samples: 60 });
      expect(hit?.time ?? Infinity).toBeLessThanOrEqual(sampled?.time ?? Infinity);
      if (!hit || S.overlaps(a, b)) continue;
      expect(S.overlaps(a, at(hit.time))).toBe(false);
      expect(Math.max(near(a, hit.point), near(at(hit.time), hit.point))).toBeLessThan(10 * SLACK);
      if (style === 'sliding') expect(dot(xyz(hit.normal), way)).toBeLessThan(0);
    }
  });
});

test.each(SOLID_KINDS)(`rays, bounds and points agree on a %s, seed ${SEED}`, (kind) => {
  const rand = random(SEED);
  for (let round = 0; round < 4 * ROUNDS; round++) {
    const shape = posed(rand, SOLIDS[kind](rand), round % 2 ? 1 : 1e4);
    const origin = plus(shape.position, vec(rand, 3));
    const { pointA, distance } = S.closestPoints(shape, S.sphere(origin, 0));
    expect(S.contains(shape, origin)).toBe(distance === 0);
    const hit = S.raycast(shape, { origin, direction: distance ? plus(xyz(pointA), origin, -1) : [1, 0, 0] });
    expect(hit.distance).toBeCloseTo(distance, 4);
    const other = S.raycast(shape, { origin, direction: plus(plus(shape.position, vec(rand)), origin, -1) });
    if (other) expect(near(shape, other.point)).toBeLessThan(SLACK);

    const [tight, fast] = [S.bounds(shape), S.bounds(shape, { fast: true })];
    const wall = S.box(plus(xyz(tight.min), [-9, -9, -9]), [tight.max.x + 9, tight.min.y - 1, tight.max.z + 9]);
    expect(S.distance(shape, wall)).toBeCloseTo(1, 6);
    expect(fast.max.z - tight.max.z).toBeGreaterThan(-1e-9);
  }
});
