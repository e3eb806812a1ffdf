// compositeCollision's pixelSize. tests/browser/composite.test.js compares it with a canvas.
import { expect, test } from 'vitest';
import { Mask, bounds, compositeCollision, contains, rect } from '../../../../web/index.ts';
import { solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const coarse = { shape: solid(2, 2), scaleX: 10, scaleY: 10 };
const fine = { shape: solid(100, 100), x: 15, y: 14, scaleX: 0.1, scaleY: 0.1 };

test("the result is on the world's grid, in either order", () => {
  for (const pair of [
    [coarse, fine],
    [fine, coarse],
  ]) {
    const hit = compositeCollision(...pair, { pixelSize: 0.5 });
    expect([hit.count, hit.shape.pixelSize, hit.shape.width, hit.transform, bounds(hit)]).toEqual([
      120,
      0.5,
      10,
      { a: 1, b: 0, c: 0, d: 1, e: 15, f: 14 },
      rect(15, 14, 5, 6),
    ]);
  }
});

test('it keeps the pixels whose centres both contain, for each pair of kinds, seed 8', () => {
  const rand = random(8);
  const centres = Array.from({ length: 36 }, (_, i) => 1.5 * (i - 17.5));
  let total = 0;
  for (const kinds of KINDS.flatMap((first) => KINDS.map((second) => [first, second]))) {
    const [a, b] = kinds.map((kind) => randomPose(rand, MAKERS[kind](rand), 2));
    const hit = compositeCollision(a, b, { pixelSize: 1.5 });
    const within = (...shapes) =>
      centres.flatMap((x) => centres.filter((y) => shapes.every((shape) => contains(shape, x, y))).map((y) => [x, y]));
    expect(hit ? within(hit) : []).toEqual(within(a, b));
    total += hit?.count ?? 0;
  }
  expect(total).toBeGreaterThan(100);
});

test('an overlap that holds no centre is a miss, which clears `into`', () => {
  const into = new Mask(1, 1);
  expect(compositeCollision(coarse, fine, { pixelSize: 2, into }).shape).toBe(into);
  expect([into.pixelSize, into.count()]).toEqual([2, 6]);
  expect([compositeCollision(coarse, rect(19.6, 0, 9, 9), { pixelSize: 1, into }), into.count()]).toEqual([null, 0]);
});

test('it works far from the origin', () => {
  const [a, b] = [coarse, fine].map((shape) => ({ shape, x: 1e9, y: -1e9 }));
  expect(bounds(compositeCollision(a, b, { pixelSize: 1 }))).toEqual(rect(1e9 + 15, 14 - 1e9, 5, 6));
});

test('a size that is wrong, or too fine, is refused', () => {
  for (const pixelSize of [0, -1, NaN])
    expect(() => compositeCollision(coarse, fine, { pixelSize })).toThrow('pixelSize must be above 0');
  for (const pixelSize of [1e-5, 1e-300, 5e-324])
    expect(() => compositeCollision(coarse, fine, { pixelSize })).toThrow('would be too large');
});
