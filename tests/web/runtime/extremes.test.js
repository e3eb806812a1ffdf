// What the fuzzers in tests/fuzz/ have found, through the public API.
import { expect, test } from 'vitest';
import * as space from '../../../web/3d/index.ts';
import { forceCollide } from '../../../web/d3.ts';
import {
  area,
  beeswarm,
  bounds,
  fitHitbox,
  fitOrientedRect,
  overlapArea,
  overlaps,
  point,
  polygon,
  polyline,
  rect,
  sweep,
} from '../../../web/index.ts';

test.each([
  [[6e-61, 1e-8, 1e-8, 1e-8, 0, 0, 1e-8, 1e-277, 1e-277, 0], 5e-17],
  [[0, 4, -3e-276, 0, -3e-276, -3e-276, 0, -3e-276, 3e-276, 0, 4, 0, 1, 1], 4],
])('detail whose products underflow leaves a polygon whole: %j', (points, expected) => {
  expect(area(polygon(points)) / expected).toBeCloseTo(1, 9);
});

test('a polygon that is nothing but such detail has no inside', () => {
  expect(() => polygon([0, 1, 0, 1e-277, -1e-277, 0, 0, 0])).toThrow(/no inside/);
});

test('such detail leaves a hull in 3D whole', () => {
  const dust = Array.from({ length: 60 }, (_, i) => [i % 7, i % 5, i % 3].map((n) => (n - 2) * 1e-200));
  expect(space.volume(space.convex([[6, 0, 0], [0, 6, 0], [0, 0, 6], ...dust]))).toBeCloseTo(36, 9);
});

test('a sliver that is all such detail is its own hitbox', () => {
  const sliver = polygon([-1e-300, 0, 0, 0, 0, -1]);
  expect(fitHitbox(sliver, { coverage: 0.125 })).toEqual(bounds(sliver));
});

test('a speck whose moments underflow has a principal axis', () => {
  const fit = fitOrientedRect(polygon([0, 0, 1e-90, 0, 1e-90, 2e-90]), { method: 'pca' });
  expect(area(fit) / 1e-180).toBeCloseTo(2, 9);
});

test.each([1e-160, 1e-303])('a box that is %d thick has an axis that parts it', (thickness) => {
  const [sheet, crate] = [space.box([0, -thickness, 0], [4, 0, 3]), space.box([0, 2, 0], [1, 3, 1])];
  for (const other of [crate, space.fitHull(crate)]) {
    expect(space.separatingAxis(sheet, other).axis.y).toBe(1);
    expect(space.overlapVolume(sheet, { shape: other, position: [0, -2.5, 0] })).toBeCloseTo(0, 12);
  }
});

test('so has a turned one, beside another box', () => {
  const sheet = space.box([-4, 0, 0], [0, 5e-163, 3], [3, -4, 0, -2]);
  for (let step = 0; step < 40; step++) {
    const crate = space.box([8, 8, 8], [9, 9, 9 + step], [1, step, 2, 3]);
    const { axis, a, b } = space.separatingAxis(sheet, { shape: crate, position: [20, step, 0] });
    expect(Math.hypot(axis.x, axis.y, axis.z)).toBeCloseTo(1, 12);
    expect(b[0]).toBeGreaterThan(a[1]);
  }
});

test.each(['sphere', 'capsule', 'oriented-box'])('a body whose children all collapse takes %s bounds', (bounds) => {
  const speck = { shape: space.box([0, 0, 0], [1, 1, 1]), scale: 1e-20 };
  const world = new space.World({ bounds });
  world.add({ shape: space.compound([speck]), scale: 1e-20 });
  world.add(space.sphere([0, 0, 0], 1));
  expect(world.detect().length).toBe(0);
});

test('a column of long, thin strokes that lie aslant packs as it does when they are level', () => {
  const stroke = polyline([1, 0, 0, 1, -1, 0, 0, -1, 1, 0], 1);
  const heights = (b) => {
    const shape = { shape: stroke, transform: { a: 1e4, b, c: 0, d: 1, e: 0, f: 0 } };
    return beeswarm(Array(120).fill(0), { value: 0, shape }).y;
  };
  const level = heights(0);
  heights(1e4).forEach((y, row) => expect(Math.abs(y - level[row])).toBeLessThanOrEqual(0.01 * Math.abs(y)));
});

