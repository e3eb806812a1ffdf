import { describe, expect, test } from 'vitest';
import { bounds, capsule, circle, polygon, rect, World } from '../../../../web/index.ts';
import { maskOf, rowsOf } from '../../../support/pictures.js';

/** Each stands on its origin. */
const WALKERS = { box: rect(-4, -12, 8, 12), ball: circle(0, -5, 5), capsule: capsule(0, -10, 0, -4, 4) };

function sceneOf(solids, shape, pose) {
  const world = new World();
  const fixed = solids.map((solid) => world.add(solid, { isStatic: true }));
  return { world, fixed, body: world.add(shape, pose) };
}

function expectAt({ x, y }, expectedX, expectedY, digits = 6) {
  expect(x).toBeCloseTo(expectedX, digits);
  expect(y).toBeCloseTo(expectedY, digits);
}

const tiles = Array.from({ length: 20 }, (_, i) => rect(16 * i, 0, 16, 16));
const terrain = (heightAt) => ({
  shape: maskOf(rowsOf({ width: 300, height: 300 }, (x, y) => 299 - y < heightAt(x))),
  y: -299,
});

describe.each(Object.entries(WALKERS))('a %s', (_, shape) => {
  test.each([0, 3])('slides over tile seams, with a step height of %i', (stepHeight) => {
    const { world, body } = sceneOf(tiles, shape, { x: 8 });
    for (let frame = 0; frame < 100; frame++) {
      const { hits } = world.move(body, 2, 1.5, { stepHeight });
      expect(hits.some(({ normal }) => normal.y < -0.99)).toBe(true);
    }
    expectAt(body, 208, 0);
  });

  test('slides down a wall of tiles, and stops in the corner', () => {
    const wall = Array.from({ length: 6 }, (_, i) => rect(100, -16 * (i + 1), 16, 16));
    const { world, body } = sceneOf([...tiles, ...wall], shape, { x: 50, y: -70 });
    const { hits } = world.move(body, 400, 200);
    expectAt(body, 100 - bounds(shape).width / 2, 0);
    expect(new Set(hits.map(({ normal }) => `${Math.round(normal.x) + 0},${Math.round(normal.y) + 0}`))).toEqual(
      new Set(['-1,0', '0,-1']),
    );
  });

  test('climbs a ledge up to its step height, and none higher', () => {
    const reached = [2, 3, 3.5].map((height) => {
      const { world, body } = sceneOf([...tiles, rect(50, -height, 200, height)], shape, { x: 30 });
      for (let frame = 0; frame < 30; frame++) world.move(body, 2, 1, { stepHeight: 3 });
      return body;
    });
    expectAt(reached[0], 90, -2);
    expectAt(reached[1], 90, -3);
    expect(reached[2].x).toBeLessThan(50);
    expect(reached[2].y).toBeCloseTo(0, 6);
  });

  test.each([0.2, 0.5, 1])('walks up pixel terrain that rises by %f, at full speed', (slope) => {
    const { world, body } = sceneOf([terrain((x) => 1 + Math.max(0, x - 30) * slope)], shape, { x: 10 });
    for (let frame = 0; frame < 100; frame++) world.move(body, 2, 2, { stepHeight: 3 });
    expect(body.x).toBeCloseTo(210, 6);
    expect(world.query(body)).toEqual([]);
    expect(world.sweep(body, { dx: 0, dy: 0.5 })).not.toBeNull();
  });

  test('stands still on a slope, and cannot walk up a cliff', () => {
    const { world, body } = sceneOf([polygon([0, 0, 100, -50, 110, -150, 110, 0])], shape, { x: 50, y: -60 });
    for (let frame = 0; frame < 30; frame++) world.move(body, 0, 3, { stepHeight: 3 });
    expect(body.x).toBe(50);
    for (let frame = 0; frame < 200; frame++) world.move(body, 2, 2, { stepHeight: 3 });
    expect(body.y).toBeGreaterThan(-58);
  });

  test('sunk in the floor, it can go along and out, but no deeper', () => {
    const { world, body } = sceneOf(tiles, shape, { x: 8, y: 1 });
    world.move(body, 0, 5);
    expectAt(body, 8, 1);
    for (let frame = 0; frame < 20; frame++) world.move(body, 5, 1);
    expectAt(body, 108, 1);
    expect(world.move(body, 0, -5)).toMatchObject({ dx: 0, dy: -5, hits: [] });
  });
});

