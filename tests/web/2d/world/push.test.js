import { describe, expect, test } from 'vitest';
import { capsule, overlaps, polygon, rect, segment, World } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';

const FLOOR = rect(-500, 0, 1000, 20);
const CRATE = rect(-8, -16, 16, 16);
const NOTHING = { carried: [], pushed: [], crushed: [] };

function sceneOf(solids, ...loose) {
  const world = new World();
  const fixed = solids.map((solid) => world.add(solid, { isStatic: true }));
  return { world, fixed, bodies: loose.map(([shape, x, y]) => world.add(shape, { x, y })) };
}

const expectAt = (bodies, expected) =>
  expect(bodies.flatMap(({ x, y }) => [x, y])).toEqual(expected.flat().map((value) => expect.closeTo(value, 6)));

describe.each([rect(-6, -24, 12, 24), capsule(0, -18, 0, -6, 6)])('a $kind', (shape) => {
  test.each([
    [0, -3],
    [0, 40],
    [2, 0],
    [-50, -50],
  ])('on a stack of crates rides a lift that goes %i, %i', (dx, dy) => {
    const { world, fixed, bodies } = sceneOf(
      [rect(-40, 0, 80, 8)],
      [shape, 3, -32],
      [CRATE, 0, -16],
      [CRATE, 0, 0],
      [CRATE, 16, 0],
    );
    for (let frame = 0; frame < 5; frame++) {
      const { carried, pushed, crushed } = world.push(fixed[0], dx, dy);
      expect([new Set(carried), pushed, crushed]).toEqual([new Set(bodies), [], []]);
    }
    expectAt(
      bodies,
      [
        [3, -32],
        [0, -16],
        [0, 0],
        [16, 0],
      ].map(([x, y]) => [x + 5 * dx, y + 5 * dy]),
    );
  });

  test('is scraped off a lift by a wall, and left on the floor by one that sinks', () => {
    const { world, fixed, bodies } = sceneOf(
      [rect(-40, 0, 80, 8), rect(10, -50, 9, 49), { shape: FLOOR, y: 5 }],
      [shape, 0, 0],
    );
    expect([world.push(fixed[0], 20, 0).crushed, world.push(fixed[0], 0, 20).crushed]).toEqual([[], []]);
    expectAt(bodies, [[4, 5]]);
  });

  test('stays on a plank that tilts', () => {
    const { world, fixed, bodies } = sceneOf([rect(-60, 0, 120, 8)], [shape, 40, 0]);
    for (const rotation of [0.02, -0.02, -0.02, 0.02]) {
      for (let frame = 0; frame < 20; frame++) {
        expect(world.push(fixed[0], 0, 0, { rotation })).toEqual({ ...NOTHING, carried: bodies });
        expect(world.move(bodies[0], 0, 0, { stepHeight: 1 }).ground).not.toBeNull();
      }
    }
    expect(Math.abs(bodies[0].x - 40)).toBeLessThan(1);
  });

  test('is swept aside by a door that swings a quarter turn at once', () => {
    const { world, fixed, bodies } = sceneOf([rect(0, -1, 100, 2)], [shape, 40, 40]);
    expect(world.push(fixed[0], 0, 0, { rotation: Math.PI / 2 })).toEqual({ ...NOTHING, pushed: bodies });
    expect([bodies[0].x <= -7 + 1e-6, overlaps(fixed[0], bodies[0]), fixed[0].rotation]).toEqual([
      true,
      false,
      Math.PI / 2,
    ]);
  });

  test('is pushed with a row of crates, up to a wall', () => {
    const { world, fixed, bodies } = sceneOf(
      [FLOOR, rect(-30, -50, 10, 50), rect(100, -50, 10, 50)],
      [shape, 0, 0],
      [CRATE, 20, 0],
      [CRATE, 50, 0],
    );
    expect(world.push(fixed[1], 70, 0)).toEqual({ ...NOTHING, pushed: bodies });
    expectAt(bodies, [
      [56, 0],
      [70, 0],
      [86, 0],
    ]);
    expect(world.push(fixed[1], 9, 0).crushed).toEqual([bodies[0]]);
    expectAt(bodies, [
      [62, 0],
      [76, 0],
      [92, 0],
    ]);
  });

  test.each([rect(-40, -34, 80, 4), segment(-40, -30, 40, -30)])(
    'is crushed by a thin $kind that passes it in one push',
    (blade) => {
      const { world, fixed, bodies } = sceneOf([FLOOR, blade], [shape, 0, 0]);
      expect(world.push(fixed[1], 0, 100).crushed).toEqual(bodies);
      expectAt(bodies, [[0, 0]]);
    },
  );

  test('is lifted, and not crushed, by a wedge that slides under it at a wall', () => {
    const { world, fixed, bodies } = sceneOf(
      [FLOOR, polygon([-110, 0, -110, -100, -10, 0]), rect(6, -200, 9, 200)],
      [shape, 0, 0],
    );
    for (let frame = 0; frame < 20; frame++) expect(world.push(fixed[1], 3, 0).crushed).toEqual([]);
    expect(bodies[0].y).toBeLessThan(-40);
  });

  test('is picked up by a one-way lift, which never crushes it', () => {
    const { world, fixed, bodies } = sceneOf([rect(-40, -40, 80, 4), FLOOR, rect(-40, -60, 80, 4)], [shape, 0, 0]);
    fixed[0].isOneWay = true;
    expect(world.push(fixed[0], 0, 50)).toEqual(NOTHING);
    expect(world.push(fixed[0], 0, -20)).toEqual({ ...NOTHING, pushed: bodies });
    expect(world.push(fixed[0], 0, -30)).toEqual({ ...NOTHING, carried: bodies });
    expectAt(bodies, [[0, -32]]);
  });
});

