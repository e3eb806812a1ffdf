import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { bytesInUse } from '../../../../web/3d/core.generated.js';
import * as H from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';
import { cloud, meshOf, turn, xyz } from '../../../support/solids.js';

const cube = S.box([-1, -1, -1], [1, 1, 1]);
const close = (x, y, z) => ({ x: expect.closeTo(x, 8), y: expect.closeTo(y, 8), z: expect.closeTo(z, 8) });
const at = (shape, ...position) => ({ shape, position });

test('the entry exports these names and no others', () => {
  const names = `PairCache World bounds box capsule closestPoints compound contact contains convex distance fitBest fitBox
    fitCapsule fitDop fitHierarchy fitHull fitOrientedBox fitSphere intersection mesh overlapVolume overlaps raycast
    refine separatingAxis sphere sweep volume`;
  expect(Object.keys(S).sort()).toEqual(names.split(/\s+/));
});

test("three.js's objects fit as they are, and so does a copy by JSON", () => {
  const object = new THREE.Object3D();
  object.position.set(5, 0, 0);
  object.rotation.set(0, 0, Math.PI / 2);
  object.scale.set(3, 1, 1);
  object.updateMatrixWorld();
  const shape = JSON.parse(JSON.stringify(S.fitHull(cube)));
  for (const placed of [Object.assign(object, { shape }), { shape, transform: object.matrixWorld }]) {
    const hit = S.raycast(placed, new THREE.Ray(new THREE.Vector3(5, 9, 0), new THREE.Vector3(0, -1, 0)));
    expect(hit).toEqual({ distance: expect.closeTo(6, 9), point: close(5, 3, 0), normal: close(0, 1, 0) });
  }
});

test('touching is not overlapping, even after rounding', () => {
  const [low, high] = [S.box([0, 0, 0], [0.1 + 0.2, 1, 1]), S.box([0.3, 0, 0], [1, 1, 1])];
  expect([S.overlaps(low, high), S.distance(low, high), S.contains(high, [0.3, 1, 1])]).toEqual([false, 0, true]);
  expect([2, 2 - 1e-8].map((x) => S.overlaps(S.sphere([0, 0, 0], 1), S.sphere([x, 0, 0], 1)))).toEqual([false, true]);
  expect([1, 0.9].map((x) => S.overlaps(cube, S.sphere([x, 0, 0], 0)))).toEqual([false, true]);
  expect(S.bounds(high)).toEqual(high);
});

test('coincident and crossing cores part', () => {
  const ball = S.sphere([1, 2, 3], 5);
  const found = S.contact(ball, ball);
  expect([found.depth, Math.hypot(...xyz(found.normal))]).toEqual([10, 1]);
  const crossed = S.contact(S.capsule([-3, 0, 0], [3, 0, 0], 1), S.capsule([0, -3, 0], [0, 3, 0], 1));
  expect([crossed.depth, Math.abs(crossed.normal.z)]).toEqual([2, 1]);
});

test('a zero scale is empty', () => {
  const flat = { shape: cube, scale: [1, 0, 1] };
  expect([S.overlaps(flat, cube), S.distance(flat, cube), S.bounds(flat), S.volume(flat)]).toEqual([
    false,
    Infinity,
    null,
    0,
  ]);
});

describe('a hull', () => {
  const grid = Array.from({ length: 216 }, (_, i) => [i % 6, Math.floor(i / 6) % 6, Math.floor(i / 36)]);

  test('survives coplanar, repeated and interior points, turned or not', () => {
    const rand = random(1);
    for (let round = 0; round < 20; round++) {
      const quaternion = new THREE.Quaternion(...(round ? turn(rand) : [0, 0, 0, 1])).normalize();
      const points = [...grid, ...grid].map((point) => new THREE.Vector3(...point).applyQuaternion(quaternion));
      expect(S.volume(S.convex(points))).toBeCloseTo(125, 9);
      expect(S.overlapVolume(S.convex(points), { shape: S.box([0, 0, 0], [5, 5, 2]), quaternion })).toBeCloseTo(50, 8);
    }
    expect(S.fitHull(grid).points).toHaveLength(8);
  });

  test('may be flat, a segment or a point', () => {
    const counts = [([x, y]) => [x, y, x], ([x]) => [x, x, 2 * x], () => [1, 2, 3]].map(
      (map) => S.fitHull(grid.map(map)).points.length,
    );
    expect(counts).toEqual([4, 2, 1]);
    const sheet = S.convex(grid.map(([x, y]) => [x, y, 0]));
    expect([S.volume(sheet), S.overlaps(sheet, sheet), S.overlaps(sheet, cube, { method: 'clip' })]).toEqual([
      0,
      false,
      true,
    ]);
    expect(S.intersection(cube, sheet).points).toHaveLength(4);
  });

  test('of a sphere with a seam has true extents', () => {
    const { array } = new THREE.SphereGeometry(1, 24, 16).attributes.position;
    const [hull, solid, rand] = [S.convex(array), meshOf(new THREE.SphereGeometry(1, 24, 16)), random(1)];
    for (let round = 0; round < 300; round++) {
      const quaternion = turn(rand);
      expect(S.bounds({ shape: hull, quaternion }).max).toEqual(
        close(...xyz(S.bounds({ shape: solid, quaternion }).max)),
      );
    }
  });
});

