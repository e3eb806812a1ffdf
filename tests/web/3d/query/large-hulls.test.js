// Hulls of many faces take shortcuts in SAT and in `intersection`. EPA and the volume of a union take none.
import { CylinderGeometry, SphereGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import * as S from '../../../../web/3d/index.ts';
import { random } from '../../../support/random.mjs';
import { cloud, posed, shifted, turn, unit, xyz } from '../../../support/solids.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);

const hullOf = ({ attributes }) => S.convex(attributes.position.array);
const LARGE = {
  ball: (rand) => S.convex(cloud(rand, 200).map(unit)),
  globe: () => hullOf(new SphereGeometry(1, 20, 12)),
  drum: () => hullOf(new CylinderGeometry(1, 1, 1, 160)),
  cone: () => hullOf(new CylinderGeometry(0, 1, 2, 200)),
  lens: (rand) => S.convex(cloud(rand, 200).map((point) => unit(point).map((part, axis) => part * (axis ? 1 : 1e-5)))),
};
const anyLarge = (rand) => Object.values(LARGE)[Math.floor(rand(0, 5))](rand);

const byUnion = (a, b) => S.volume(a) + S.volume(b) - S.volume(S.compound([a, b]));

describe(`large hulls, seed ${SEED}`, () => {
  test('share the volume that their union lacks, and SAT finds the depth that EPA does', () => {
    const rand = random(SEED);
    let hits = 0;
    for (let round = 0; round < 40 * ROUNDS; round++) {
      const [a, b] = [0, 1].map(() => posed(rand, anyLarge(rand), 0.8));
      const found = S.contact(a, b);
      expect(S.overlaps(a, b, { method: 'sat' })).toBe(found !== null);
      expect(S.overlapVolume(a, b)).toBeCloseTo(byUnion(a, b), 9);
      if (!found) continue;
      hits++;
      expect(S.contact(a, b, { method: 'sat' }).depth).toBeCloseTo(found.depth, 9);
      const pushed = (extra) => shifted(b, xyz(found.normal), found.depth + extra);
      const parted = S.separatingAxis(a, pushed(1e-7));
      expect(parted.b[0] - parted.a[1]).toBeCloseTo(1e-7, 10);
      expect(S.intersection(a, pushed(-1e-7))).not.toBeNull();
    }
    expect(hits).toBeGreaterThan(15);
  });

  test.each(Object.keys(LARGE))('a %s shares all of itself with itself, and with a copy a rounding away', (kind) => {
    const rand = random(SEED);
    for (let round = 0; round < 4 * ROUNDS; round++) {
      const a = posed(rand, LARGE[kind](rand), 1);
      for (const step of [0, 1e-16, 1e-15, 1e-14, 1e-13])
        expect(S.overlapVolume(a, shifted(a, cloud(rand, 1)[0], step))).toBeCloseTo(S.volume(a), 10);
    }
  });

  test('drums with flush sides share a drum, with no more corners', () => {
    const rand = random(SEED);
    const drum = LARGE.drum();
    for (const pose of [{}, { quaternion: turn(rand), position: [100, 3, 0.1] }]) {
      const [a, b] = [0, 0.25].map((y) => ({ ...pose, shape: { shape: drum, position: [0, y, 0] } }));
      expect(S.overlapVolume(a, b)).toBeCloseTo(0.75 * S.volume(drum), 10);
      expect(S.intersection(a, b).points).toHaveLength(S.intersection(a, a).points.length);
    }
  });

  test.each([0.5, 1e-4])('a box of size %d is cut by one as the union says', (size) => {
    const rand = random(SEED);
    const drum = LARGE.drum();
    const crate = { shape: S.box([-1, -1, -1], [1, 1, 1]), scale: size, position: [0, 0.5, 0] };
    expect(S.overlapVolume(crate, drum) / S.volume(crate)).toBeCloseTo(0.5, 9);
    const turned = { ...crate, quaternion: turn(rand), position: [1, 0.5, 0] };
    expect(S.overlapVolume(turned, drum)).toBeCloseTo(byUnion(turned, drum), 10);
  });
});
