// Polygons of several parts, and the nonzero rule. tests/browser/fill.test.js compares them with a canvas.
import { expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { randomParts } from '../../../support/parts.js';
import { random } from '../../../support/random.mjs';

const { area, compound, contains, overlaps, polygon } = H;
const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const NONZERO = { fillRule: 'nonzero' };

const square = (x, y, side = 4) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
];
const cornersOf = ({ rings }) => rings.map((ring) => ring.map(String).sort());

function windingAt(rings, x, y) {
  let winding = 0;
  for (const ring of rings) {
    ring.forEach(([x1, y1], i) => {
      const [x2, y2] = ring[(i + 1) % ring.length];
      if (y1 > y !== y2 > y && x1 + ((y - y1) * (x2 - x1)) / (y2 - y1) > x) winding += Math.sign(y2 - y1);
    });
  }
  return winding;
}

test('the parts of a MultiPolygon are joined, and so are those of any copy', () => {
  const zones = polygon([[square(0, 0)], [square(2, 2).toReversed()]]);
  const copies = [structuredClone(zones), JSON.parse(JSON.stringify(zones)), { ...zones }, polygon(zones.rings)];
  for (const shape of [zones, ...copies]) expect([area(shape), contains(shape, 3, 3)]).toEqual([28, true]);
  expect(cornersOf(zones)).toEqual([['0,0', '0,4', '2,4', '2,6', '4,0', '4,2', '6,2', '6,6']]);
});

test('a hole is cut from its own part alone', () => {
  const frame = [square(0, 0, 10), square(2, 2, 6)];
  expect(area(polygon([frame, [square(4, 4, 2)]]))).toBe(68);
  expect(area(polygon([frame, [square(1, 1, 4)]]))).toBe(73);
  expect(area(polygon([frame, frame]))).toBe(64);
});

test('under the nonzero rule, only a ring that is wound the other way is a hole', () => {
  const rings = [square(0, 0), square(2, 2)];
  expect([undefined, {}, { fillRule: 'evenodd' }, NONZERO].map((rule) => area(polygon(rings, rule)))).toEqual([
    24, 24, 24, 28,
  ]);
  expect(area(polygon([square(0, 0), square(1, 1, 2).toReversed()], NONZERO))).toBe(12);
  expect(area(polygon([...square(0, 0), ...square(0, 0)], NONZERO))).toBe(16);
  expect(() => polygon([square(0, 0), square(0, 0).toReversed()], NONZERO)).toThrow(
    'polygon: the polygon has no inside',
  );
});

test('rings that need no joining stay as they were given', () => {
  const parts = [[square(0, 0), square(1, 1, 2).toReversed()], [square(4, 1)], [square(-4, -4)], [square(1, 1, 1)]];
  for (const options of [undefined, NONZERO])
    expect(polygon(parts, options)).toEqual({ kind: 'polygon', rings: parts.flat() });
});

test('a stored polygon is filled by the even-odd rule', () => {
  expect(area({ kind: 'polygon', rings: [square(0, 0), square(2, 2)] })).toBe(24);
});

test('a common border inside another part leaves no seam, and a convex union is convex', () => {
  const halves = [
    [
      [
        [0, 0],
        [7, 0],
        [0, 3],
      ],
    ],
    [
      [
        [7, 0],
        [7, 3],
        [0, 3],
      ],
    ],
  ];
  const joined = polygon([...halves, [square(2, 0.5, 2)]]);
  expect(cornersOf(joined)).toEqual([['0,0', '0,3', '7,0', '7,3']]);
  expect(area(H.intersection(joined, H.rect(0, 0, 1, 1)))).toBe(1);
});

test('a crossing is one vertex, however it rounds', () => {
  for (let turn = 0; turn < 1; turn += 0.01) {
    const star = [0, 2, 4, 1, 3].map((i) =>
      [Math.cos, Math.sin].map((part) => 1e3 + 9 * part(turn + 0.4 * Math.PI * i)),
    );
    expect(polygon(star, NONZERO).rings.map((ring) => ring.length)).toEqual([10]);
  }
});

test('it can be passed to map, and refuses a rule that it does not know', () => {
  expect([square(0, 0), square(0, 0, 2)].map(polygon).map(area)).toEqual([16, 4]);
  expect(() => polygon(square(0, 0), { fillRule: 'non-zero' })).toThrow(
    'polygon: fillRule must be one of "evenodd", "nonzero"',
  );
  expect(() => polygon(square(0, 0), 'nonzero')).toThrow('polygon: options must be an object');
});

test.each(['evenodd', 'nonzero'].flatMap((rule) => [0, 1, 8, 0.1 * 37].map((step) => [rule, step, SEED])))(
  'by the %s rule, on a lattice of %f, the inside is that of some part, seed %i',
  (fillRule, step, seed) => {
    const rand = random(seed);
    for (let round = 0; round < 60 * ROUNDS; round++) {
      const parts = [...randomParts(rand, 40, step), [square(8, 8, 8)]];
      const shape = polygon(parts, { fillRule });
      const points = Array.from({ length: 60 }, () => [rand(0, 40), rand(0, 40)]);
      const fills = (winding) => (fillRule === 'evenodd' ? winding % 2 : winding) !== 0;
      expect(points.map((at) => overlaps(shape, H.point(...at)))).toEqual(
        points.map((at) => parts.some((rings) => fills(windingAt(rings, ...at)))),
      );
    }
  },
);

test(`queries, fits and swarms take it as they take a compound of its parts, seed ${SEED}`, () => {
  const rand = random(SEED);
  for (let round = 0; round < 12 * ROUNDS; round++) {
    const parts = randomParts(rand, 40);
    const probe = H.rect(rand(-20, 50), rand(-20, 50), 9, 5, rand(0, 3));
    const [joined, apart] = [polygon(parts), compound(parts.map(polygon))].map((shape) => [
      area(shape),
      H.overlapArea(shape, probe),
      H.distance(shape, probe),
      H.raycast(shape, { origin: { x: -5, y: 20 }, direction: { x: 1, y: 0 } })?.distance ?? -1,
      area(H.fitHull(shape)),
      H.fitCircle(shape).radius,
      Math.abs(H.beeswarm([0, 11], { shape, method: 'swarm', side: 'positive' }).y[1]),
    ]);
    expect(joined).toEqual(apart.map((number) => expect.closeTo(number, 5)));
  }
});