describe('a mesh', () => {
  test.each(['Box', 'Sphere', 'Cylinder', 'Cone', 'Capsule', 'Torus', 'TorusKnot', 'Icosahedron', 'Extrude'])(
    'of a %sGeometry is solid',
    (name) => {
      const geometry = new THREE[`${name}Geometry`]();
      const { position } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
      const corner = (i) => new THREE.Vector3().fromBufferAttribute(position, i);
      let volume = 0;
      for (let i = 0; i < position.count; i += 3) volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6;
      const solid = meshOf(geometry);
      expect([solid.solid, S.volume(solid)]).toEqual([true, expect.closeTo(volume, 4)]);
    },
  );

  test('has an inside only if it is solid', () => {
    const geometry = new THREE.BoxGeometry(4, 4, 4);
    const [solid, shell] = [meshOf(geometry), meshOf(geometry, { solid: false })];
    const lidless = (options) => S.mesh(geometry.attributes.position.array, geometry.index.array.slice(6), options);
    for (const inner of [cube, meshOf(new THREE.BoxGeometry()), S.sphere([0, 0, 0], 0)]) {
      expect([solid, shell, lidless(), lidless({ solid: true })].map((outer) => S.overlaps(outer, inner))).toEqual([
        true,
        false,
        false,
        true,
      ]);
    }
    expect([S.distance(shell, cube), S.volume(shell), S.contact(solid, at(cube, 0.5, 0, 0)).depth]).toEqual([
      1,
      0,
      expect.closeTo(2.5, 8),
    ]);
  });

  test('with a cavity holds a peg of its exact size', () => {
    const shells = [4, 2].map(
      (size) => new THREE.BoxGeometry(size, size, size).toNonIndexed().attributes.position.array,
    );
    const hollow = S.mesh([...shells[0], ...shells[1].map((part) => -part)]);
    expect(S.volume(hollow)).toBeCloseTo(56, 9);
    for (const peg of [cube, S.mesh(shells[1])])
      expect([0, 1e-6].map((x) => S.overlaps(hollow, at(peg, x, 0, 0)))).toEqual([false, true]);
    expect(S.contact(hollow, at(S.sphere([0, 0, 0], 0.5), 0.6, 0, 0))).toMatchObject({
      depth: expect.closeTo(0.1, 8),
      normal: close(-1, 0, 0),
    });
  });

  test('may be made of parts that overlap, or be wound in no order', () => {
    const { array } = new THREE.BoxGeometry(2, 2, 2).toNonIndexed().attributes.position;
    const merged = S.mesh([...array, ...array.map((part) => part + 0.5)]);
    const jumbled = S.mesh(
      array,
      Array.from({ length: 36 }, (_, i) => (i < 9 ? 8 - i : i)),
    );
    expect([merged, jumbled].map((solid) => [S.contains(solid, [0.2, 0.2, 0.2]), S.volume(solid)])).toEqual([
      [true, 16],
      [true, 8],
    ]);
  });

  test('that is wide and tilted only touches what rests on its seam', () => {
    const floor = S.mesh(
      [-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1].map((part) => 5000 * part),
      [0, 2, 1, 0, 3, 2],
    );
    for (const shape of [
      meshOf(new THREE.BoxGeometry(2, 2, 2)),
      S.convex(new THREE.CylinderGeometry(1, 1, 2, 16).attributes.position.array),
    ]) {
      for (let tilt = 0.01; tilt < 0.9; tilt += 0.02) {
        const quaternion = new THREE.Quaternion().setFromEuler(new THREE.Euler(tilt, 0.3, 0.2));
        const [position, { x, y, z }] = [
          [1, 1, 1],
          [1, 0, 2],
        ].map((parts) => new THREE.Vector3(...parts).applyQuaternion(quaternion));
        expect(
          S.sweep({ shape, quaternion, position }, { dx: x, dy: y, dz: z }, { shape: floor, quaternion }),
        ).toBeNull();
      }
    }
  });

  test('crosses another surface along their seams', () => {
    const sheet = meshOf(new THREE.PlaneGeometry(2, 2, 2, 2));
    const upright = (z) => ({ shape: sheet, quaternion: [1, 0, 0, 1], position: [0, 0, z] });
    expect(
      [upright(0), upright(1), sheet, S.capsule([0, 0, -1], [0, 0, 1], 0)].map((other) => S.overlaps(sheet, other)),
    ).toEqual([true, false, false, true]);
    expect(S.sweep(S.sphere([0, 0, 1], 0), { dx: 0, dy: 0, dz: -4 }, sheet).time).toBeCloseTo(0.25, 9);
  });

  test('reads interleaved numbers', () => {
    const flat = S.mesh([9, 0, 0, 0, 9, 9, 2, 0, 0, 9, 9, 0, 3, 0, 9], null, { stride: 5, offset: 1 });
    expect(S.bounds(flat)).toEqual(S.box([0, 0, 0], [2, 3, 0]));
  });
});

