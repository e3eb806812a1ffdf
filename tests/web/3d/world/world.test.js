import { Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { posed, SOLID_KINDS, SOLIDS, turn, vec } from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);
const CASES = ['auto', 'sphere', 'box', 'oriented-box', 'capsule', 'dop'].map((bounds) => ['auto', bounds]);
const ball = S.sphere([0, 0, 0], 1);

test.each([...CASES, ['none', 'auto']])(
  `a world with the index %s and %s bounds agrees with brute force, seed ${SEED}`,
  (broadPhase, bounds) => {
    const rand = random(SEED + bounds.length);
    const oneOf = (list) => list[Math.floor(rand(0, list.length))];
    const shapes = SOLID_KINDS.map((kind) => SOLIDS[kind](rand));
    const world = new S.World({ broadPhase, bounds });
    let [made, before] = [0, new Set()];
    const add = () =>
      world.add(rand() < 0.2 ? posed(rand, oneOf(shapes), 1) : oneOf(shapes), {
        position: vec(rand, 4),
        quaternion: turn(rand),
        isStatic: rand() < 0.4,
        data: made++,
      });
    const changes = [
      add,
      (body) => world.remove(body),
      (body) => (body.position.x += rand(-1, 1)),
      (body) => (body.quaternion = turn(rand)),
      (body) => (body.scale = oneOf([0, 2, [1, -2, 1]])),
      (body) => (body.isStatic = !body.isStatic),
      (body) => (body.collidesWith = oneOf([0, -1])),
      (body) => (body.shape = oneOf(shapes)),
      () => shapes.at(-1).setPose(0, { position: vec(rand, 2) }),
      () => world.setPoses({ positions: Array.from({ length: rand(0, 50) }, () => vec(rand, 4)).flat() }),
    ];
    for (let i = 0; i < 45; i++) add();
    for (let frame = 0; frame < 30; frame++) {
      for (let left = oneOf([0, 1, 8]); left > 0; left--) oneOf(changes)(oneOf([...world]));
      const bodies = [...world];
      const names = (list) => list.map(({ data }) => data);
      const probe = posed(rand, oneOf(shapes), 4);
      expect(names(world.query(probe))).toEqual(names(bodies.filter((body) => S.overlaps(probe, body))));
      const [ray, motion] = [
        { origin: vec(rand, 6), direction: vec(rand) },
        { dx: rand(-9, 9), dy: 2, dz: 0 },
      ];
      const least = (ask, key) => bodies.flatMap((body) => ask(body)?.[key] ?? []).sort((a, b) => a - b);
      const distances = least((body) => S.raycast(body, ray), 'distance');
      expect([world.raycastAll(ray).map(({ distance }) => distance), world.raycast(ray)?.distance]).toEqual([
        distances,
        distances[0],
      ]);
      expect(world.sweep(probe, motion)?.time).toBe(least((body) => S.sweep(probe, motion, body), 'time')[0]);

      const isPair = (a, b) => !(a.isStatic && b.isStatic) && a.collidesWith && b.collidesWith && S.overlaps(a, b);
      const expected = bodies.flatMap((a, i) => bodies.slice(i + 1).flatMap((b) => (isPair(a, b) ? [[a, b]] : [])));
      const keys = (pairs) => [...pairs].map((pair) => names(pair).sort().join());
      const found = world.detect();
      expect(keys(found)).toEqual(keys(expected));
      const now = new Set(keys(expected));
      expect(keys(found.entered).sort()).toEqual([...now].filter((key) => !before.has(key)).sort());
      expect(keys(found.exited).sort()).toEqual([...before].filter((key) => !now.has(key)).sort());
      before = now;
    }
  },
);

test('shuffling thousands of bodies, with one far off, loses no pair', () => {
  const [world, rand, count] = [new S.World(), random(SEED), 4000];
  for (let i = 0; i <= count; i++) world.add(ball, { position: [i < count ? 3 * i : 1e14, 0, 0] });
  for (let frame = 0; frame < 4; frame++) {
    const places = Array.from({ length: count }, (_, i) => [rand(), 1.5 * i]).sort(([a], [b]) => a - b);
    world.setPoses({ positions: places.flatMap(([, x]) => [x, 0, 0]) });
    expect([world.detect().length, world.stats.exactTests]).toEqual([count - 1, count - 1]);
  }
  expect([world.detect().length, world.stats.cachedPairs, world.stats.boundTests]).toEqual([count - 1, count - 1, 0]);
});

test('a pose is assigned whole or by field, and outlasts its body', () => {
  const world = new S.World();
  const body = world.add(ball, { position: [1, 2, 3], scale: 2 });
  const { position, quaternion } = body;
  body.position = new Vector3(4, 5, 6);
  position.z = 7;
  Object.assign(quaternion, { w: 0, y: 1 });
  expect(world.query(S.sphere([4, 5, 8.5], 0))).toEqual([body]);
  world.remove(body);
  expect([new Vector3().copy(position).toArray(), new Quaternion().copy(body.quaternion).toArray()]).toEqual([
    [4, 5, 7],
    [0, 1, 0, 0],
  ]);
  expect(S.bounds(body).max).toEqual({ x: 6, y: 7, z: 9 });
  expect(() => (position.x = 0)).toThrow(new TypeError('body.position.x: this body was removed from its world'));
});

test.each([
  [(world) => world.setPoses({ positions: [9, 9, 9, 9, NaN, 9] }), 'positions[4] must be finite'],
  [(world) => world.setPoses({ positions: [9, 9] }), 'must hold 3 numbers for each body'],
  [(world) => world.setPoses({ positions: [9, 9, 9], quaternions: [0, 0, 0, 0] }), 'a quaternion has no length'],
  [(world) => (world.body(0).position = [9, 9, NaN]), 'body.position: position[2] must be finite'],
  [(world) => (world.body(0).quaternion.w = Infinity), 'quaternion.w must be finite'],
  [(world) => world.add({ shape: ball, scale: 1e9 }, { scale: 1e9 }), 'beyond ±1e15'],
])('%s is refused, and changes nothing', (act, message) => {
  const world = new S.World();
  for (const x of [0, 1]) world.add(ball, { position: [x, 0, 0] });
  expect(() => act(world)).toThrow(RangeError);
  expect(() => act(world)).toThrow(message);
  expect([world.size, world.detect().length, world.add(ball).index]).toEqual([2, 1, 2]);
});
