import { describe, expect, test } from 'vitest';
import { box, capsule, convex, mesh, World } from '../../../../web/3d/index.ts';
import { play, profileOf, slabsOf } from '../../../support/courses.js';
import { random } from '../../../support/random.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEEDS = Array.from({ length: 3 * ROUNDS }, (_, i) => Number(process.env.SEED ?? 1) * 1000 + i);
/** Metres for each unit of a course. */
const UNIT = 0.07;
const WALKERS = { capsule: capsule([0, 0.4, 0], [0, 1.4, 0], 0.4), box: box([-0.3, 0, -0.3], [0.3, 1.7, 0.3]) };
const FLOOR = box([-50, -1, -50], [50, 0, 50]);

function sceneOf(solids, position = [0, 0, 0], shape = WALKERS.capsule) {
  const world = new World();
  const fixed = solids.map((solid) => world.add(solid, { isStatic: true }));
  return { world, fixed, player: world.add(shape, { position }) };
}

const expectAt = ({ position: { x, y, z } }, expected) =>
  expect([x, y, z]).toEqual(expected.map((value) => expect.closeTo(value, 6)));

const across = ([x, height]) => [-2, 2].map((z) => [x * UNIT, height * UNIT, z]);
function surfaceOf(corners) {
  const triangles = corners.slice(1).flatMap((corner, i) => {
    const [[a, b], [c, d]] = [across(corners[i]), across(corner)];
    return [a, b, c, c, b, d];
  });
  return [mesh(triangles.flat())];
}
const GROUNDS = {
  'a mesh': surfaceOf,
  hulls: (corners) => slabsOf(corners).map((slab) => convex(slab.flatMap(across).flat())),
};

describe.each(Object.entries(GROUNDS))('on %s', (_, groundOf) => {
  test.each(Object.keys(WALKERS))('a %s keeps its pace along walls, stays on the ground and stands still', (kind) => {
    for (const seed of SEEDS) {
      const rand = random(seed);
      const corners = profileOf(rand, 300);
      const end = corners.at(-1)[0] * UNIT;
      const walls = [
        box([-1, 0, -2], [0, 30, 2]),
        box([end, 0, -2], [end + 1, 30, 2]),
        box([0, 0, -2], [end, 30, -1]),
        box([0, 0, 1], [end, 30, 2]),
      ];
      const { world, player } = sceneOf([...groundOf(corners), ...walls], [1, 100 * UNIT, 0], WALKERS[kind]);
      const faults = [];
      let drift = 0;
      const move = (speed, fall) => {
        if (rand() < 0.02) drift = rand() < 0.3 ? 0 : rand(-1, 1);
        return world.move(player, speed * UNIT, -fall * UNIT, drift * speed * UNIT, {
          stepHeight: 4 * UNIT,
          snap: 12 * UNIT,
        });
      };
      play(rand, 400, move, ({ dx, dy, dz, ground }, { speed, frame, isWalking }) => {
        const { x, y, z } = player.position;
        const fault = (what) =>
          faults.push(`${what}: seed ${seed}, frame ${frame}, at ${[x, y, z]}, speed ${speed}, ${drift}`);
        if (world.query(player).length > 0 || x < 0 || x > end || y < 0 || Math.abs(z) > 1) fault('in a wall');
        if (!isWalking) return;
        if (!ground) fault('in the air');
        if (speed === 0 && Math.hypot(dx, dy, dz) > 1e-9) fault('not still');
        if (Math.abs(dx - speed * UNIT) > 1e-3 && x > 0.41 && x < end - 0.41) fault(`slowed to ${dx / UNIT}`);
      });
      expect(faults.slice(0, 3)).toEqual([]);
    }
  });
});

test('a move into a corner stops at both walls, and names what it met', () => {
  const { world, player, fixed } = sceneOf([FLOOR, box([2, 0, -9], [3, 9, 9]), box([-9, 0, 2], [9, 9, 3])]);
  const { ground, wall, ceiling, hits } = world.move(player, 5, -1, 3, { stepHeight: 0.3 });
  expectAt(player, [1.6, 0, 1.6]);
  expect([ground.body, fixed.slice(1).includes(wall.body), ceiling]).toEqual([fixed[0], true, null]);
  expect(new Set(hits.map(({ body }) => body))).toEqual(new Set(fixed));
});

test.each([
  [40, true],
  [50, false],
])('a slope of %i degrees is climbed under a limit of 45: %s', (degrees, climbs) => {
  const top = 9 * Math.tan((degrees * Math.PI) / 180);
  const { world, player } = sceneOf([FLOOR, convex([-9, 9].flatMap((z) => [1, 0, z, 10, 0, z, 10, top, z]))]);
  for (let frame = 0; frame < 50; frame++)
    world.move(player, 0.1, -0.02, 0.02, { maxSlope: Math.PI / 4, stepHeight: 0.3 });
  expect(player.position.y > 1e-6).toBe(climbs);
  expect(player.position.z).toBeCloseTo(1, 3);
});