describe.each([
  ['a box', () => cube],
  ['a mesh', () => meshOf(new THREE.BoxGeometry(2, 2, 2))],
])('%s in motion', (_, make) => {
  const [shape, along] = [make(), { dx: 8, dy: 0, dz: 0 }];

  test('slides over a floor of tiles, and spins on it', () => {
    const floor = S.compound([0, 2, 4, 6].map((x) => at(shape, x, -2, 0)));
    expect([S.sweep(shape, along, floor), S.sweep(shape, { ...along, rotation: [0, 2, 0] }, floor)]).toEqual([
      null,
      null,
    ]);
    expect(S.sweep(shape, { dx: 1, dy: -1, dz: 0 }, floor)).toMatchObject({ time: 0, normal: close(0, 1, 0) });
  });

  test("lands with an edge on a seam, and gets the floor's normal", () => {
    const tiles = S.compound([S.box([-9, -1, -9], [0, 0, 9]), S.box([0, -1, -9], [9, 0, 9])]);
    for (const floor of [tiles, meshOf(new THREE.PlaneGeometry(20, 20, 20, 20).rotateX(-Math.PI / 2).scale(1, 0, 1))]) {
      for (const dx of [-0.6, -7]) {
        const hit = S.sweep(at(shape, 1 - dx / 2, 2, 1.8), { dx, dy: -2, dz: 0 }, floor);
        expect(hit).toMatchObject({ time: expect.closeTo(0.5, 8), normal: close(0, 1, 0) });
      }
    }
  });

  test('does not tunnel into its twin', () => {
    expect(S.sweep(shape, along, at(shape, 4, 0, 0))).toMatchObject({
      time: expect.closeTo(0.25, 9),
      normal: close(-1, 0, 0),
    });
    expect([S.sweep(shape, along, at(shape, 2, 0, 0)).time, S.sweep(shape, along, at(shape, -2, 0, 0))]).toEqual([
      0,
      null,
    ]);
    expect(S.sweep(shape, along, at(shape, 10, 0, 0), { motion: { dx: -8, dy: 0, dz: 0 } }).point.x).toBeCloseTo(5, 8);
  });

  test('turns into a wall when its corner gets there', () => {
    const hit = S.sweep(shape, { dx: 0, dy: 0, dz: 0, rotation: [0, 0, 1] }, S.box([1.2, -9, -9], [9, 9, 9]));
    expect(hit.time).toBeCloseTo(Math.PI / 4 - Math.acos(1.2 / Math.SQRT2), 7);
  });
});

test('what children share counts once in the volume', () => {
  expect(S.volume(S.compound([cube, cube, at(cube, 1, 0, 0), at(cube, 3, 0, 0), at(cube, 9, 9, 9)]))).toBeCloseTo(
    28,
    9,
  );
  const ball = S.sphere([0, 0, 0], 1);
  expect(S.volume(S.compound([ball, at(ball, 1, 0, 0)]))).toBeCloseTo(2.25 * Math.PI, 2);
  expect(S.volume({ shape: S.capsule([0, 0, 0], [0, 0, 3], 1), scale: [1, 2, 3] })).toBeCloseTo(26 * Math.PI, 9);
});

