// Every pair of kinds, in general position. SEED and ROUNDS widen the search.
import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';
import { PRECISION, distanceBetween, distanceTo, partsOf } from '../../../support/reference.js';
import { areaTolerance, sharedArea } from '../../../support/reference-area.js';
import { KIND_PAIRS, MAKERS, moved, randomPose } from '../../../support/shapes.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);
const CONVEX = /point|segment|circle|ellipse|rect|capsule|convex/;
const dot = (u, v) => u.x * v.x + u.y * v.y;
const heading = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });
const gapTo = (shape, { x, y }) => H.distance(shape, H.point(x, y));
const at = (placed, { dx, dy, rotation = 0 }, time) => ({
  ...moved(placed, { x: dx, y: dy }, time),
  rotation: (placed.rotation ?? 0) + rotation * time,
});

describe.each(KIND_PAIRS.map((kinds, index) => [...kinds, SEED * 1000 + index]))(
  '%s and %s, seed %i',
  (kindA, kindB, seed) => {
    function forEachPair(spread, check) {
      const rand = random(seed);
      for (let round = 0; round < ROUNDS; round++) {
        const pair = [kindA, kindB].map((kind) => randomPose(rand, MAKERS[kind](rand), spread));
        if (round % 2) pair.reverse();
        check(...pair, (value, what = '') => expect(value, `round ${round}: ${what}`), rand);
      }
    }

    test('overlap, distance and area match brute force, in either order', () => {
      forEachPair(4, (a, b, check) => {
        const [partsA, partsB] = [partsOf(a), partsOf(b)];
        const [gap, hit, shared] = [H.distance(a, b), H.overlaps(a, b), H.overlapArea(a, b)];
        check(Math.abs(gap - distanceBetween(partsA, partsB)), 'distance').toBeLessThan(2 * PRECISION);
        check([gap === 0, H.overlaps(b, a), H.contact(a, b) !== null], 'overlap').toEqual([hit, hit, hit]);
        check(H.distance(b, a), 'swapped distance').toBeCloseTo(gap, 9);
        check(Math.abs(shared - sharedArea([partsA, partsB])), 'area').toBeLessThan(areaTolerance([partsA, partsB]));
        check(Math.abs(H.overlapArea(b, a) - shared), 'swapped area').toBeLessThanOrEqual(
          1e-4 * Math.min(H.area(a), H.area(b)),
        );

        const { distance, pointA, pointB } = H.closestPoints(a, b);
        check([distance, Math.hypot(pointB.x - pointA.x, pointB.y - pointA.y)]).toEqual([gap, expect.closeTo(gap, 9)]);
        check(Math.max(distanceTo(partsA, pointA), distanceTo(partsB, pointB)), 'points').toBeLessThan(PRECISION);
        check(Math.max(gapTo(a, pointA), gapTo(b, pointB)), 'points, exactly').toBeLessThan(1e-7);
      });
    });

    test('moving, turning or scaling both changes nothing', () => {
      forEachPair(4, (a, b, check, rand) => {
        const scale = 10 ** rand(-9, 9);
        const pose = { x: rand(-1e4, 1e4) * scale, y: 7 * scale, rotation: rand(0, 7), scaleX: -scale, scaleY: scale };
        const [farA, farB] = [a, b].map((shape) => ({ shape, ...pose }));
        check(H.overlaps(farA, farB), 'overlap').toBe(H.overlaps(a, b));
        check(H.distance(farA, farB) / scale, 'distance').toBeCloseTo(H.distance(a, b), 7);
        check(Math.abs(H.overlapArea(farA, farB) / scale ** 2 - H.overlapArea(a, b)), 'area').toBeLessThan(0.01);
        if (!CONVEX.test(kindA) || !CONVEX.test(kindB)) return;
        check((H.contact(farA, farB)?.depth ?? 0) / scale, 'depth').toBeCloseTo(H.contact(a, b)?.depth ?? 0, 5);
      });
    });

    test('the general search agrees with the direct tests', () => {
      forEachPair(4, (a, b, check) => {
        const [wrappedA, wrappedB] = [a, b].map((shape) => H.compound([shape, shape]));
        check(H.overlaps(wrappedA, wrappedB), 'overlap').toBe(H.overlaps(a, b));
        check(H.distance(a, wrappedB), 'distance').toBeCloseTo(H.distance(a, b), 9);
        check(Math.abs(H.overlapArea(wrappedA, b) - H.overlapArea(a, b)), 'area').toBeLessThanOrEqual(
          1e-4 * Math.min(H.area(a), H.area(b)),
        );
        if (!CONVEX.test(kindA) || !CONVEX.test(kindB) || H.contact(a, b) === null) return;
        check(H.contact(wrappedA, b).depth / H.contact(a, b).depth, 'depth').toBeLessThan(1.1);
      });
    });

    test('a contact parts them, and no shorter move along it does', () => {
      forEachPair(2, (a, b, check, rand) => {
        const found = H.contact(a, b);
        if (!found) return check(H.overlaps(a, b)).toBe(false);
        const { normal, depth, point } = found;
        check(dot(normal, normal), 'normal').toBeCloseTo(1, 12);
        check(H.overlaps(a, moved(b, normal, depth)), 'parted').toBe(false);
        check(H.distance(a, moved(b, normal, depth)), 'touching').toBeLessThan(1e-7);
        for (const share of [rand(), rand(), 1 - 1e-5])
          check(H.overlaps(a, moved(b, normal, depth * share)), 'short').toBe(true);
        check(Math.max(gapTo(a, point), gapTo(b, point)), 'point').toBeLessThan(1e-7);
        if (!CONVEX.test(kindA) || !CONVEX.test(kindB)) return;
        for (let i = 0; i < 24; i++)
          check(H.overlaps(a, moved(b, heading(rand(0, 7)), depth * 0.9999)), 'shortest').toBe(true);
      });
    });

    test('a sweep stops at the first touch, and a shallow overlap gets a short way out', () => {
      forEachPair(9, (a, b, check, rand) => {
        const motion = { dx: b.x - a.x + rand(-3, 3), dy: b.y - a.y + rand(-3, 3) };
        const other = rand() < 0.5 ? { dx: 0, dy: 0 } : { dx: rand(-3, 3), dy: rand(-3, 3) };
        const both = (time) => [at(a, motion, time), at(b, other, time)];
        const hit = H.sweep(a, motion, b, { motion: other });
        if (H.overlaps(a, b)) return check(hit.time).toBe(0);
        for (let i = 0; i <= 40; i++)
          check(H.overlaps(...both(((hit?.time ?? 1) * i) / 40)), `moment ${i}`).toBe(false);
        const swapped = H.sweep(b, other, a, { motion });
        if (!hit) return check(swapped).toBeNull();
        check([swapped.time, dot(swapped.normal, hit.normal)], 'swapped').toEqual([
          expect.closeTo(hit.time, 8),
          expect.closeTo(-1, 6),
        ]);
        check(Math.max(...both(hit.time).map((shape) => gapTo(shape, hit.point))), 'point').toBeLessThan(1e-7);
        check(dot(hit.normal, { x: motion.dx - other.dx, y: motion.dy - other.dy }), 'normal').toBeLessThan(0);
        check(H.distance(moved(both(hit.time)[0], hit.normal, 1e-6), both(hit.time)[1]), 'outwards').toBeCloseTo(
          1e-6,
          7,
        );
        check(H.contact(...both(hit.time + 1e-5))?.depth ?? 0, 'shallow').toBeLessThan(0.01);
        check(H.sweep(a, motion, b, { motion: other, samples: 7 })?.time ?? 1, 'samples').toBeGreaterThanOrEqual(
          hit.time,
        );
      });
    });

    test('a turning sweep is never late, and only slightly early', () => {
      forEachPair(8, (a, b, check, rand) => {
        const motion = { dx: (b.x - a.x) * rand(), dy: (b.y - a.y) * rand(), rotation: rand(-8, 8) };
        const other = rand() < 0.5 ? { dx: 0, dy: 0 } : { dx: rand(-3, 3), dy: rand(-3, 3), rotation: rand(-3, 3) };
        const both = (time) => [at(a, motion, time), at(b, other, time)];
        const hit = H.sweep(a, motion, b, { motion: other });
        if (H.overlaps(a, b)) return check(hit.time).toBe(0);
        for (let i = 0; i <= 60; i++)
          check(H.overlaps(...both(((hit?.time ?? 1) * i) / 60)), `moment ${i}`).toBe(false);
        if (hit) check(Math.max(...both(hit.time).map((shape) => gapTo(shape, hit.point))), 'point').toBeLessThan(1e-6);
      });
    });
  },
);