test('a turntable takes its rider round, and turns itself', () => {
  const { world, player, fixed } = sceneOf([box([-3, -1, -3], [3, 0, 3])], [2, 0, 0]);
  for (let frame = 0; frame < 10; frame++)
    expect(world.push(fixed[0], 0, 0.1, 0, { rotation: [0, Math.PI / 20, 0] }).carried).toEqual([player]);
  expectAt(player, [0, 1, -2]);
  expect(fixed[0].quaternion.y).toBeCloseTo(Math.SQRT1_2, 9);
});

test('a door pushes a body to the wall, and then crushes it', () => {
  const { world, player, fixed } = sceneOf([FLOOR, box([-2, 0, -2], [-1, 3, 2]), box([1, 0, -2], [2, 3, 2])]);
  expect(world.push(fixed[1], 1, 0, 0)).toEqual({ carried: [], pushed: [player], crushed: [] });
  expect(world.push(fixed[1], 0.3, 0, 0).crushed).toEqual([player]);
  expectAt(player, [0.6, 0, 0]);
});

test('separate leaves a corner, and stays if it is walled in', () => {
  const { world, player } = sceneOf([FLOOR, box([0.3, 0, -9], [1, 9, 9])], [0, -0.2, 0]);
  world.separate(player);
  expectAt(player, [-0.1, 0, 0]);
  world.add(box([-2, 0, -9], [-0.45, 9, 9]));
  expect(world.separate(player, { maxDistance: 1 })).toEqual({ x: 0, y: 0, z: 0, isStuck: true });
});

test('a trigger is reported, blocks nothing, and can be filtered out', () => {
  const { world, player, fixed } = sceneOf([box([1, 0, -1], [3, 2, 1])]);
  fixed[0].isTrigger = true;
  expect([world.move(player, 2, 0, 0).dx, world.detect().length]).toEqual([2, 1]);
  expect([world.query(player), world.query(player, { triggers: false })]).toEqual([fixed, []]);
});

test('a hit names the triangle as it was given, and a ray starts at minDistance', () => {
  const [sliver, low, high] = [
    [0, 0, 0, 0, 0, 0, 1, 0, 0],
    [-9, 0, -9, 9, 0, -9, 0, 0, 9],
    [-9, 5, -9, 9, 5, -9, 0, 5, 9],
  ];
  const { world, player } = sceneOf([mesh([...sliver, ...high, ...low])], [0, 1, 0]);
  const cast = (minDistance) => world.raycast({ origin: [1, 9, 0], direction: [0, -2, 0], minDistance });
  expect([cast(0), cast(5)]).toMatchObject([
    { distance: 4, part: 1 },
    { distance: 9, part: 2 },
  ]);
  expect([world.move(player, 0, -9, 0).ground.part, world.move(player, 0, 9, 0).ceiling.part]).toEqual([2, 1]);
});

test('a disabled body is in no pair or query, and blocks nothing', () => {
  const { world, player, fixed } = sceneOf([FLOOR], [0, -0.1, 0]);
  expect(world.detect().length).toBe(1);
  fixed[0].isEnabled = false;
  expect([world.detect().exited.length, world.query(player), world.move(player, 0, -9, 0).dy]).toEqual([1, [], -9]);
});

test.each([0.8, 1, 1.37])('a box walks onto the tip of a ramp at %f', (tip) => {
  const ramp = convex([-9, 9].flatMap((z) => [tip, 0, z, 10, 0, z, 10, 4, z]));
  const { world, player } = sceneOf([FLOOR, ramp], [0, 0, 0], WALKERS.box);
  for (let frame = 0; frame < 30; frame++) world.move(player, 0.1, -0.02, 0, { snap: 0.1 });
  expect(player.position.x).toBeCloseTo(3, 3);
});

test('a capsule in a low tunnel of one mesh stays on the floor', () => {
  const level = [0, 1.7].flatMap((y) => [-99, y, -99, 99, y, -99, 0, y, 99]);
  const { world, player } = sceneOf([mesh(level)]);
  for (let frame = 0; frame < 20; frame++) world.move(player, 0.1, -0.05, 0, { snap: 0.2 });
  expectAt(player, [2, 0, 0]);
  expect(world.separate(player, { maxDistance: 5 }).isStuck).toBe(true);
});

test('on rough ground, a box that cannot fall is standing, seed 2', () => {
  const rand = random(2);
  const heights = Array.from({ length: 12 }, () => Array.from({ length: 12 }, () => rand(0, 2.5)));
  const cells = Array.from({ length: 121 }, (_, i) => [i % 11, Math.floor(i / 11)]);
  const corner = (x, z) => [x, heights[x][z], z];
  const triangles = cells.flatMap(([x, z]) => [
    [x, z],
    [x + 1, z],
    [x, z + 1],
    [x, z + 1],
    [x + 1, z],
    [x + 1, z + 1],
  ]);
  const { world, player } = sceneOf([mesh(triangles.flatMap(([x, z]) => corner(x, z)))], [0, 0, 0], WALKERS.box);
  for (let drop = 0; drop < 40; drop++) {
    player.position = [rand(3, 8), 3, rand(3, 8)];
    const falls = Array.from({ length: 60 }, () => world.move(player, 0, -0.2, 0, { stepHeight: 0.3, maxSlope: 0.8 }));
    expect(falls.at(-1).ground !== null || falls.at(-1).dy < -1e-6, `drop ${drop}`).toBe(true);
  }
});
