// Faults that users of other libraries report.
import { expect, test } from 'vitest';
import { bytesInUse } from '../../../web/2d/core.generated.js';
import {
  Mask,
  World,
  area,
  beeswarm,
  bounds,
  circle,
  contact,
  contains,
  overlapArea,
  overlaps,
  polygon,
  raycast,
  rect,
  sweep,
} from '../../../web/index.ts';
import { imageOf, maskOf, rowsOf, solid } from '../../support/pictures.js';
import { overlapCount } from '../../support/swarms.js';

function frame() {
  const mask = solid(40, 40);
  mask.clearRect(2, 2, 36, 36);
  return mask;
}

test('a clear middle is not solid', () => {
  expect(contact(frame(), circle(20, 20, 3))).toBeNull();
  expect(contact(frame(), circle(4, 20, 3))).toMatchObject({ depth: 1, normal: { x: 1, y: 0 } });
});

test('clear pixels do not swallow clicks', () => {
  const [top, box] = [frame(), rect(15, 15, 10, 10)];
  const pick = (x, y) => [top, box].find((shape) => contains(shape, x, y));
  expect(pick(20, 20)).toBe(box);
  expect(pick(1, 20)).toBe(top);
});

test('rotated sprites collide where they are drawn', () => {
  const bar = { shape: solid(20, 2), pivotX: 10, pivotY: 1 };
  const turned = { ...bar, y: 8, rotation: Math.PI / 2 };
  expect([overlaps(bar, { ...bar, y: 8 }), overlaps(bar, turned), overlapArea(bar, turned)]).toEqual([false, true, 4]);
});

test('neighbouring frames do not leak', () => {
  const [left, right] = Mask.sheet(imageOf(rowsOf({ width: 32, height: 16 }, (x) => x >= 16)), {
    frameWidth: 16,
    frameHeight: 16,
  });
  expect([contains(left, 20, 5), left.count(), right.count()]).toEqual([false, 0, 256]);
});

test.each([
  [-3, 68],
  [62, 65],
])('erasing across word edges at x = %i leaves %i', (x, left) => {
  const mask = solid(70, 1);
  mask.globalCompositeOperation = 'destination-out';
  mask.drawImage(solid(5, 1), x, 0);
  expect(mask.count()).toBe(left);
});

test.each([
  [11.75, true, false],
  [12, true, true],
  [12.25, false, true],
])('x = %f does not fall between tiles', (x, ...expected) => {
  for (const shape of [rect(0, 0, 12, 12), polygon([0, 0, 12, 0, 12, 12, 0, 12]), solid(12, 12)]) {
    expect([0, 12].map((left) => contains({ shape, x: left }, x, 6))).toEqual(expected);
  }
});

test('mirroring is not dropped', () => {
  const mirrored = { shape: polygon([0, 0, 30, 0, 0, 10]), scaleX: -1 };
  expect(bounds(mirrored)).toMatchObject({ x: -30, width: 30 });
  expect([contains(mirrored, -5, 2), contains(mirrored, 5, 2)]).toEqual([true, false]);
});

test('a collider traced from an image keeps its shape', () => {
  const outline = maskOf(rowsOf({ width: 40, height: 40 }, (x, y) => x < 10 || y < 10)).outline();
  expect([outline.rings.flat().length, area(outline)]).toEqual([6, 700]);
});

