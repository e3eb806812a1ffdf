import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, noise, rowsOf, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { expectEncloses, KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const SEED = Number(process.env.SEED ?? 1);

const ENCLOSING = {
  hull: H.fitHull,
  parts: (source) => H.fitConvexParts(source, { maxParts: 4 }),
  rect: H.fitRect,
  calipers: H.fitOrientedRect,
  pca: (source) => H.fitOrientedRect(source, { method: 'pca' }),
  welzl: H.fitCircle,
  box: (source) => H.fitCircle(source, { method: 'box' }),
  centroid: (source) => H.fitCircle(source, { method: 'centroid' }),
  capsule: H.fitCapsule,
  dop4: (source) => H.fitDop(source, 4),
  dop8: (source) => H.fitDop(source, 8),
  dop12: (source) => H.fitDop(source, 12),
  best: (source) => H.fitBest(source)?.shape ?? null,
};
const TIGHTER =
  'hull<dop8 hull<dop12 dop8<dop4 dop4<rect rect<dop4 calipers<pca calipers<rect welzl<box welzl<centroid capsule<welzl best<capsule best<calipers';

const fitAll = (source) => Object.fromEntries(Object.entries(ENCLOSING).map(([name, fit]) => [name, fit(source)]));
const close = (shape) =>
  Object.fromEntries(
    Object.entries(shape).map(([key, value]) => [key, typeof value === 'number' ? expect.closeTo(value, 6) : value]),
  );
const ell = () => maskOf(rowsOf({ width: 40, height: 40 }, (x, y) => x < 10 || y < 10));

test.each(KINDS)(`every fit of a posed %s encloses it, and the tight ones are tighter, seed ${SEED}`, (kind) => {
  const rand = random(SEED + KINDS.indexOf(kind));
  for (let round = 0; round < 12; round++) {
    const source = randomPose(rand, MAKERS[kind](rand), round % 3 ? 10 : 1e6);
    const fits = fitAll(source);
    for (const [name, fit] of Object.entries(fits)) expectEncloses(fit, source, rand, name);
    for (const [tight, loose] of TIGHTER.split(' ').map((pair) => pair.split('<'))) {
      expect(H.area(fits[tight]), `${tight} < ${loose}`).toBeLessThanOrEqual(H.area(fits[loose]) * 1.001 + 1e-7);
    }
  }
});

describe.each([
  ['scattered', (rand) => [rand(-5, 5), rand(-5, 5)]],
  ['on a lattice', (rand) => [Math.round(rand(-2, 2)), Math.round(rand(-2, 2))]],
  ['cocircular', (rand, angle = rand(0, 7)) => [3 + 5 * Math.cos(angle), 5 * Math.sin(angle)]],
  ['nearly collinear', (rand, along = rand(-5, 5)) => [0.1 + along * 0.3, along * 0.7]],
])(`on points that are %s, seed ${SEED}`, (_, place) => {
  const rand = random(SEED);
  const clouds = Array.from({ length: 150 }, () => Array.from({ length: rand(1, 10) }, () => place(rand)));
  const pairsOf = (points) => points.flatMap((a) => points.map((b) => [a, b]));

  test('Welzl matches brute force', () => {
    const centreOf = ([ax, ay], [bx, by], [cx, cy]) => {
      const [px, py, qx, qy] = [bx - ax, by - ay, cx - ax, cy - ay];
      const [p, q, twice] = [px * px + py * py, qx * qx + qy * qy, 2 * (px * qy - py * qx)];
      return twice === 0
        ? [ax + px / 2, ay + py / 2]
        : [ax + (qy * p - py * q) / twice, ay + (px * q - qx * p) / twice];
    };
    for (const points of clouds) {
      const centres = pairsOf(points).flatMap(([a, b]) => points.map((c) => centreOf(a, b, c)));
      const radii = centres.map(([x, y]) => Math.max(...points.map(([u, v]) => Math.hypot(u - x, v - y))));
      expect(H.fitCircle(points).radius).toBeCloseTo(Math.min(...radii), 9);
    }
  });

  test('calipers match brute force', () => {
    for (const points of clouds) {
      const extent = (angle) => {
        const heights = points.map(([x, y]) => x * Math.cos(angle) + y * Math.sin(angle));
        return Math.max(...heights) - Math.min(...heights);
      };
      const angles = pairsOf(points).map(([a, b]) => Math.atan2(b[1] - a[1], b[0] - a[0]));
      const least = Math.min(...angles.map((angle) => extent(angle) * extent(angle + Math.PI / 2)));
      expect(H.area(H.fitOrientedRect(points))).toBeCloseTo(least, 9);
    }
  });

  test('every fit encloses them, few or many', () => {
    for (const points of [...clouds.slice(0, 30), clouds.flat()]) {
      for (const [name, fit] of Object.entries(fitAll(points))) {
        expect(Math.max(...points.map(([x, y]) => H.distance(fit, H.point(x, y)))), name).toBeLessThan(1e-9);
      }
    }
  });
});

describe('degenerate sources', () => {
  const all = [...Object.values(ENCLOSING), H.fitHitbox, H.fitFootprint, H.fitHierarchy];

  test('an empty one has no fit', () => {
    for (const source of [
      [],
      new Float32Array(),
      new H.Mask(3, 3),
      H.compound([]),
      { shape: H.circle(0, 0, 1), scaleX: 0 },
    ]) {
      expect(all.map((fit) => fit(source))).toEqual(all.map(() => null));
    }
  });

  test.each([1, 200])('one point, %i times', (length) => {
    const { hull, dop8, welzl, pca, capsule } = fitAll(Array.from({ length }, () => ({ x: 3, y: 4 })));
    expect([hull, dop8, welzl]).toEqual([H.point(3, 4), H.point(3, 4), H.circle(3, 4, 0)]);
    expect([pca, capsule]).toEqual([H.rect(3, 4, 0, 0), H.capsule(3, 4, 3, 4, 0)]);
  });

  test.each([3, 200])('%i collinear points', (length) => {
    const { hull, dop8, dop4, welzl, calipers, capsule } = fitAll(
      Array.from({ length }, (_, i) => Array(2).fill(2 * (i % 3))),
    );
    expect([hull, dop8, welzl]).toEqual([
      H.segment(0, 0, 4, 4),
      close(H.segment(0, 0, 4, 4)),
      H.circle(2, 2, Math.sqrt(8)),
    ]);
    expect([H.area(dop4), H.area(calipers), capsule.radius]).toEqual([16, expect.closeTo(0, 12), 0]);
  });
});

test('points come in any form', () => {
  const forms = [
    [0, 0, 4, 1, 2, 5],
    new Int8Array([0, 0, 4, 1, 2, 5]),
    [[0, 0], { x: 4, y: 1 }, [2, 5]],
    [
      [
        [0, 0],
        [4, 1],
        [2, 5],
      ],
    ],
  ];
  expect(forms.map(H.fitRect)).toEqual(forms.map(() => H.rect(0, 0, 4, 5)));
});

test('a shape that is its own best fit comes back', () => {
  for (const shape of [H.circle(1, 2, 3), H.rect(1, 2, 3, 4), H.rect(1, 2, 9, 4, 0.5), H.capsule(0, 1, 5, 7, 2)]) {
    expect(H.fitBest(shape)).toMatchObject({ shape: close(shape), fill: expect.closeTo(1, 9) });
  }
  expect(H.fitOrientedRect(H.rect(1, 2, 9, 4, 0.5), { method: 'pca' })).toEqual(close(H.rect(1, 2, 9, 4, 0.5)));
  expect(H.fitDop({ shape: solid(3, 2), x: 0.1 }, 16).rings[0]).toHaveLength(4);
});

test('the circles of the box and the centroid', () => {
  const circles = ['box', 'box-side', 'centroid'].map((method) => H.fitCircle(ell(), { method }));
  const { x, y } = ell().centroid();
  expect(circles).toEqual(
    [H.circle(20, 20, Math.sqrt(800)), H.circle(20, 20, 20), H.circle(x, y, Math.hypot(40 - x, y))].map(close),
  );
});

test('fitBest lists its candidates, least first', () => {
  const { name, candidates } = H.fitBest(ell(), { among: ['circle', 'rect'] });
  expect([name, ...candidates.map(({ area, fill }) => [area, fill])]).toEqual([
    'rect',
    [1600, 700 / 1600],
    [expect.closeTo(800 * Math.PI, 6), expect.closeTo(700 / 800 / Math.PI, 9)],
  ]);
});

test('convex parts find the notches, also when turned', () => {
  const frame = H.polygon([
    [0, 0, 30, 0, 30, 30, 0, 30],
    [5, 5, 25, 5, 25, 25, 5, 25],
  ]);
  const summary = (source, maxParts) => {
    const parts = H.fitConvexParts(source, { maxParts });
    return [parts.children.length, Math.round(H.area(parts))];
  };
  expect([summary(ell(), 1), summary(ell(), 8), summary({ shape: ell(), rotation: 0.3 }, 2)]).toEqual([
    [1, 1150],
    [2, 700],
    [2, 700],
  ]);
  expect([summary(frame, 8)[1], summary(H.circle(0, 0, 9), 8)[0]]).toEqual([500, 1]);
});

test('a disc of pixels is one convex part', () => {
  const disc = maskOf(rowsOf({ width: 64, height: 64 }, (x, y) => Math.hypot(x - 31.5, y - 31.5) < 30));
  expect(H.fitConvexParts(disc).children).toHaveLength(1);
});

test('a mask of noise is enclosed too', () => {
  const rand = random(SEED);
  const mask = maskOf(noise(rand, 700, 600, 0.5));
  expectEncloses(H.fitConvexParts(mask), mask, rand);
  expectEncloses(H.compound(H.fitHierarchy(mask).levels.at(-1)), mask, rand);
});

test.each(KINDS.filter((kind) => !['point', 'segment', 'polyline'].includes(kind)))(
  'the hitbox of a %s holds its share',
  (kind) => {
    const rand = random(SEED);
    for (const coverage of [0.3, 0.9, 1]) {
      const source = randomPose(rand, MAKERS[kind](rand), 10);
      expect(H.overlapArea(source, H.fitHitbox(source, { coverage }))).toBeCloseTo(coverage * H.area(source), 2);
    }
  },
);

test('a hitbox leaves out thin limbs, and a footprint is the lowest part', () => {
  const robot = maskOf(rowsOf({ width: 20, height: 60 }, (x, y) => (y < 20 ? x === 9 : y < 50 || (x >= 6 && x < 12))));
  expect(H.fitHitbox(robot, { coverage: 0.8 }).y).toBeGreaterThan(20);
  expect([10, 11, 99].map((height) => H.fitFootprint(robot, { height }))).toEqual([
    H.rect(6, 50, 6, 10),
    H.rect(0, 49, 20, 11),
    H.rect(0, 0, 20, 60),
  ]);
  expect(H.fitFootprint({ shape: H.polygon([0, 0, 8, 0, 4, 8]), x: 1 })).toEqual(H.rect(4, 6, 2, 2));
});

test.each([
  [
    () =>
      H.fitHull([
        [0, 0],
        [1, NaN],
      ]),
    RangeError,
    'fitHull: source[1][1] must be finite',
  ],
  [() => H.fitRect([0, 0, 1]), RangeError, 'an x and a y for each point'],
  [() => H.fitRect({ length: 2 ** 30 }), RangeError, 'at most 2^22'],
  [() => H.fitCapsule('ship'), TypeError, 'fitCapsule: source must be a shape'],
  [() => H.fitCircle([], { method: 'ritter' }), RangeError, 'method must be one of "welzl"'],
  [() => H.fitDop([], 6), RangeError, 'k must be a multiple of 4'],
  [() => H.fitBest([], { among: [] }), RangeError, 'at least one name'],
  [() => H.fitBest([], { among: ['hull'] }), RangeError, 'among[0] must be one of'],
  [() => H.fitBest(null), TypeError, 'fitBest: source must be a shape'],
  [() => H.fitHitbox(null), TypeError, 'fitHitbox: source must be a shape'],
  [() => H.fitHitbox([], { coverage: 0 }), RangeError, 'coverage must be'],
  [() => H.fitFootprint([], { height: -1 }), RangeError, 'height must be above 0'],
  [() => H.fitConvexParts([], { maxParts: 0 }), RangeError, 'maxParts must be from 1'],
  [() => H.fitHierarchy([], { depth: 1.5 }), RangeError, 'depth must be a whole number'],
  [() => H.refine(H.point(0, 0), H.point(0, 0), { maxTests: -1 }), RangeError, 'maxTests must be from 0'],
])('%s is refused', (act, Kind, message) => {
  expect(act).toThrow(Kind);
  expect(act).toThrow(message);
});
