// Small circles have a fast path against masks. A capsule of no length is the same shape, and takes the general path.
import { expect, test } from 'vitest';
import { capsule, circle, overlaps } from '../../../../web/index.ts';
import { maskOf, noise } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';

const POSES = {
  'on a lattice, where many only touch': (rand) => ({ x: Math.round(rand(-3, 3)), y: Math.round(rand(-3, 3)) }),
  'turned and mirrored': (rand) => ({ x: rand(-3, 3), rotation: rand(0, 7), scaleX: rand() < 0.5 ? -1 : 1 }),
  stretched: (rand) => ({ rotation: rand(0, 7), scaleX: rand(0.5, 2), scaleY: rand(-2, 2) }),
};

test.each(Object.keys(POSES))('a circle overlaps a mask as a capsule does, %s', (name) => {
  const rand = random(name.length);
  const step = (low, high) => Math.round(rand(2 * low, 2 * high)) / 2;
  let hits = 0;
  for (let round = 0; round < 40; round++) {
    const mask = maskOf(noise(rand, 70, 40, rand() ** 4), { pixelSize: [1, 0.5, 2][round % 3] });
    const far = [0, 0, 1e6, 1e13][round % 4];
    const afar = (shape, pose) => ({ shape: { shape, ...pose }, x: far });
    for (let i = 0; i < 200; i++) {
      const [x, y, radius] = [step(-20, 90), step(-20, 60), step(0, i % 4 ? 4 : 18)];
      const pose = POSES[name](rand);
      const [ground, own] = [afar(mask, pose), i % 2 ? pose : POSES[name](rand)];
      const expected = overlaps(ground, afar(capsule(x, y, x, y, radius), own));
      const dot = afar(circle(x, y, radius), own);
      expect([overlaps(ground, dot), overlaps(dot, ground)], `${round}, ${i}`).toEqual([expected, expected]);
      hits += Number(expected);
    }
  }
  expect(hits).toBeGreaterThan(500);
});
