// The volume of a compound whose round children overlap, beside closed forms.
import { expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { plus, turn, unit, vec } from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);
const ORIGIN = [0, 0, 0];
const ballOf = (radius) => (4 / 3) * Math.PI * radius ** 3;

/** Checks the children as they are, and with each turned, stretched and mirrored alike. */
function expectVolume(rand, children, expected) {
  const pose = { quaternion: turn(rand), scale: [-2, 0.1, 5], position: vec(rand, 100) };
  for (const placed of [children, children.map((shape) => ({ shape, ...pose }))])
    expect(Math.abs(S.volume(S.compound(placed)) / expected - 1)).toBeLessThan(1e-3);
}

test(`two balls share a lens, seed ${SEED}`, () => {
  const rand = random(SEED);
  for (let round = 0; round < 30; round++) {
    const radius = rand(0.2, 1);
    const apart = rand(1 - radius, 1 + radius);
    const spread = apart ** 2 + 2 * apart * (1 + radius) - 3 * (1 - radius) ** 2;
    const lens = (Math.PI * (1 + radius - apart) ** 2 * spread) / (12 * apart);
    const balls = [S.sphere(plus(ORIGIN, unit(vec(rand)), apart), radius), S.sphere(ORIGIN, 1)];
    expectVolume(rand, balls, ballOf(1) + ballOf(radius) - lens);
  }
});

test.each([1.5, 30, 1e4])('capsules of half-length %d cross, run in line and lie half in a box', (half) => {
  const rand = random(SEED);
  const rod = (from, to) => S.capsule([0, from, 0], [0, to, 0], 1);
  const one = 2 * half * Math.PI + ballOf(1);
  expectVolume(rand, [rod(-half, half), S.capsule([-half, 0, 0], [half, 0, 0], 1)], 2 * one - 16 / 3);
  expectVolume(rand, [rod(-half, half / 3), rod(half, 0), rod(0, half), S.sphere(ORIGIN, 1)], one);
  expectVolume(rand, [rod(-half, half), S.box([0, -half - 1, -1], [1, half + 1, 1])], 4 * (half + 1) + one / 2);
});

test.each([
  [10, 0.1],
  [100, 0.01],
  [100, 0.1],
  [200, 0.03],
])('the errors of %d equal balls in a row, %d apart, do not add up', (count, apart) => {
  const expected = ballOf(1) + (count - 1) * Math.PI * apart * (1 - apart ** 2 / 12);
  for (const way of [unit([1, 0, 0]), unit([3, 0, 4])]) {
    const balls = Array.from({ length: count }, (_, i) => S.sphere(plus(ORIGIN, way, i * apart), 1));
    expect(Math.abs(S.volume(S.compound(balls)) / expected - 1)).toBeLessThan(2e-3);
  }
});

test('a child within another adds nothing', () => {
  const children = [S.sphere([0.3, 0, 0], 0.5), S.sphere(ORIGIN, 1), S.capsule(ORIGIN, [0, 0.5, 0], 0.2)];
  expect(S.volume(S.compound(children))).toBeCloseTo(ballOf(1), 12);
  expect(S.volume(S.compound([...children, S.box([-1, -1, -1], [1, 1, 1])]))).toBeCloseTo(8, 12);
});