test('winding does not matter', () => {
  const square = [
    [0, 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ];
  expect([square, square.toReversed()].map((ring) => overlaps(polygon(ring), circle(50, 50, 5)))).toEqual([true, true]);
});

test('concave shapes do not leak', () => {
  const arch = polygon([0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30]);
  expect(contact(arch, circle(15, 20, 2))).toBeNull();
  expect(contact(arch, circle(-1, 20, 2))).toMatchObject({ depth: 1, normal: { x: -1, y: 0 } });
});

test('coincident centres part', () => {
  const { depth, normal } = contact(circle(3, 4, 5), circle(3, 4, 5));
  expect([depth, Math.hypot(normal.x, normal.y)]).toEqual([10, 1]);
});

test('a bullet does not tunnel', () => {
  for (const wall of [rect(100, -50, 4, 100), { shape: solid(4, 100), x: 100, y: -50 }]) {
    expect(sweep(circle(90, 0, 1), { dx: 30, dy: 0 }, wall)).toEqual({
      time: 0.3,
      point: { x: 100, y: 0 },
      normal: { x: -1, y: 0 },
    });
  }
});

test('a ray tells where and how it hits', () => {
  const hit = raycast(circle(20, 0, 5), { origin: { x: 0, y: 3 }, direction: { x: 1, y: 0 } });
  expect(hit).toEqual({ distance: 16, point: { x: 16, y: 3 }, normal: { x: -0.8, y: 0.6 } });
});

test('a world picks through clear pixels', () => {
  const world = new World();
  world.add(rect(15, 15, 10, 10), { data: 'box' });
  world.add(frame(), { data: 'mask' });
  expect([20, 1].map((x) => world.pick(x, 20).map(({ data }) => data))).toEqual([['box'], ['mask']]);
});

test.each([11, 7])('pushes from two tiles do not add up, at x = %i', (x) => {
  const world = new World();
  for (const left of [0, 16]) world.add(rect(left, 0, 16, 16), { isStatic: true });
  expect(world.separate(world.add(rect(0, 0, 10, 10), { x, y: -8 }))).toEqual({ x: 0, y: -2 });
});

test('the index is never stale', () => {
  const world = new World();
  world.add(rect(15, -5, 10, 10));
  expect(world.raycast({ origin: { x: 0, y: 0 }, direction: { x: 1, y: 0 } }).distance).toBe(15);
});

test('a removed body hits no more', () => {
  const world = new World();
  const [bullet] = [0, -8, 8, 100, 105].map((x) => world.add(circle(0, 0, 5), { x }));
  const seen = [];
  world.detect().forEach((a, b) => {
    seen.push([a.x, b.x]);
    if (a === bullet) world.remove(bullet);
  });
  expect(seen).toEqual([
    [0, -8],
    [100, 105],
  ]);
});

test.each(['auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose'])(
  'one bad body does not blind %s',
  (broadPhase) => {
    const world = new World({ broadPhase });
    for (let i = 0; i < 100; i++) world.add(circle(8 * i, 0, 5));
    world.add(circle(0, 0, 5), { x: 1e14 });
    expect(world.detect().length).toBe(99);
    expect(() => world.add(circle(0, 0, 5), { x: NaN })).toThrow(RangeError);
    expect(world.detect().length).toBe(99);
  },
);

test('the heap does not fill up', () => {
  const cycle = (times) => {
    for (let i = 0; i < times; i++) new Mask(64, 64).dispose();
    return bytesInUse();
  };
  expect(cycle(100)).toBe(cycle(100_000));
});

test('a swarm that overflows says so', () => {
  const [nine, options] = [new Array(9).fill(100), { radius: 5, band: 50 }];
  const { y, overflowed } = beeswarm(nine, { ...options, overflow: 'omit' });
  expect([[...y], overflowed]).toEqual([
    [0, 10, -10, -20, 20, NaN, NaN, NaN, NaN],
    [5, 6, 7, 8],
  ]);
  const share = (5 * beeswarm(nine, { ...options, overflow: 'shrink' }).scale) / (25 / 9);
  expect([share > 0.99, share <= 1]).toEqual([true, true]);
});

test('radii are not ignored', () => expect([...beeswarm([0, 6], { radius: [8, 2] }).y]).toEqual([0, 8]));

test('labels are not treated as circles', () => {
  expect([...beeswarm([5, 5], { shape: rect(0, 0, 48, 14) }).y]).toEqual([0, 14]);
});

test('tight groups do not collide', () => {
  const values = Array.from({ length: 300 }, (_, i) => (i * 7.31) % 50);
  const { x, y, extent } = beeswarm(values, { center: (_, i) => 50 * (i % 3) });
  expect([overlapCount(x, y, new Array(300).fill(3)), extent[1] - extent[0] > 170]).toEqual([0, true]);
});

test('when one row goes, no other jumps', () => {
  const values = Array.from({ length: 200 }, (_, i) => (i * 7.31) % 50);
  const previous = beeswarm(values).y.slice(1);
  expect(beeswarm(values.slice(1), { previous }).y).toEqual(previous);
});