test('static bodies, triggers and bodies that are filtered out stay where they are', () => {
  const { world, fixed, bodies } = sceneOf([FLOOR], ...[0, 20, 40, 60].map((x) => [CRATE, x, 0]));
  bodies[0].isStatic = true;
  bodies[1].isTrigger = true;
  bodies[2].collidesWith = 2;
  expect(world.push(fixed[0], 0, -5, { exclude: bodies[3] })).toEqual(NOTHING);
  expect([fixed[0].y, ...bodies.map(({ y }) => y)]).toEqual([-5, 0, 0, 0, 0]);
});

test('a push that fails part of the way moves nothing', () => {
  const { world, fixed, bodies } = sceneOf(
    [rect(0, 0, 1e14, 1e13)],
    [CRATE, 20, 0],
    [rect(0, -1e13, 1e13, 1e13), 5e13, 0],
  );
  expect(() => world.push(fixed[0], 9.9e14, 0)).toThrow('beyond ±1e15');
  expect(() => world.push(fixed[0], 1, 0, { rotation: NaN })).toThrow('rotation must be finite');
  expect([...fixed, ...bodies].map(({ x }) => x)).toEqual([0, 20, 5e13]);
});

describe('separate', () => {
  const squeezed = () => sceneOf([rect(100, -500, 16, 1000), rect(0.5, -40, 88, 80)], [rect(0, 0, 12, 14), 88, 0]);

  test('takes a squeezed body along the wall, and not through it', () => {
    const { world, bodies } = squeezed();
    expect(world.separate(bodies[0])).toEqual({ x: expect.closeTo(0, 6), y: expect.closeTo(40, 6) });
  });

  test('leaves a body whose way out is too long', () => {
    const { world, bodies } = squeezed();
    expect(world.separate(bodies[0], { maxDistance: 39 })).toEqual({ x: 0, y: 0, isStuck: true });
    expectAt(bodies, [[88, 0]]);
  });

  test('leaves a body that is walled in', () => {
    const cell = [rect(-9, -17, 18, 1), rect(-9, 0, 18, 1), rect(-9, -16, 1, 16), rect(8, -16, 1, 16)];
    const { world, bodies } = sceneOf([...cell, rect(0, -9, 2, 2)], [CRATE, 0, 0]);
    expect(world.separate(bodies[0]).isStuck).toBe(true);
  });

  test('ignores one-way bodies', () => {
    const { world, fixed, bodies } = sceneOf([FLOOR], [CRATE, 0, 3]);
    fixed[0].isOneWay = true;
    expect(world.separate(bodies[0])).toEqual({ x: 0, y: 0 });
  });
});

test('a turning platform leaves none of a crowd inside it unreported, seeds 0 to 59', () => {
  for (let seed = 0; seed < 60; seed++) {
    const rand = random(seed);
    const crowd = [0, 1, 2, 3].map((i) => [
      (seed + i) % 2 ? rect(-5, -10, 10, 10) : capsule(0, -9, 0, -4, 4),
      12 * i - 18,
      -43,
    ]);
    const { world, fixed, bodies } = sceneOf([FLOOR, rect(-25, -3, 50, 6)], ...crowd);
    const platform = Object.assign(fixed[1], { y: -40 });
    const [dx, dy, rotation] = [rand(-1, 1), rand(-1, 0), rand(-0.1, 0.1)];
    for (let frame = 0; frame < 30; frame++) {
      const { crushed } = world.push(platform, dx, dy, { rotation });
      expect(bodies.filter((body) => overlaps(body, platform) && !crushed.includes(body)).length, `seed ${seed}`).toBe(
        0,
      );
      for (const body of bodies) world.move(body, rand(-1, 1), 2, { stepHeight: 2, snap: 2 });
    }
  }
});
