import { BoxGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { dot, meshOf, posed, shifted, SOLIDS, turn, xyz } from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const EXACT = ['auto', 'gjk', 'sat', 'containment', 'clip'];
const stale = new S.PairCache();

function expectAllToSay(a, b, expected) {
  const answers = EXACT.flatMap((method) => [S.overlaps(a, b, { method }), S.overlaps(b, a, { method, cache: stale })]);
  expect(answers, JSON.stringify([a, b])).toEqual(answers.map(() => expected));
  expect([S.contact(a, b), S.intersection(a, b)].map(Boolean)).toEqual([expected, expected]);
  expect(S.separatingAxis(a, b) === null).toBe(expected);
  if (expected) expect(S.overlaps(a, b, { method: 'sat-faces' })).toBe(true);
}

const cornersOf = (min, max) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => min.map((low, axis) => ((bits >> axis) & 1 ? max[axis] : low)));

describe(`the exact methods agree, seed ${SEED}`, () => {
  test('on shapes in any pose; once pushed apart by their contact; and on a shape and itself', () => {
    const rand = random(SEED);
    for (let round = 0; round < 250 * ROUNDS; round++) {
      const [a, b] = [0, 1].map(() => posed(rand, SOLIDS[rand() < 0.4 ? 'box' : 'hull'](rand), 1));
      const found = S.contact(a, b);
      expectAllToSay(a, b, found !== null);
      expectAllToSay(a, a, true);
      if (found) {
        // To the last bit, which 'sat' would round otherwise.
        expect(S.contact(a, b, { method: 'epa' })).toEqual(found);
        expect(S.contact(a, b, { method: 'sat' }).depth).toBeCloseTo(found.depth, 10);
        expect(S.overlapVolume(a, b)).toBeCloseTo(S.overlapVolume(b, a), 10);
        expect(S.overlapVolume(a, a)).toBeCloseTo(S.volume(a), 10);
        expectAllToSay(a, shifted(b, xyz(found.normal), found.depth), false);
        expectAllToSay(a, shifted(b, xyz(found.normal), found.depth - Math.min(1e-6, found.depth)), true);
      } else {
        const parted = S.separatingAxis(a, b);
        expect(parted.b[0] - parted.a[1]).toBeGreaterThan(0);
        expect(parted.b[0] - parted.a[1]).toBeLessThan(S.distance(a, b) + 1e-12);
      }
    }
  });

  test('on boxes of a lattice, which touch, align and coincide, as boxes, hulls and meshes', () => {
    const rand = random(SEED);
    const whole = (low, high) => [0, 1, 2].map(() => Math.floor(rand(low, high + 1)));
    const makers = [
      S.box,
      (min, max) =>
        S.convex([...cornersOf(min, max), min, min.map((low, axis) => (axis ? (low + max[axis]) / 2 : low))]),
      (min, max) => {
        const size = max.map((high, axis) => high - min[axis]);
        return meshOf(
          new BoxGeometry(...size, ...whole(1, 2)).translate(...min.map((low, axis) => low + size[axis] / 2)),
        );
      },
    ];
    for (let round = 0; round < 400 * ROUNDS; round++) {
      const boxes = [0, 1]
        .map(() => whole(0, 2))
        .map((min) => [min, whole(1, 3).map((size, axis) => min[axis] + size)]);
      const shared = [0, 1, 2].map(
        (axis) => Math.min(boxes[0][1][axis], boxes[1][1][axis]) - Math.max(boxes[0][0][axis], boxes[1][0][axis]),
      );
      const expected = Math.min(...shared) > 0;
      const pose = round % 2 ? { quaternion: turn(rand), scale: 0.1, position: [0.3, 1000, 7] } : {};
      const [first, second] = boxes.map((corners) => makers.map((make) => ({ ...pose, shape: make(...corners) })));
      expectAllToSay(first[(round % 4) >> 1], second[(round % 3) >> 1], expected);
      expect(S.overlapVolume(first[0], second[1]) / (pose.scale ?? 1) ** 3).toBeCloseTo(
        expected ? shared[0] * shared[1] * shared[2] : 0,
        7,
      );
      expect([S.overlaps(first[2], second[2]), S.overlaps(first[0], second[2])], JSON.stringify([boxes, pose])).toEqual(
        [expected, expected],
      );
    }
  });
});

test("two edges that pass each other fool only 'sat-faces'", () => {
  const cube = S.box([-1, -1, -1], [1, 1, 1]);
  const [sine, cosine] = [Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)];
  const [a, b] = [
    { shape: cube, quaternion: [sine, 0, 0, cosine] },
    { shape: cube, quaternion: [0, 0, sine, cosine], position: [0, 2.9, 0] },
  ];
  expectAllToSay(a, b, false);
  expect(S.overlaps(a, b, { method: 'sat-faces' })).toBe(true);
  expect(dot(xyz(S.separatingAxis(a, b).axis), [0, 1, 0])).toBeCloseTo(1, 12);
  expect(S.distance(a, b)).toBeCloseTo(2.9 - 2 * Math.SQRT2, 12);
});

test.each(EXACT)('a cache follows a slowly moving pair, by %s', (method) => {
  const rand = random(SEED);
  const [a, shape, cache] = [SOLIDS.hull(rand), SOLIDS.hull(rand), new S.PairCache()];
  for (let x = -3; x < 3; x += 0.02) {
    const b = { shape, position: [x, 0.5, 0], quaternion: [x, 1, 0, 2] };
    expect(S.overlaps(a, b, { method, cache })).toBe(S.overlaps(a, b));
  }
});
