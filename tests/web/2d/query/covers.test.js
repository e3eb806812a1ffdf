import { expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

test('covers agrees with the points of b, for each pair of kinds, seed 1', () => {
  const rand = random(1);
  const answers = [0, 0];
  for (const [outer, inner] of KINDS.flatMap((a) => KINDS.flatMap((b) => [0, 1].map(() => [a, b])))) {
    const a = { ...randomPose(rand, MAKERS[outer](rand), 0), scaleX: 6, scaleY: 6 };
    const b = randomPose(rand, MAKERS[inner](rand), 12);
    const isCovered = H.covers(a, b);
    answers[Number(isCovered)]++;
    const { x, y, width, height } = H.bounds(b);
    const isOutside = () => {
      const { pointA } = H.closestPoints(b, H.point(x + rand(-0.3, 1.3) * width, y + rand(-0.3, 1.3) * height));
      return H.distance(a, H.point(pointA.x, pointA.y)) > 1e-6;
    };
    const stuckOut = Array.from({ length: isCovered ? 40 : 2000 }).some(isOutside);
    expect(stuckOut, `${outer}, ${inner}`).toBe(!isCovered);
  }
  expect(Math.min(...answers)).toBeGreaterThan(30);
});

test.each(KINDS)('a %s covers itself, but not once it has moved', (kind) => {
  const rand = random(2);
  const shape = randomPose(rand, MAKERS[kind](rand), 9);
  expect([H.covers(shape, shape), H.covers(shape, { shape, x: 0.001 })]).toEqual([true, false]);
});

test.each(
  Object.entries({
    children: H.compound([H.rect(0, 0, 1, 2), H.rect(1, 0, 2, 1), H.rect(2, 1, 1, 1)]),
    pixels: maskOf(['###', '#.#']),
    tiles: H.tilemap([1, 1, 1, 1, 0, 1], { columns: 3, tileWidth: 1 }),
  }),
)('seams between %s are inside, and a gap is not', (_, shape) => {
  const inner = [
    H.rect(0, 0, 3, 1),
    H.segment(0, 1, 3, 1),
    H.circle(1, 0.5, 0.5),
    H.segment(0, 1.5, 3, 1.5),
    H.rect(0, 0, 3, 2),
  ];
  for (const rotation of [0, 0.7]) {
    const turned = (each) => ({ shape: each, rotation, x: 100 });
    expect(inner.map((each) => H.covers(turned(shape), turned(each)))).toEqual([true, true, true, false, false]);
  }
});

test('anything covers an empty shape, which covers nothing else', () => {
  const [empty, dot] = [new H.Mask(2, 2), H.point(1, 1)];
  expect([H.covers(dot, empty), H.covers(empty, empty), H.covers(empty, dot)]).toEqual([true, true, false]);
});

test('lines through the middle of a shape do not cover it', () => {
  expect(H.covers(H.polyline([0, 0, 4, 4, 4, 0, 0, 4]), H.rect(0, 0, 4, 4))).toBe(false);
});

test('lines cover a segment only if they leave no gap', () => {
  const upTo = (end) => H.compound([H.segment(0, 0, end, 0), H.polyline([4, 9, 4, 0, 10, 0])]);
  expect([3, 4].map((end) => H.covers(upTo(end), H.segment(0, 0, 10, 0)))).toEqual([false, true]);
});
