import { expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { solid } from '../../../support/pictures.js';

const disc = H.circle(0, 0, 1);
const group = H.compound([disc]);
const gone = H.compound([disc]);
gone.dispose();
const still = { dx: 0, dy: 0 };
const ray = { origin: { x: 0, y: 0 }, direction: { x: 1, y: 0 } };
const nest = (depth, children = (inner) => [inner]) =>
  depth === 0 ? disc : H.compound(children(nest(depth - 1, children)));
/** Nearly every two of its edges cross. */
const star = (count) =>
  Array.from({ length: count }, (_, i) => [Math.cos(i * (Math.PI - 1e-3)), Math.sin(i * (Math.PI - 1e-3))]);

test.each([
  [() => H.point(NaN, 0), RangeError, 'point: x must be finite and within ±1e15, but got NaN'],
  [() => H.segment(0, 0, 1), TypeError, 'segment: y2 must be a number, but got undefined'],
  [() => H.circle(0, 0, -1), RangeError, 'circle: radius must be from 0 to 1e15, but got -1'],
  [() => H.capsule(0, 0, 1, 1, '2'), TypeError, 'capsule: radius must be a number, but got "2"'],
  [() => H.ellipse(0, 0, 1, -2), RangeError, 'ellipse: radiusY'],
  [() => H.rect(0, 0, 1, 1, null), TypeError, 'rect: rotation must be a number, but got null'],
  [() => H.polygon('M0 0'), TypeError, 'polygon: points must be a list'],
  [() => H.polygon([]), RangeError, 'polygon: the polygon has no inside'],
  [() => H.polygon([0, 0, 1, 1, 2, 2]), RangeError, 'no inside'],
  [() => H.polygon([0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]), RangeError, 'no inside'],
  [() => H.polygon([0, 0, 1, 0, 1]), RangeError, 'an x and a y for each point, but has 5 numbers'],
  [() => H.polygon([0, 0, 1, 0, 1, NaN]), RangeError, 'points[5] must be finite'],
  [
    () =>
      H.polygon([
        [
          [0, 0],
          [1, 0],
          [1, '1'],
        ],
      ]),
    TypeError,
    'points[0][2][1] must be a number, but got "1"',
  ],
  [() => H.polygon([{ x: 0, y: 0 }, null]), TypeError, 'points[1] must be [x, y] or { x, y }, but got null'],
  [() => H.polygon(new Array(2 ** 22 + 1)), RangeError, 'at most 2^22 vertices, but has 4194305'],
  [() => H.polygon(star(3301)), RangeError, 'counting where it crosses itself'],
  [() => H.polyline([]), RangeError, 'polyline: points must have at least one point'],
  [() => H.polyline([0, 0], -1), RangeError, 'polyline: radius'],
  [
    () =>
      H.area({
        kind: 'polygon',
        rings: [
          [
            [0, 0],
            [1, 1],
          ],
        ],
      }),
    RangeError,
    'area: a.rings: the polygon has no inside',
  ],
  [() => H.area({ kind: 'polyline' }), TypeError, 'area: a.points must be a list'],
  [() => H.overlaps(disc, { ...disc, radius: -1 }), RangeError, 'overlaps: b.radius must be from 0'],
  [() => H.overlaps({ shape: { ...disc, y: '0' } }, disc), TypeError, 'overlaps: a.shape.y must be a number'],
  [() => H.overlaps({ shape: disc, x: Infinity }, disc), RangeError, 'overlaps: a.x must be finite'],
  [() => H.distance(disc, { kind: 'star' }), TypeError, 'distance: b.kind must be one of point, segment'],
  [() => H.compound(disc), TypeError, 'compound: children must be an array'],
  [() => H.compound([disc, { shape: disc, x: NaN }]), RangeError, 'compound: children[1].x'],
  [() => H.compound([gone]), TypeError, 'compound: children[0] was disposed'],
  [() => H.contact({ ...group }, disc), TypeError, 'contact: a is a copy of a compound'],
  [() => nest(65), RangeError, 'compounds nest over 64 deep'],
  [() => nest(23, (inner) => [inner, inner]), RangeError, 'over 2^22 shapes'],
  [() => nest(30, (shape) => [{ shape, scaleX: 1e15 }]), RangeError, 'beyond ±1e15'],
  [() => group.setPose(1, {}), RangeError, 'compound.setPose: childIndex must be from 0 to 0, but got 1'],
  [() => group.setPose(0, { x: 9, y: NaN }), RangeError, 'compound.setPose: pose.y'],
  [() => gone.setPose(0, {}), TypeError, 'this compound was disposed'],
  [() => H.raycast(disc, { ...ray, direction: { x: 0, y: 0 } }), RangeError, 'ray.direction must have a length'],
  [() => H.raycast(disc, { ...ray, origin: [0, 0] }), TypeError, 'raycast: ray.origin.x must be a number'],
  [() => H.raycast(disc, { ...ray, maxDistance: -1 }), RangeError, 'ray.maxDistance'],
  [() => H.sweep(disc, { x: 1, y: 0 }, disc), TypeError, 'sweep: motion must be { dx, dy, rotation? }, but got {x, y}'],
  [() => H.sweep(disc, still, disc, { motion: { dx: NaN, dy: 0 } }), RangeError, 'options.motion.dx'],
  [() => H.sweep(disc, still, disc, { samples: 0 }), RangeError, 'samples must be from 1 to 65536, but got 0'],
  [
    () => H.intersection(H.rect(0, 0, 1, 1), disc),
    TypeError,
    'b must be a convex polygon or a rect, but its kind is "circle"',
  ],
  [() => H.separatingAxis(H.polygon([0, 0, 4, 0, 1, 1, 0, 4]), disc), RangeError, 'a polygon that is not convex'],
  [() => H.compositeCollision(disc, solid(1, 1)), TypeError, 'a must have pixels to keep'],
  [() => solid(1, 1).outline({ maxVertices: 2 }), RangeError, 'Mask.outline: maxVertices must be from 3'],
  [() => solid(1, 1).outline({ tolerance: -1 }), RangeError, 'Mask.outline: tolerance'],
])('%s is refused, and changes nothing', (attempt, Kind, message) => {
  let error;
  try {
    attempt();
  } catch (thrown) {
    error = thrown;
  }
  expect([error?.constructor, error?.message]).toEqual([Kind, expect.stringContaining(message)]);
  expect(H.bounds(group)).toEqual(H.rect(-1, -1, 2, 2));
});

test('a getter that calls the library does not disturb the call that reads it', () => {
  const meddling = {
    kind: 'circle',
    x: 5,
    y: 0,
    get radius() {
      return H.area(H.polygon([0, 0, 2, 0, 0, 2]));
    },
  };
  expect(H.distance(H.rect(0, -1, 1, 2), meddling)).toBe(2);
});
