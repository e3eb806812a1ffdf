import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, noise } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEEDS = Array.from({ length: 3 * ROUNDS }, (_, i) => Number(process.env.SEED ?? 1) * 1000 + i);
const [ACROSS, DOWN, SWAP] = [2 ** 31, 2 ** 30, 2 ** 29];
const [COLUMNS, ROWS, SIDE] = [11, 7, 4];
const FULL = H.rect(0, 0, SIDE, SIDE);

const TILESETS = {
  'full tiles': () => undefined,
  'shaped tiles': (rand) => [
    null,
    FULL,
    H.polygon([0, 4, 4, 1, 4, 4]),
    maskOf(['#...', ...noise(rand, 4, 3, 0.6)]),
    H.circle(1.5, 2, 1.25),
  ],
  'tiles that overhang': () => [null, FULL, H.rect(1, -5, 2, 9), H.compound([FULL, H.circle(4, 0, 1.5)]), null],
};

/** The tile by itself, flipped as in Tiled: the axes are swapped, and then it is mirrored across and down. */
function tileOf(shapes, id, cell) {
  const shape = id % SWAP === 0 ? null : shapes ? shapes[id % SWAP] : FULL;
  const [across, down, swaps] = [ACROSS, DOWN, SWAP].map((bit) => Math.floor(id / bit) % 2);
  const [p, q] = [1 - 2 * across, 1 - 2 * down];
  const linear = swaps ? { a: 0, b: q, c: p, d: 0 } : { a: p, b: 0, c: 0, d: q };
  const [e, f] = [SIDE * ((cell % COLUMNS) + across), SIDE * (Math.floor(cell / COLUMNS) + down)];
  return shape && { shape, transform: { ...linear, e, f }, cell };
}

/** A map that has been edited, and the same tiles as a compound, in one pose. */
function sceneOf(rand, tileset) {
  const shapes = tileset(rand);
  const anyId = () => (rand() < 0.3 ? Math.floor(rand(0, 8)) * SWAP + Math.floor(rand(1, 5)) : 0);
  const ids = Array.from({ length: COLUMNS * ROWS }, anyId);
  const map = H.tilemap(ids, { columns: COLUMNS, tileWidth: SIDE, shapes });
  H.bounds(map);
  for (let cell = 0; cell < ids.length; cell += 3)
    map.set(cell % COLUMNS, Math.floor(cell / COLUMNS), (ids[cell] = anyId()));
  const tiles = ids.map((id, cell) => tileOf(shapes, id, cell)).filter(Boolean);
  const seed = Math.floor(rand(0, 1e6));
  const [mine, loose] = [map, H.compound(tiles)].map((shape) => randomPose(random(seed), { shape, x: -22, y: -14 }, 3));
  return { mine, loose, cells: tiles.map(({ cell }) => cell) };
}

const near = (value, digits = 6) => (value === undefined ? undefined : expect.closeTo(value, digits));

describe.each(Object.entries(TILESETS))('a map of %s answers as its tiles do', (_, tileset) => {
  test.each(SEEDS)('at rest and in motion, seed %i', (seed) => {
    const rand = random(seed);
    const { mine, loose } = sceneOf(rand, tileset);
    expect(H.area(mine) / H.area(loose)).toBeCloseTo(1, 3);
    for (const key of ['x', 'y', 'width', 'height']) expect(H.bounds(mine)[key]).toBeCloseTo(H.bounds(loose)[key], 6);
    for (const kind of [...KINDS, ...KINDS]) {
      const other = { ...randomPose(rand, MAKERS[kind](rand), 30), scaleX: 0.4, scaleY: 0.4 };
      const motion = { dx: rand(-20, 20), dy: rand(-20, 20), rotation: rand() < 0.3 ? rand(-2, 2) : 0 };
      const ask = (map) => [
        Number(H.overlaps(map, other)),
        Number(H.contains(map, other.x, other.y)),
        H.distance(other, map),
        H.overlapArea(map, other),
        H.sweep(other, motion, map)?.time,
      ];
      expect(ask(mine), kind).toEqual(ask(loose).map((value) => near(value, 2)));
      const found = H.contact(mine, other);
      if (!found) continue;
      const [x, y] = ['x', 'y'].map((axis) => other[axis] + found.normal[axis] * found.depth);
      expect(H.overlaps(loose, { ...other, x, y }), kind).toBe(false);
    }
  });

  test.each(SEEDS)('for rays, seed %i', (seed) => {
    const rand = random(seed);
    const { mine, loose, cells } = sceneOf(rand, tileset);
    for (let round = 0; round < 300; round++) {
      const origin = { x: rand(-35, 35), y: rand(-35, 35) };
      const ray = {
        origin,
        direction: { x: rand(-1, 1), y: rand(-1, 1) },
        maxDistance: rand() < 0.3 ? rand(0, 20) : 1e9,
      };
      const [hit, expected] = [mine, loose].map((shape) => H.raycast(shape, ray));
      expect(hit?.distance).toEqual(near(expected?.distance));
      if (!hit) continue;
      expect(hit.normal).toEqual({ x: near(expected.normal.x, 4), y: near(expected.normal.y, 4) });
      if (tileset !== TILESETS['tiles that overhang']) expect(hit.part).toBe(cells[expected.part]);
    }
  });
});

