// Each documented limit: what is just within it works, and what is just beyond it is refused.
// shape-errors.test.js has a polygon's crossings.
import { expect, test } from 'vitest';
import * as S from '../../../web/3d/index.ts';
import { forceCollide } from '../../../web/d3.ts';
import * as H from '../../../web/index.ts';

const MOST = 2 ** 22;
const [dot, ball] = [H.circle(0, 0, 1), S.sphere([0, 0, 0], 1)];
const nest = (depth, inner, wrap) => (depth === 0 ? inner : nest(depth - 1, wrap(inner), wrap));

/** A list that must be refused by its length alone. */
const unread = (length, first) =>
  Object.defineProperty({ length, 0: first }, 2, {
    get() {
      throw new Error('The list was read');
    },
  });

function pile(library, shape, count, options) {
  const world = new library.World(options);
  try {
    for (let i = 0; i < count; i++) world.add(shape);
    return world.detect().length;
  } finally {
    world.dispose();
  }
}

function* endless() {
  for (;;) yield 1;
}

test.each([
  ['a coordinate', (x) => H.point(-x, 0), 1e15, 1e15 + 1, '±1e15'],
  ['a coordinate in 3D', (x) => S.sphere([0, 0, x], 1), 1e15, 1e15 + 1, '±1e15'],
  ['a pose', (x) => H.overlaps(dot, { shape: dot, x }), 1e15, 1e15 + 1, '±1e15'],
  ['poses in poses', (scaleX) => H.area({ shape: { shape: dot, scaleX: 1e7 }, scaleX }), 1e8, 1.1e8, '±1e15'],
  ['the side of a mask', (side) => new H.Mask(1, side).dispose(), 65535, 65536, '65535'],
  ['the pixels of a mask', (side) => new H.Mask(16384, side).dispose(), 16384, 16385, '2^28'],
  ['a grown mask', (radius) => new H.Mask(65533, 1).dilate(radius), 1, 2, '65,535'],
  ['poses', (depth) => H.area(nest(depth, dot, (shape) => ({ shape }))), 64, 65, '64 deep'],
  ['poses in 3D', (depth) => S.volume(nest(depth, ball, (shape) => ({ shape }))), 64, 65, '64 deep'],
  ['compounds', (depth) => nest(depth, dot, (shape) => H.compound([shape])), 64, 65, '64 deep'],
  ['compounds in 3D', (depth) => nest(depth, ball, (shape) => S.compound([shape])), 64, 65, '64 deep'],
  ['given pairs', (count) => pile(H, dot, count, { maxPairs: 10 }), 5, 6, 'maxPairs'],
  ['given pairs in 3D', (count) => pile(S, ball, count, { maxPairs: 10 }), 5, 6, 'maxPairs'],
])('the limit on %s is exact', (_, make, within, beyond, message) => {
  expect(() => make(beyond)).toThrow(RangeError);
  expect(() => make(beyond)).toThrow(message);
  expect(() => make(within)).not.toThrow();
});

function expectRefusal(_, make, message) {
  expect(make).toThrow(expect.objectContaining({ name: 'RangeError', message: expect.stringContaining(message) }));
  expect([pile(H, dot, 3), pile(S, ball, 3)]).toEqual([3, 3]);
}

test.each([
  ['vertices of a polygon', () => H.polygon(unread(2 * MOST + 2, 0)), '2^22'],
  ['vertices of all its rings', () => H.polygon([unread(MOST, 0), unread(MOST + 2, 0)]), '2^22'],
  ['vertices of a polyline', () => H.polyline(unread(MOST + 1, [0, 0])), '2^22'],
  ['points to fit', () => H.fitCircle(unread(MOST + 1, [0, 0])), '2^22'],
  ['points of a hull', () => S.convex(unread(3 * MOST + 3, 0)), '2^22'],
  ['vertices of a mesh', () => S.mesh(unread(3 * MOST + 3, 0), [0, 1, 2]), '2^22'],
  ['triangles by index', () => S.mesh([0, 0, 0], unread(3 * MOST + 3, 0)), '2^22'],
  ['triangles without indices', () => S.mesh(unread(9 * MOST + 9, 0)), '2^22'],
  ['children', () => H.compound(unread(MOST + 1, dot)), '2^22'],
  ['children in 3D', () => S.compound(unread(MOST + 1, ball)), '2^22'],
  ['swarm items', () => H.beeswarm(unread(MOST + 1, 0)), '2^22'],
  ['swarm items without end', () => H.beeswarm(endless()), '2^22'],
  ['nodes', () => forceCollide().initialize(unread(MOST + 1, {})), '2^22'],
  [
    'pixels of an image',
    () => H.Mask.from({ width: 16384, height: 16385, data: unread(4 * 16384 * 16385, 0) }),
    '2^28',
  ],
])('too many %s are refused', expectRefusal);

test.each([
  ['bodies', () => pile(H, dot, MOST + 1), '2^22'],
  // They fill the whole address space first.
  ['bodies in 3D', () => pile(S, ball, MOST + 1), 'world.add: out of memory'],
  ['pairs', () => pile(H, dot, 5794), '2^24'],
  ['pairs in 3D', () => pile(S, ball, 5794), '2^24'],
])('too many %s are refused', { tags: 'soak', timeout: 240_000 }, expectRefusal);
