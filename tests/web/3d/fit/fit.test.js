import { BoxGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import {
  cloud,
  dot,
  meshOf,
  near,
  plus,
  posed,
  SOLID_KINDS,
  SOLIDS,
  turn,
  unit,
  vec,
  xyz,
} from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);

const FITS = {
  hull: S.fitHull,
  box: S.fitBox,
  fast: (source) => S.fitBox(source, { fast: true }),
  oriented: S.fitOrientedBox,
  pca: (source) => S.fitOrientedBox(source, { method: 'pca' }),
  welzl: S.fitSphere,
  centroid: (source) => S.fitSphere(source, { method: 'centroid' }),
  capsule: S.fitCapsule,
  best: (source) => S.fitBest(source)?.shape ?? null,
  ...Object.fromEntries([6, 14, 18, 26].map((k) => [`dop${k}`, (source) => S.fitDop(source, k)])),
};
const TIGHTER =
  'hull<dop26 dop26<dop14 dop26<dop18 dop18<dop6 dop6<box box<dop6 box<fast oriented<box welzl<centroid capsule<welzl best<capsule best<oriented';

function expectEncloses(fit, source, rand, name) {
  for (let i = 0; i < 16; i++) {
    const { pointA } = S.closestPoints(source, S.sphere(plus(source.position, vec(rand, i % 2 ? 0.7 : 30)), 0));
    expect(near(fit, pointA), name).toBeLessThan(1e-6);
  }
}

test.each(SOLID_KINDS)(`every fit of a posed %s encloses it, and the tight ones are tighter, seed ${SEED}`, (kind) => {
  const rand = random(SEED);
  for (let round = 0; round < 6; round++) {
    const source = posed(rand, SOLIDS[kind](rand), round % 2 ? 3 : 1e4);
    const fits = Object.fromEntries(Object.entries(FITS).map(([name, fit]) => [name, fit(source)]));
    for (const [name, fit] of Object.entries(fits)) expectEncloses(fit, source, rand, name);
    // A curve is enclosed to 0.6% of its radius.
    for (const [tight, loose] of TIGHTER.split(' ').map((pair) => pair.split('<'))) {
      expect(S.volume(fits[tight]), `${tight} < ${loose}`).toBeLessThanOrEqual(S.volume(fits[loose]) * 1.02 + 1e-7);
    }
  }
});

test.each([
  ['scattered', (point) => point],
  ['on a lattice', (point) => point.map((part) => Math.round(1.5 * part))],
  ['on a sphere', unit],
  ['on a circle', ([x, y]) => unit([x, y, 0])],
])(`no nearby centre gives points %s a smaller sphere, seed ${SEED}`, (_, place) => {
  const rand = random(SEED);
  for (let round = 0; round < 60; round++) {
    const points = cloud(rand, rand(1, round % 2 ? 8 : 200)).map(place);
    const { center, radius } = S.fitSphere(points);
    const radiusAbout = (middle) =>
      Math.sqrt(Math.max(...points.map((point) => plus(point, middle, -1)).map((away) => dot(away, away))));
    expect(radiusAbout(xyz(center))).toBeCloseTo(radius, 12);
    for (let i = 0; i < 100; i++)
      expect(radiusAbout(plus(xyz(center), vec(rand, 1e-4)))).toBeGreaterThan(radius - 1e-11);
  }
});

test('a shape that is its own best fit comes back, and an empty one has no fit', () => {
  const shapes = [
    S.sphere([1, 2, 3], 4),
    S.box([0, 0, 0], [1, 2, 3]),
    S.box([0, 0, 0], [1, 1, 1], turn(random(1))),
    S.capsule([0, 0, 0], [1, 2, 3], 1),
  ];
  expect(shapes.map((shape) => S.fitBest(shape)).map(({ name, fill }) => [name, fill])).toEqual(
    ['sphere', 'box', 'oriented-box', 'capsule'].map((name) => [name, expect.closeTo(1, 9)]),
  );
  for (const fit of [...Object.values(FITS), S.fitHierarchy])
    expect([fit([]), fit(S.compound([])), fit(S.mesh([]))]).toEqual([null, null, null]);
  expect([S.fitSphere([1, 2, 3]), S.fitDop([1, 2, 3], 26).points]).toEqual([S.sphere([1, 2, 3], 0), [[1, 2, 3]]]);
});

describe.each(['box', 'oriented-box', 'sphere', 'best'])(`a hierarchy of %s bounds, seed ${SEED}`, (bounds) => {
  test.each(SOLID_KINDS)('encloses a %s at every level, and answers as it does', (kind) => {
    const rand = random(SEED);
    const source = posed(rand, SOLIDS[kind](rand), 0.5);
    const tree = S.fitHierarchy(source, { bounds, depth: 4 });
    for (const level of tree.levels) expectEncloses(S.compound(level), source, rand);
    for (const otherKind of SOLID_KINDS) {
      const [pose, other] = [posed(rand, null, 1), posed(rand, SOLIDS[otherKind](rand), 1)];
      const [plain, held] = [source, tree].map((shape) => ({
        shape,
        position: pose.position,
        quaternion: pose.quaternion,
      }));
      expect(S.distance(held, other)).toBeCloseTo(S.distance(plain, other), 7);
      const full = S.refine(held, other);
      expect(full.result).toBe(S.overlaps(plain, other) ? 'hit' : 'miss');
      for (const maxTests of [0, 3, full.tests - 1, full.tests]) {
        expect(S.refine(held, other, { maxTests })).toEqual(
          maxTests < full.tests ? { result: 'maybe', tests: maxTests } : full,
        );
      }
    }
  });

  test('encloses the inside of a solid mesh, and follows a joint', () => {
    const rand = random(SEED);
    const solid = meshOf(new BoxGeometry(2, 2, 2).rotateX(0.3));
    const group = S.compound([solid, S.sphere([9, 0, 0], 1)]);
    const tree = S.fitHierarchy(group, { bounds, depth: 8 });
    group.setPose(0, { position: [0, 5, 0] });
    for (const point of cloud(rand, 50))
      expect(S.refine(tree, S.sphere(plus([0, 5, 0], point, 0.5), 0.001)).result).toBe('hit');
    expect(S.refine(tree, S.sphere([0, 0, 0], 1)).result).toBe('miss');
  });
});
