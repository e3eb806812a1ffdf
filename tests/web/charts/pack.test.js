import { expect, test } from 'vitest';
import * as H from '../../../web/index.ts';
import { maskOf, noise } from '../../support/pictures.js';
import { random } from '../../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../../support/shapes.js';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEEDS = Array.from({ length: 8 * ROUNDS }, (_, i) => Number(process.env.SEED ?? 1) * 1000 + i);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

const placedOf = (shapes, { x, y, rotation, scale }) =>
  shapes.flatMap((shape, i) =>
    Number.isNaN(x[i]) ? [] : [{ shape, x: x[i], y: y[i], rotation: rotation[i], scaleX: scale, scaleY: scale }],
  );

test.each(SEEDS)('items of every kind lie within the shape and keep the padding, seed %i', (seed) => {
  const rand = random(seed);
  const shapes = times(60, (i) => randomPose(rand, MAKERS[KINDS[i % KINDS.length]](rand), 9));
  const outline = MAKERS[['concave polygon', 'ellipse', 'mask', 'thick polyline'][seed % 4]](rand);
  const within = { shape: outline, x: 1000, rotation: seed % 3, scaleX: 12, scaleY: 10 };
  const [padding, overflow] = [seed % 3 ? rand(0, 2) : 0, seed % 2 ? 'shrink' : 'omit'];
  const obstacles = [H.segment(900, 0, 1100, 0), H.ellipse(1010, 9, 9, 3, 1)];
  const layout = H.pack(shapes, {
    shape: shapes,
    within,
    padding,
    overflow,
    obstacles,
    rotations: [0, 1, Math.PI / 2],
    seed,
  });

  const placed = placedOf(shapes, layout);
  expect(placed.length + layout.overflowed.length).toBe(60);
  expect(placed.length).toBeGreaterThanOrEqual(overflow === 'shrink' ? 60 : 1);
  placed.forEach((item, i) => {
    expect(H.covers(within, item), `item ${i}`).toBe(true);
    for (const other of [...obstacles, ...placed.slice(0, i)]) {
      expect(H.overlaps(item, other)).toBe(false);
      expect(H.distance(item, other)).toBeGreaterThan(padding * Math.min(1, 4 * layout.scale) - 1e-6);
    }
  });
});

test.each(SEEDS)('each mask gets a place about as near as any that was free, seed %i', (seed) => {
  const rand = random(seed);
  const [within, near] = [H.rect(0, 0, 100, 64), { x: Math.floor(rand(0, 100)), y: Math.floor(rand(0, 64)) }];
  // Its corners are solid, so its bounds are 14 x 10, and its middle is at (7, 5).
  const shape = maskOf(['#............#', ...noise(rand, 14, 8, 0.15), '#............#']);
  const { x, y, overflowed } = H.pack({ length: 12 }, { shape, within, near });
  const taken = new H.Mask(100, 64);
  const away = (left, top) => Math.hypot(left + 7 - near.x, top + 5 - near.y);
  for (let i = 0; i < 12; i++) {
    let least = Infinity;
    for (let top = 0; top <= 54; top++) {
      for (let left = 0; left <= 86; left++)
        if (away(left, top) < least && !H.overlaps(taken, { shape, x: left, y: top })) least = away(left, top);
    }
    expect([H.overlaps(taken, { shape, x: x[i], y: y[i] }), x[i] % 1, overflowed]).toEqual([false, 0, []]);
    expect(away(x[i], y[i])).toBeLessThanOrEqual(1.25 * least + 1e-9);
    taken.drawImage(shape, x[i], y[i]);
  }
});

test('squares tile a square exactly, and one more is left out or shrinks them all', () => {
  const options = { shape: H.rect(0, 0, 16, 16), within: H.rect(0, 0, 64, 64), near: { x: 0, y: 0 } };
  expect(H.pack({ length: 17 }, options)).toMatchObject({ overflowed: [16], scale: 1 });
  const { overflowed, scale } = H.pack({ length: 17 }, { ...options, overflow: 'shrink' });
  expect([overflowed, scale > 0.7 && scale <= 0.8]).toEqual([[], true]);
});

test('an item takes another rotation if its own does not fit, and goes to its own goal', () => {
  const near = [
    { x: 10, y: 30 },
    { x: 10, y: 170 },
  ];
  const layout = H.pack(near, {
    shape: H.rect(-20, -2, 40, 4),
    within: H.rect(0, 0, 20, 200),
    rotations: [0, Math.PI / 2],
    near,
  });
  expect([...layout.rotation, ...layout.y]).toEqual([Math.PI / 2, Math.PI / 2, 30, 170]);
});

test('rows without a shape are missing, an empty shape takes no room, and an empty frame holds nothing', () => {
  const shapes = [null, new H.Mask(4, 4), H.circle(0, 0, 3)];
  const layout = H.pack(shapes, { shape: shapes, within: H.circle(5, 5, 20) });
  expect([layout.missing, layout.overflowed, layout.x[1]]).toEqual([[0], [], 5]);
  for (const within of [new H.Mask(9, 9), H.segment(0, 0, 9, 9)])
    expect(H.pack([0], { shape: shapes[2], within, overflow: 'shrink' })).toMatchObject({ overflowed: [0], scale: 1 });
});

test.each([
  [{ within: undefined }, TypeError, 'within'],
  [{ shape: undefined }, TypeError, 'shape must be'],
  [{ shape: () => 'word' }, TypeError, 'shape of row 0'],
  [{ rotations: [] }, RangeError, 'from 1 to 360'],
  [{ near: () => [1, 2] }, TypeError, 'near of row 0'],
  [{ overflow: 'spill' }, RangeError, 'one of "omit", "shrink"'],
])('%j is refused', (options, type, message) => {
  const run = () => H.pack([0], { shape: H.circle(0, 0, 1), within: H.circle(0, 0, 9), ...options });
  expect(run).toThrow(type);
  expect(run).toThrow(message);
});

test('a row whose goal lacks a number is missing', () => {
  const near = [{ x: NaN, y: 0 }, { x: '5', y: 5 }, null];
  expect(H.pack(near, { shape: H.circle(0, 0, 1), within: H.circle(0, 0, 20), near })).toMatchObject({
    missing: [0],
    overflowed: [],
  });
});