test('a move slides along a slope, and tells what it met', () => {
  const { world, body, fixed } = sceneOf([polygon([0, 0, 100, 100, 0, 100])], rect(0, -2, 2, 2), { x: 20, y: 10 });
  const { dx, dy, hits } = world.move(body, 0, 30);
  expectAt({ x: dx, y: dy }, 10, 20);
  expect(hits.map((hit) => hit.body)).toEqual(fixed);
  expectAt(hits[0].normal, Math.SQRT1_2, -Math.SQRT1_2);
  expectAt(hits[0].point, 20, 20);
});

test('triggers, and bodies that are filtered out, never block', () => {
  const { world, body, fixed } = sceneOf(
    [0, 1, 2, 3].map(() => rect(10, -50, 10, 100)),
    WALKERS.box,
    { collidesWith: 3 },
  );
  fixed[0].isTrigger = true;
  fixed[1].category = 4;
  fixed[2].category = 2;
  const filter = { collidesWith: 1, exclude: fixed[3] };
  expect([world.move(body, 15, 0, filter).dx, world.separate(body, filter)]).toEqual([15, { x: 0, y: 0 }]);
  expect(world.detect().length).toBe(3);
});

test('separate leaves a corner in one go', () => {
  const { world, body } = sceneOf([...tiles, rect(100, -100, 16, 100)], WALKERS.box, { x: 98, y: 3 });
  expectAt(world.separate(body), -2, -3);
  expectAt(body, 96, 0);
});

const repeat = ({ world, body }, frames, ...move) => {
  for (let frame = 0; frame < frames; frame++) world.move(body, ...move);
  return body;
};
const tile = rect(0, 0, 16, 16);

test.each([
  [2, 2, 0],
  [1, 2, 0],
  [2, 1, 4],
  [2, -2, 4],
])('corner to corner, a move of (%i, %i) slides on', (dx, dy, stepHeight) => {
  const start = { x: -16 - 2 * dx, y: -16 * Math.sign(dy) - 2 * dy };
  const { x, y } = repeat(sceneOf([tile], tile, start), 50, dx, dy, { stepHeight });
  expect(Math.hypot(x, y)).toBeGreaterThan(30);
});

test('a doorway of the exact width does not hold it fast', () => {
  const { x, y } = repeat(
    sceneOf(
      tiles.filter((_, i) => i !== 3),
      tile,
      { y: -16 },
    ),
    80,
    2,
    2,
  );
  expect(Math.hypot(x - 48, y + 16)).toBeGreaterThan(50);
});

test.each([2, 3, 4, 8])('with a step height of %i, it takes a sill under a low lintel', (stepHeight) => {
  const scene = sceneOf([...tiles, rect(20, -2, 400, 2), rect(20, -40, 400, 25)], WALKERS.box, { x: 8 });
  expectAt(repeat(scene, 40, 2, 1, { stepHeight }), 88, -2);
});

test.each([circle(120, 0, 100), polygon([20, 0, 30, -57, 30, 0])])('a box does not creep up a steep $kind', (hill) => {
  const scene = sceneOf([...tiles, hill], WALKERS.box, { x: 10 });
  for (let frame = 0; frame < 30; frame++) expect(repeat(scene, 1, 1, 1, { stepHeight: 4 }).y).toBeCloseTo(0, 6);
});

test('sunk on both sides of a corridor, it passes the seams', () => {
  const ceiling = tiles.map((shape) => ({ shape, y: -32 }));
  expectAt(repeat(sceneOf([...tiles, ...ceiling], rect(0, -16.1, 10, 16.2)), 50, 2, 0), 100, 0);
});
