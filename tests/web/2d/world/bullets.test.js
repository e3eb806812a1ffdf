// What shots need: batches of rays, where a ray starts, which part it hit, pools, jumps and impacts.
import { expect, test } from 'vitest';
import { circle, compound, raycast, rect, sweep, tilemap, World } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';
import { KINDS, MAKERS } from '../../../support/shapes.js';

const RIGHT = { origin: { x: 0, y: 0 }, direction: { x: 2, y: 0 } };
const WALLS = [rect(10, -5, 2, 10), rect(20, -5, 2, 10)];
const DOT = circle(0, 0, 1);

test.each([0, 1, 2, 3, 40])('among %i bodies, raycastMany answers as raycast does', (count) => {
  const rand = random(count);
  const world = new World();
  for (let i = 0; i < count; i++) {
    const tiles = Array.from({ length: 100 }, () => Number(rand() < 0.1));
    const shape = i < 2 ? tilemap(tiles, { columns: 10, tileWidth: 4 }) : MAKERS[KINDS[i % KINDS.length]](rand);
    world.add(shape, {
      x: rand(-20, 20),
      y: rand(-20, 20),
      rotation: i,
      category: 1 + (i % 2),
      isTrigger: i % 5 === 2,
    });
  }
  const rays = Array.from({ length: 200 }, () => [rand(-30, 30), rand(-30, 30), rand(-3, 3), rand(-3, 3)]);
  const ranges = [{}, { minDistance: 3, maxDistance: 20 }, { minDistance: 3, maxDistance: 2 }];
  for (const options of [...ranges, { collidesWith: 2, triggers: false }, { exclude: [...world].slice(1) }]) {
    const hits = rays.map(([x, y, dx, dy]) =>
      world.raycast({ origin: { x, y }, direction: { x: dx, y: dy }, ...options }, options),
    );
    const near = (value) => (value === Infinity ? value : expect.closeTo(value, 9));
    for (const given of [rays.flat(), Float64Array.from(rays.flat())]) {
      const { distances, indices, normals } = world.raycastMany(given, options);
      expect([...distances]).toEqual(hits.map((hit) => near(hit?.distance ?? Infinity)));
      expect([...indices]).toEqual(hits.map((hit) => hit?.body.index ?? -1));
      expect([...normals]).toEqual(hits.flatMap((hit) => [hit?.normal.x ?? 0, hit?.normal.y ?? 0].map(near)));
    }
  }
});

test.each([
  [[0, 0, 1], 'but has 3 items'],
  [[0, 0, 1, 0, 0, NaN, 1, 0], 'rays[5]'],
  [[0, 0, 1, 0, 5, 5, 0, 0], 'the direction at rays[6]'],
])('the rays %j are refused, as a plain array or a typed one', (rays, message) => {
  for (const given of [rays, Float32Array.from(rays)]) expect(() => new World().raycastMany(given)).toThrow(message);
});

test('no rays give no hits', () => {
  expect(new World().raycastMany([]).distances).toHaveLength(0);
});

test('a ray starts at minDistance, and counts from its origin', () => {
  const world = new World();
  for (const wall of WALLS) world.add(wall);
  for (const cast of [(ray) => raycast(compound(WALLS), ray), (ray) => world.raycast(ray)]) {
    const distances = [0, 11, 13, 23].map((minDistance) => cast({ ...RIGHT, minDistance })?.distance);
    expect(distances).toEqual([10, 11, 20, undefined]);
    expect(cast({ ...RIGHT, minDistance: 13, maxDistance: 19 })).toBeNull();
  }
});

test('rays, sweeps and moves name the outermost child that they hit', () => {
  const walls = compound([rect(50, 50, 1, 1), WALLS[1], compound([rect(60, 60, 1, 1), WALLS[0]])]);
  const world = new World();
  world.add(walls);
  const hits = [
    raycast(walls, RIGHT),
    world.raycast(RIGHT),
    world.sweep(DOT, { dx: 30, dy: 0 }),
    sweep(rect(0, 0, 1, 1), { dx: 30, dy: 0, rotation: 1 }, walls),
    sweep(circle(10, 0, 1), { dx: 1, dy: 0 }, walls),
    world.move(world.add(DOT), 30, 0).wall,
  ];
  expect(hits.map(({ part }) => part)).toEqual(hits.map(() => 2));
  expect(raycast(WALLS[0], RIGHT)).not.toHaveProperty('part');
});

test.each(['auto', 'quadtree-loose', 'none'])('a disabled body is in no pair or query of %s', (broadPhase) => {
  const world = new World({ broadPhase });
  const [wall, dot] = [world.add(WALLS[0], { isEnabled: false }), world.add(DOT, { x: 11 })];
  const seen = () => {
    const { entered, exited } = world.detect();
    const found = [world.query(dot), world.pick(11, 4), world.raycastAll({ ...RIGHT, origin: { x: 0, y: 4 } })];
    return [entered.length, exited.length, ...found.map(({ length }) => length)];
  };
  expect(seen()).toEqual([0, 0, 0, 0, 0]);
  wall.isEnabled = true;
  expect(seen()).toEqual([1, 0, 1, 1, 1]);
  wall.isEnabled = false;
  expect(seen()).toEqual([0, 1, 0, 0, 0]);
  expect([world.move(dot, -9, 0).dx, world.move(dot, 30, 0).dx]).toEqual([-9, 30]);
});

test('a fast body is swept along neither a teleport nor the way that it went while disabled', () => {
  const world = new World();
  world.add(WALLS[0], { isStatic: true });
  const bullet = world.add(DOT, { isFast: true, y: 1 });
  const pairsAfter = (act) => (act(), world.detect().length);
  expect([
    pairsAfter(() => bullet.teleport({ x: 30 })),
    pairsAfter(() => (bullet.x = 0)),
    pairsAfter(() => Object.assign(bullet, { isEnabled: false, x: 30 })),
    pairsAfter(() => Object.assign(bullet, { x: 0, isEnabled: true })),
    pairsAfter(() => (bullet.teleport({ x: 30 }), (bullet.x = 0))),
  ]).toEqual([0, 1, 0, 0, 1]);
  expect(() => bullet.teleport({ x: 5, y: NaN })).toThrow('pose.y');
  expect([bullet.x, bullet.y, bullet.isFast]).toEqual([0, 1, true]);
});

test('impact tells where a fast pair first met, also after the bodies have moved on', () => {
  const world = new World();
  const [near, far] = WALLS.map((wall) => world.add(wall));
  const [bullet, slow] = [world.add(DOT, { isFast: true }), world.add(DOT, { x: 21, y: 5 })];
  world.detect();
  bullet.x = 40;
  world.detect();
  bullet.x = 99;
  const at = (time, x, side) => ({
    time: expect.closeTo(time, 9),
    point: { x: expect.closeTo(x, 9), y: expect.closeTo(0, 9) },
    normal: { x: side, y: 0 },
  });
  expect([world.impact(bullet, near), world.impact(far, bullet)]).toEqual([at(9 / 40, 10, -1), at(19 / 40, 20, 1)]);
  expect([world.impact(slow, far), world.impact(bullet, slow)]).toEqual([null, null]);
  world.detect();
  expect(world.impact(bullet, near)).toBeNull();
});