test('a joint replaces the outer pose of a child, and keeps the inner ones', () => {
  const group = S.compound([at({ shape: at(cube, 0, 1, 0), scale: 2 }, 5, 0, 0)]);
  const outer = S.compound([group]);
  group.setPose(0, { position: [0, 0, 7] });
  expect(S.bounds(outer)).toEqual(S.box([-2, 0, 5], [2, 4, 9]));
  expect(group.children[0].position).toEqual([0, 0, 7]);
});

test('a getter may call the library', () => {
  const rand = random(1);
  const busy = {
    shape: cube,
    get position() {
      return [S.overlaps(S.convex(cloud(rand, 50)), at(cube, 9, 9, 9)) ? 9 : 1, 0, 0];
    },
  };
  expect(S.overlapVolume(cube, busy)).toBeCloseTo(4, 12);
});

test('what holds a disposed shape keeps working, and nothing leaks', () => {
  const cycle = () => {
    const solid = meshOf(new THREE.BoxGeometry(2, 2, 2));
    const [world, cache] = [new S.World({ bounds: 'dop' }), new S.PairCache()];
    const holders = [S.compound([solid]), S.fitHierarchy(solid), world.add(solid), world.add(solid)];
    solid[Symbol.dispose]();
    expect([...holders.map(S.volume), world.detect().length]).toEqual([8, 8, 8, 8, 1]);
    expect(() => S.volume(solid)).toThrow(new TypeError('volume: a was disposed'));
    for (const owner of [...holders, world, cache]) owner.dispose?.();
    expect(() => S.overlaps(cube, cube, { cache })).toThrow('cache was disposed');
    return bytesInUse();
  };
  expect(cycle()).toBe(cycle());
});

test('hulls made in one loop stay within a bound', () => {
  const rand = random(1);
  const peakOver = (times) =>
    Math.max(...Array.from({ length: times }, () => (S.convex(cloud(rand, 8)), bytesInUse())));
  expect(peakOver(10_000) * 1.05).toBeGreaterThan(peakOver(30_000));
});

test.each([
  [() => S.sphere([0, 0], 1), TypeError, 'sphere: center[2] must be a number'],
  [() => S.sphere({ x: 0, y: 0, z: 0 }, -1), RangeError, 'radius must be from 0'],
  [() => S.box([0, 0, 0], [1, 1, 1], [0, 0, 0, 0]), RangeError, 'a quaternion with a length'],
  [() => S.convex([]), RangeError, 'at least one point'],
  [() => S.convex([0, 0, 0, 1]), RangeError, 'an x, a y and a z'],
  [() => S.convex({ length: 2 ** 30 }), RangeError, 'at most 2^22'],
  [() => S.mesh([0, 0, 0, 1, 0, 0, 0, 1, NaN]), RangeError, 'mesh: positions[8] must be finite'],
  [() => S.mesh([0, 0, 0], [0, 0, 1]), RangeError, 'indices[2] must be from 0 to 0'],
  [() => S.mesh([0, 0, 0], [0, 0]), RangeError, 'three corners for each triangle'],
  [() => S.overlaps(cube, at(cube, 0, 2e15, 0)), RangeError, 'overlaps: b.position[1] must be finite'],
  [() => S.overlaps(cube, { shape: { shape: cube, scale: 1e9 }, scale: 1e9 }), RangeError, 'beyond ±1e15'],
  [
    () => S.overlaps(cube, { shape: cube, transform: new THREE.PerspectiveCamera().projectionMatrix }),
    RangeError,
    'without perspective',
  ],
  [() => S.overlaps(cube, H.circle(0, 0, 1)), TypeError, 'b.kind must be one of sphere'],
  [() => S.overlaps(cube, H.compound([])), TypeError, 'another instance'],
  [() => S.overlaps(cube, new S.PairCache()), TypeError, 'b must be a shape'],
  [() => S.overlaps(cube, cube, { method: 'mpr' }), RangeError, 'method must be one of'],
  [() => S.overlaps(cube, cube, { cache: {} }), TypeError, 'cache must be a PairCache'],
  [() => S.overlaps(cube, S.sphere([0, 0, 0], 1), { method: 'sat' }), TypeError, 'b must be a box or a convex hull'],
  [() => S.raycast(cube, { origin: [0, 0, 0], direction: [0, 0, 0] }), RangeError, 'must have a length'],
  [() => S.sweep(cube, {}, cube), TypeError, 'motion must be { dx, dy, dz'],
  [() => S.fitDop(cube, 8), RangeError, 'k must be 6, 14, 18 or 26'],
])('%s is refused', (act, Kind, message) => {
  expect(act).toThrow(Kind);
  expect(act).toThrow(message);
  expect(S.overlaps(cube, cube)).toBe(true);
});