test('a swarm shrinks into a band so thin that its shares overflow', () => {
  const [dust, low] = [2.7e-312, -46.25];
  const values = [7.5, -11.5, -6e-61, 6e-61, 7.5, -6e-61, -6e-61, 0, -92.5, 1e-13, 1e-13, 7.5, -11.5];
  const radius = [1e-13, 92.5, 3, 4, 4, 3, dust, dust, dust, 1e-13, 92.5, 3, 4];
  const { scale, y } = beeswarm(values, {
    value: values,
    radius,
    center: (_, row) => (row % 4 === 0 ? low : 0),
    shape: (_, row) => (row % 3 === 0 ? undefined : point(0, 0)),
    padding: dust,
    band: dust,
    overflow: 'shrink',
  });
  expect(scale).toBeGreaterThan(0);
  expect([...y].filter((height) => !Number.isFinite(height))).toEqual([]);
});

test('a depth that is lost in rounding is not negative', () => {
  const [tiny, low] = [-6.223015277861142e-61, -8.75];
  const elements = [0, tiny, -1e-15, 0, 4, 2, 2, 0, 2, 2, 2, 0, 2, low, tiny, 1];
  const thread = { shape: space.capsule([2, 2, 2], [2, low, tiny], 1.478428934134689e-8), transform: { elements } };
  const near = [0, tiny, -1e-15, 2, low, tiny, -1e-14, 2, 2, 0, -3, 0, 4, 1, 4, 0, 0, 0];
  const vast = space.convex([...near, 1.9990234375, 1e15, 2, -1e15, -22.5, 1]);
  expect(space.contact(thread, vast).depth).toBeGreaterThanOrEqual(0);
});

test('a thin shape that passes through a solid mesh from edge to edge overlaps it, is stopped, and is pushed out', () => {
  const corners = [0.5, 1, 0, 0, -2, 1, 0, -11.5, 0, -5.4, 1, -4, -9.9, 0, 0];
  const solid = space.mesh(corners, [0, 2, 3, 4, 0, 3, 2, 4, 3, 2, 0, 1, 0, 4, 1, 4, 2, 1]);
  const rod = (y) => space.capsule([-30, y, 0], [20, y, 0], 0);
  expect(space.overlaps(solid, rod(1 - 1e-5))).toBe(true);
  expect(space.sweep(rod(2), { dx: 0, dy: -4, dz: 0 }, solid).time).toBeCloseTo(0.25, 6);
  const { normal, depth } = space.contact(solid, rod(0));
  const position = [normal.x, normal.y, normal.z].map((part) => part * depth);
  expect(space.overlaps(solid, { shape: rod(0), position })).toBe(false);
});

test('a stroke whose length underflows is a disc', () => {
  expect(overlapArea(polyline([-3e-285, -3e-285, 3e-285, 0], 1), rect(0, 0, 2, 2))).toBeCloseTo(Math.PI / 4, 3);
});

test('nodes whose distance underflows are pushed to finite places', () => {
  const nodes = [0, 0, 6e-61, 0].map((radius, index) => ({ index, radius, x: 1, y: 0, vx: 0, vy: 0 }));
  const force = forceCollide((node) => node.radius).iterations(2);
  force.initialize(nodes);
  force(1);
  expect(nodes.filter(({ vx, vy }) => !Number.isFinite(vx + vy))).toEqual([]);
});

test('the DOP of a turned speck far from its own origin is there', () => {
  const speck = { shape: space.box([4, 4, 4], [4, 4, 4]), position: [4, 4, 4], scale: 4, quaternion: [1, 4, 4, -2] };
  expect(space.distance(space.fitDop(speck, 14), speck)).toBeLessThan(1e-12);
});

test.each([
  ['at once', [-4, 0, 0, 0, 1, 0], 0],
  ['once it passes an arm', [-1, -1, 0, 0, 1, -1], Math.PI / 4],
])('a line that turns about the joint of another crosses it %s', (_, points, angle) => {
  const [line, bent] = [polyline([-3, 0, 3, 0]), polyline(points)];
  const { time } = sweep(line, { dx: 0, dy: 0, rotation: 2 }, bent);
  expect(2 * time).toBeCloseTo(angle, 6);
  expect(overlaps({ shape: line, rotation: 2 * time }, bent)).toBe(false);
});
