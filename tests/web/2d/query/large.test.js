// The methods that keep queries quick on many discs, large masks and pixel terrain, each beside a plainer way.
import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, noise, rowsOf } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { partsOf } from '../../../support/reference.js';
import { sharedArea } from '../../../support/reference-area.js';
import { MAKERS, compoundOf, moved, randomPose } from '../../../support/shapes.js';

const { area, circle, compound, contact, overlapArea, overlaps, polyline, rect, sweep } = H;
const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe(`the area of many discs, seed ${SEED}`, () => {
  test('is exact among straight shapes, also where discs coincide or lie on a lattice', () => {
    const rand = random(SEED);
    for (let round = 0; round < 12 * ROUNDS; round++) {
      const number = (low, high) => (round % 2 ? Math.round(rand(low, high)) : rand(low, high));
      const dots = times(14, () => circle(number(-4, 4), number(-4, 4), number(0.6, 3)));
      const others = ['capsule', 'turned rect', 'thick polyline'].slice(0, round % 4).map((kind) => MAKERS[kind](rand));
      const [pile, window] = [compoundOf([...dots, dots[0], ...others]), MAKERS['concave polygon'](rand)];
      expect(area(pile), `round ${round}`).toBeCloseTo(sharedArea([partsOf(pile)]), 5);
      expect(overlapArea(window, pile), `round ${round}`).toBeCloseTo(sharedArea([window, pile].map(partsOf)), 5);
    }
  });

  test('is exact where both shapes have many', () => {
    const rand = random(SEED);
    const dots = () => times(40, () => circle(rand(-6, 6), rand(-6, 6), rand(0.5, 2)));
    const piles = ['capsule', 'concave polygon'].map((kind) => compoundOf([...dots(), MAKERS[kind](rand)]));
    const placed = piles.map((shape) => ({ shape, x: rand(99, 101), y: 0, rotation: rand(0, 7) }));
    expect(overlapArea(...placed)).toBeCloseTo(sharedArea(placed.map(partsOf)), 5);
  });

  test('counts discs that differ only by rounding once', () => {
    const rand = random(SEED);
    const pile = times(200, () => circle(rand(0, 1e-15), rand(0, 1e-15), 1 + rand(0, 1e-15)));
    expect(area(compound(pile))).toBeCloseTo(Math.PI, 9);
  });

  test('holds for 20,000 in a chain, and for a straight line of as many points', () => {
    const lens = (2 * Math.PI) / 3 - Math.sqrt(3) / 2;
    const chain = compound(times(20_000, (i) => circle(0.6 * i, 0.8 * i, 1)));
    expect(area(chain)).toBeCloseTo(20_000 * Math.PI - 19_999 * lens, 4);
    expect(overlapArea(chain, rect(-5, -5, 2e4, 2e4))).toBeCloseTo(area(chain), 4);
    expect(overlapArea(chain, chain)).toBeCloseTo(area(chain), 4);
    const points = times(20_001, (i) => [0.6 * i, 0.8 * i]);
    expect(area(polyline(points, 2))).toBeCloseTo(80_000 + 4 * Math.PI, 4);
  });
});

test(`the area of a mask within a convex shape is that of its pixels, seed ${SEED}`, () => {
  const rand = random(SEED);
  for (let round = 0; round < 12 * ROUNDS; round++) {
    const rows = noise(rand, 40, 36, rand(0.2, 0.95));
    const pose = randomPose(rand, rect(0, 0, 1, 1), 3);
    const place = (shape) => ({ ...pose, shape: { shape, x: -20, y: -18 } });
    const kind = ['circle', 'ellipse', 'turned rect', 'convex polygon'][round % 4];
    const window = { shape: MAKERS[kind](rand), scaleX: 3, scaleY: round % 3 ? 3 : -3 };
    const pixels = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [rect(x, y, 1, 1)] : [])));
    const expected = pixels.reduce((sum, pixel) => sum + overlapArea(place(pixel), window), 0);
    expect(overlapArea(place(maskOf(rows)), window), `round ${round}`).toBeCloseTo(expected, 7);
  }
});

