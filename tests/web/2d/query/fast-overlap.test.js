// overlaps() passes simple operands to the module as arguments. Under a second wrapper they are staged instead.
import { expect, test } from 'vitest';
import { Mask, circle, overlaps, polygon, rect } from '../../../../web/index.ts';
import { maskOf, noise } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';

const SHAPES = {
  circle: (half) => circle(half(-2, 2), half(-2, 2), half(0, 3)),
  rect: (half) => rect(half(-2, 2), half(-2, 2), half(-4, 4), half(-4, 4)),
  'turned rect': (half) => rect(half(-2, 2), half(-2, 2), half(1, 4), 1, half(1, 3)),
  polygon: (half) => polygon([-2, -2, half(1, 4), 0, 0, half(1, 4)]),
  mask: (half, rand) => maskOf(noise(rand, 5, 4)),
};
const MATRIX = { a: 0, b: 2, c: 1, d: 0, e: 1, f: 0 };

/** Each field is tried alone, since a fast path must notice any one of them. */
const PLACINGS = [
  (shape) => shape,
  (shape) => ({ shape }),
  (shape, half) => ({ shape, x: half(-3, 3), y: half(-3, 3) }),
  (shape, half) => ({ shape, y: half(-3, 3), rotation: 0, scaleX: 1, scaleY: 1, pivotX: 0, pivotY: 0 }),
  ...['rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY'].map((key) => (shape, half) => ({
    shape,
    [key]: half(-3, 3),
  })),
  (shape) => ({ shape, transform: MATRIX }),
  (shape, half) => ({ kind: 'circle', radius: 9, shape, x: half(-3, 3), y: 0 }),
];

test.each(Object.keys(SHAPES))('a %s gets the same answers as when it is staged, seed 14', (kind) => {
  const rand = random(14);
  // On a lattice of halves, many pairs only touch.
  const half = (low, high) => Math.round(rand(2 * low, 2 * high)) / 2;
  const answers = new Set();
  for (const [otherKind, makeOther] of Object.entries(SHAPES)) {
    for (const [placeA, placeB] of PLACINGS.flatMap((first) => PLACINGS.map((second) => [first, second]))) {
      const [a, b] = [placeA(SHAPES[kind](half, rand), half), placeB(makeOther(half, rand), half)];
      const staged = overlaps({ shape: { shape: a } }, { shape: { shape: b } });
      expect(overlaps(a, b), `${otherKind}: ${JSON.stringify([a, b])}`).toBe(staged);
      answers.add(staged);
    }
  }
  expect(answers.size).toBe(2);
});

test('a disposed mask throws, however it is placed', () => {
  const [live, gone] = [new Mask(4, 4), new Mask(4, 4)];
  gone.dispose();
  for (const placed of [gone, { shape: gone, x: 1 }, { shape: gone, x: 0.5 }, { shape: gone, rotation: 1 }]) {
    expect(() => overlaps(live, placed)).toThrow('disposed');
    expect(() => overlaps(placed, live)).toThrow('disposed');
  }
});

test('a circle with a bad field throws, also when it is far away', () => {
  const dot = circle(1000, 0, 1);
  for (const bad of [{ radius: -1 }, { radius: '1' }, { x: NaN }, { y: 1e16 }])
    expect(() => overlaps(circle(0, 0, 1), { ...dot, ...bad })).toThrow(`b.${Object.keys(bad)[0]}`);
  expect(() => overlaps({ shape: dot, x: null }, dot)).toThrow('a.x');
});
