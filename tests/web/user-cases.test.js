// Faults that users of other libraries report. Each other shape in them is stood in for by a mask.
import { expect, test } from 'vitest';
import { core } from '../../web/core/instance.ts';
import { Mask, bounds, contains, overlapArea, overlaps } from '../../web/index.ts';
import { imageOf, maskOf, rowsOf, solid } from '../support/pictures.js';

function frame() {
  const mask = solid(40, 40);
  mask.clearRect(2, 2, 36, 36);
  return mask;
}

test('a clear middle is not solid', () => {
  const disc = solid(1, 1, { pixelSize: 0.1 }).dilate(2.9);
  const at = (x, y) => ({ shape: disc, x, y, pivotX: 0.05, pivotY: 0.05 });
  expect([overlaps(frame(), at(20, 20)), overlaps(frame(), at(4, 20)), overlaps(frame(), at(5, 20))]).toEqual([
    false,
    true,
    false,
  ]);
});

test('clear pixels do not swallow clicks', () => {
  const [top, box] = [frame(), { shape: solid(10, 10), x: 15, y: 15 }];
  const pick = (x, y) => [top, box].find((shape) => contains(shape, x, y));
  expect(pick(20, 20)).toBe(box);
  expect(pick(1, 20)).toBe(top);
});

test('rotated sprites collide where they are drawn', () => {
  const bar = { shape: solid(20, 2), pivotX: 10, pivotY: 1 };
  const turned = { ...bar, y: 8, rotation: Math.PI / 2 };
  expect([overlaps(bar, { ...bar, y: 8 }), overlaps(bar, turned), overlapArea(bar, turned)]).toEqual([false, true, 4]);
});

test('neighbouring frames do not leak', () => {
  const [left, right] = Mask.sheet(imageOf(rowsOf({ width: 32, height: 16 }, (x) => x >= 16)), {
    frameWidth: 16,
    frameHeight: 16,
  });
  expect([contains(left, 20, 5), left.count(), right.count()]).toEqual([false, 0, 256]);
});

test.each([
  [-3, 68],
  [62, 65],
])('erasing across word edges at x = %i leaves %i', (x, left) => {
  const mask = solid(70, 1);
  mask.globalCompositeOperation = 'destination-out';
  mask.drawImage(solid(5, 1), x, 0);
  expect(mask.count()).toBe(left);
});

test.each([
  [11.75, true, false],
  [12, true, true],
  [12.25, false, true],
])('x = %f does not fall between tiles', (x, ...expected) => {
  expect([0, 12].map((left) => contains({ shape: solid(12, 12), x: left }, x, 6))).toEqual(expected);
});

test('mirroring is not dropped', () => {
  const mirrored = { shape: maskOf(rowsOf({ width: 30, height: 10 }, (x, y) => x + 3 * y < 30)), scaleX: -1 };
  expect(bounds(mirrored)).toMatchObject({ x: -30, width: 30 });
  expect([contains(mirrored, -5, 2), contains(mirrored, 5, 2)]).toEqual([true, false]);
});

test('the heap does not fill up', () => {
  const cycle = (times) => {
    for (let i = 0; i < times; i++) new Mask(64, 64).dispose();
    return core().bytesInUse();
  };
  expect(cycle(100)).toBe(cycle(100_000));
});
