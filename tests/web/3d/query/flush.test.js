// Sweeps on a lattice, where faces slide flush and shapes enter meshes exactly along their edges.
import { PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { meshOf, plus, vec } from '../../../support/solids.js';
import { voxelSurface } from '../../../support/voxels.mjs';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = 40 * Number(process.env.ROUNDS ?? 1);
const LENGTH = 4;

const cellsOf = (rand) => Array.from({ length: 3 }, () => vec(rand).map(Math.floor));
const KINDS = {
  solid: (rand) => S.mesh(voxelSurface(cellsOf(rand), 2)),
  shell: (rand) => S.mesh(voxelSurface(cellsOf(rand)), null, { solid: false }),
  sheet: () => meshOf(new PlaneGeometry(2, 2, 2, 2)),
  rectangle: () => S.box([0, 0, 0], [1, 0, 1]),
  segment: () => S.capsule([0, 0, 0], [1, 0, 0], 0),
  point: () => S.sphere([0, 0, 0], 0),
};
const motionOf = ([dx, dy, dz]) => ({ dx, dy, dz });

const PAIRS = [
  ...Object.keys(KINDS).map((kind) => [kind, 'solid']),
  ['solid', 'shell'],
  ['solid', 'sheet'],
  ['shell', 'shell'],
  ['shell', 'sheet'],
  ['sheet', 'shell'],
];

test.each(PAIRS)(`a %s stops at the step where it would first overlap a %s, seed ${SEED}`, (kind, targetKind) => {
  const rand = random(SEED);
  let hits = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const [shape, target] = [KINDS[kind](rand), KINDS[targetKind](rand)];
    const way = [0, 0, 0].with(round % 3, 1);
    const start = vec(rand, 0.8).map((part, axis) => (way[axis] ? -2 : Math.round(2 * part) / 2));
    const at = (distance) => ({ shape, position: plus(start, way, distance) });
    // All corners are on a lattice of halves, so nothing changes between its steps.
    const steps = Array.from({ length: 2 * LENGTH }, (_, i) => i / 2);
    const first = steps.find((distance) => S.overlaps(target, at(distance + 0.23)));
    const hit = S.sweep(at(0), motionOf(way.map((part) => part * LENGTH)), target);
    expect(hit?.time, `round ${round}`).toEqual(first === undefined ? first : expect.closeTo(first / LENGTH, 8));
    if (hit) hits++;
  }
  expect(hits).toBeGreaterThan(0);
});

test.each([true, false])('a cube slides over a floor to its wall, with solid: %s', (solid) => {
  const cube = S.mesh(voxelSurface([[0, 0, 0]], 3), null, { solid });
  const room = S.mesh(
    voxelSurface(
      [
        [0, 0, 0],
        [1, 0, 0],
        [2, 0, 0],
        [2, 1, 0],
      ],
      4,
    ),
    null,
    { solid },
  );
  const slide = (dx) => S.sweep({ shape: cube, position: [0.3, 1, 0] }, { dx, dy: 0, dz: 0 }, room);
  expect([slide(0.7), slide(-2), slide(1).time]).toEqual([null, null, expect.closeTo(0.7, 8)]);
});

test.each([4, 1.5, 0.02])('a sheet that moves %d into a shell, along a ring of its edges, stops on arrival', (dx) => {
  const cells = [-1, 0].map((z) => [0, 0, z]);
  const shell = S.mesh(voxelSurface(cells), null, { solid: false });
  const sheet = { shape: KINDS.sheet(), position: [-1 - dx / 4, 0.3, 0] };
  expect(S.sweep(sheet, { dx, dy: 0, dz: 0 }, shell)?.time).toBeCloseTo(0.25, 7);
  expect(S.sweep(shell, { dx: -dx, dy: 0, dz: 0 }, sheet)?.time).toBeCloseTo(0.25, 7);
  // Level with the shell's end, it only slides over that.
  expect(S.sweep({ ...sheet, position: sheet.position.with(2, 1) }, { dx, dy: 0, dz: 0 }, shell)).toBeNull();
});

test('a point that slides along a floor stops at the foot of a ramp, however gentle', () => {
  for (const rise of [1, 1e-3, 1e-6]) {
    const positions = voxelSurface([
      [0, 0, 0],
      [1, 0, 0],
    ]);
    for (let at = 0; at < positions.length; at += 3) if (positions[at] === 2) positions[at + 1] *= 1 + rise;
    const hit = S.sweep(S.sphere([0.5, 1, 0.3], 0), { dx: 1, dy: 0, dz: 0 }, S.mesh(positions));
    expect(hit.time).toBeCloseTo(0.5, 3);
  }
});