test.each(SEEDS)('rays along grid lines and through corners answer as on a mask of the cells, seed %i', (seed) => {
  const rand = random(seed);
  const rows = noise(rand, COLUMNS, ROWS, 0.2);
  const ids = [...rows.join('')].map((cell) => Number(cell === '#'));
  const shapes = [H.tilemap(ids, { columns: COLUMNS, tileWidth: 1 }), maskOf(rows)];
  const half = (low, high) => Math.floor(rand(2 * low, 2 * high + 1)) / 2;
  for (let round = 0; round < 1000; round++) {
    const direction = { x: half(-1, 1), y: half(-1, 1) };
    if (direction.x === 0 && direction.y === 0) continue;
    const ray = { origin: { x: half(-2, 13), y: half(-2, 9) }, direction, maxDistance: half(0, 20) };
    const [hit, expected] = shapes.map((shape) => H.raycast(shape, ray)?.distance);
    expect(hit, JSON.stringify(ray)).toEqual(near(expected));
    const spot = H.point(ray.origin.x, ray.origin.y);
    expect(H.overlaps(shapes[0], spot)).toBe(H.overlaps(shapes[1], spot));
    const [time, expectedTime] = shapes.map(
      (shape) => H.sweep(spot, { dx: direction.x, dy: direction.y }, shape)?.time,
    );
    expect(time, JSON.stringify(ray)).toEqual(near(expectedTime));
  }
});

test('two maps meet as their tiles do', () => {
  const rand = random(5);
  const [a, b] = [0, 1].map(() => sceneOf(rand, TILESETS['shaped tiles']));
  for (let x = 0; x < 70; x += 7) {
    const gap = (key) => H.distance(a[key], { ...b[key], x });
    expect(gap('mine')).toBeCloseTo(gap('loose'), 6);
  }
});

test("an edit to a cell or to a tile's mask shows in the world and the compound that hold the map", () => {
  const rock = new H.Mask(4, 4);
  const map = H.tilemap([1, 0, 2, 0], { columns: 2, tileWidth: 4, shapes: (id) => (id === 2 ? rock : FULL) });
  const [world, holder] = [new H.World(), H.compound([map])];
  world.add(map, { isStatic: true });
  const spots = [H.point(6, 2), H.point(2, 6)];
  for (const spot of spots) world.add(spot, { collidesWith: 1, category: 2 });
  const touched = () => [world.detect().length, spots.filter((spot) => H.overlaps(holder, spot)).length];
  const edits = [() => {}, () => map.set(1, 0, 7), () => rock.invert(), () => map.set(1, 0, 0), () => rock.invert()];
  expect(edits.map((edit) => (edit(), touched()))).toEqual([0, 1, 2, 1, 0].map((count) => [count, count]));
});

test('ids keep their flips, signed or not, and are 0 beyond the map', () => {
  const map = H.tilemap([1 | (1 << 31), DOWN + 2], { columns: 2, tileWidth: 4, tileHeight: 2 });
  expect([map.get(0, 0), map.get(1, 0), map.get(-1, 0), map.get(0, 1)]).toEqual([ACROSS + 1, DOWN + 2, 0, 0]);
  expect(H.bounds(map)).toMatchObject({ x: 0, y: 0, width: 8, height: 2 });
});

test('a map with no tiles is empty', () => {
  for (const tiles of [[], [0, 0]]) {
    const map = H.tilemap(tiles, { columns: 2, tileWidth: 4 });
    const ray = { origin: { x: -1, y: 1 }, direction: { x: 1, y: 0 } };
    expect([H.bounds(map), H.area(map), H.distance(map, FULL), H.raycast(map, ray)]).toEqual([null, 0, Infinity, null]);
  }
});

test.each([
  [[1, 1, 1], {}, RangeError, 'whole rows of 2 columns'],
  [[[1], [1]], {}, TypeError, 'tiles.flat()'],
  [[1, -1], {}, RangeError, 'tiles[1] must be a tile id'],
  [[1, '1'], {}, TypeError, 'tiles[1] must be a tile id'],
  [[1, 1], { tileWidth: 0 }, RangeError, 'tileWidth'],
  [[1, 1], { shapes: FULL }, TypeError, 'shapes must be'],
  [[1, 1], { shapes: [null, 'wall'] }, TypeError, 'shapes[1]'],
  [{ length: 2 ** 27 }, {}, RangeError, '2^26'],
])('%j with %j is refused', (tiles, options, type, message) => {
  const make = () => H.tilemap(tiles, { columns: 2, tileWidth: 4, ...options });
  expect(make).toThrow(type);
  expect(make).toThrow(message);
});

test('a refused edit changes nothing', () => {
  const inner = H.tilemap([1], { columns: 1, tileWidth: 4 });
  const map = H.tilemap([1], { columns: 1, tileWidth: 4, shapes: [null, FULL, inner] });
  expect(() => map.set(0, 0, 2)).toThrow(/tilemap/);
  expect(() => map.set(1, 0, 1)).toThrow('column');
  expect([map.get(0, 0), H.area(map)]).toEqual([1, 16]);
});