test(`a circle leaves pixel terrain about as it does in a compound, seed ${SEED}`, () => {
  const rand = random(SEED);
  for (let round = 0; round < 300 * ROUNDS; round++) {
    const [wave, phase, roughness] = [rand(4, 30), rand(0, 7), round % 3 ? 0 : 3];
    const isSolid = (x, y) => y > 30 + 9 * Math.sin(x / wave + phase) + rand(0, roughness);
    const terrain = maskOf(rowsOf({ width: 70, height: 60 }, isSolid), { pixelSize: round % 2 ? 1 : 0.5 });
    const size = terrain.pixelSize;
    const pose = round % 4 ? {} : { x: 1000, rotation: rand(0, 7), scaleX: -2, scaleY: 2 };
    const start = circle(rand(10, 60) * size, 0, rand(1, 12) * size);
    const y = 60 * size * sweep(start, { dx: 0, dy: 60 * size }, terrain).time + rand(0.01, 3) * size;
    const [ground, ball] = [terrain, { ...start, y }].map((shape) => ({ x: 0, y: 0, ...pose, shape }));

    const found = contact(ground, ball);
    const check = (value) => expect(value, `round ${round}`);
    check(found !== null).toBe(overlaps(ground, ball));
    if (!found) continue;
    const { normal, depth, point } = found;
    check(overlaps(ground, moved(ball, normal, depth))).toBe(false);
    for (const share of [0.3, 0.6, 0.999]) check(overlaps(ground, moved(ball, normal, share * depth))).toBe(true);
    check([ground, ball].map((shape) => H.contains(shape, point.x, point.y))).toEqual([true, true]);
    const searched = contact(ground, compound([ball])).depth;
    check(depth).toBeLessThanOrEqual(Math.max(1.5 * searched, searched + 1.5 * size * (pose.scaleY ?? 1)));
    check(contact(ball, ground).depth).toBeCloseTo(depth, 6);
  }
});

describe('a wheel in a snug hole', () => {
  const [RADIUS, MIDDLE] = [24, 30];
  const round = (isSolid) =>
    rowsOf({ width: 60, height: 60 }, (x, y) => isSolid(Math.hypot(x + 0.5 - MIDDLE, y + 0.5 - MIDDLE), x, y));
  const centred = (rows) => ({ shape: maskOf(rows), x: 0, y: 0, rotation: 0, pivotX: MIDDLE, pivotY: MIDDLE });
  const wheel = centred(round((distance) => distance < RADIUS));
  const hole = centred(round((distance) => distance > RADIUS + 1.6));

  test('turns freely, whichever of the two turns', () => {
    const turn = { dx: 0, dy: 0, rotation: 3 };
    expect([sweep(wheel, turn, hole), sweep(hole, turn, wheel), sweep(wheel, turn, hole, { motion: turn })]).toEqual([
      null,
      null,
      null,
    ]);
  });

  test(`is stopped by a bump or by drifting, when samples say so, seed ${SEED}`, () => {
    const rand = random(SEED);
    const cam = centred(round((distance, x, y) => distance < RADIUS + (x > 50 && Math.abs(y - 30) < 2 ? 1 : -1)));
    const bumpy = centred(round((distance, x, y) => distance > RADIUS + (y > 50 && x === 30 ? 0 : 2.7)));
    for (let trial = 0; trial < 8 * ROUNDS; trial++) {
      const drift = trial % 2 ? 4 : 0;
      const [a, b] = trial % 4 < 2 ? [cam, bumpy] : [bumpy, cam];
      const motion = { dx: rand(-drift, drift), dy: rand(-drift, drift), rotation: rand() < 0.5 ? 6 : -6 };
      const options = { motion: { dx: 0, dy: 0, rotation: trial < 4 ? 0 : rand(-0.3, 0.3) } };
      const { time } = sweep(a, motion, b, options);
      const sampled = sweep(a, motion, b, { ...options, samples: 4000 }).time;
      expect(time).toBeLessThanOrEqual(sampled);
      expect(time).toBeGreaterThan(sampled - 0.002);
    }
  });
});
