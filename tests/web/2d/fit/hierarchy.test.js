import { describe, expect, test } from 'vitest';
import { bytesInUse } from '../../../../web/2d/core.generated.js';
import * as H from '../../../../web/index.ts';
import { maskOf, rowsOf, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { expectEncloses, KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const SEED = Number(process.env.SEED ?? 1);
const ring = () => maskOf(rowsOf({ width: 64, height: 64 }, (x, y) => Math.abs(Math.hypot(x - 32, y - 32) - 28) < 3));

describe.each(['rect', 'oriented-rect', 'circle', 'best'])(`a hierarchy of %s bounds, seed ${SEED}`, (bounds) => {
  test.each(KINDS)('encloses a %s at every level, and answers as it does', (kind) => {
    const rand = random(SEED + KINDS.indexOf(kind));
    const source = randomPose(rand, MAKERS[kind](rand), 2);
    const tree = H.fitHierarchy(source, { bounds, depth: 4 });
    expect(tree.levels.length).toBeLessThanOrEqual(5);
    let nodes = [tree.root];
    for (const level of tree.levels) {
      expect(nodes.map(({ shape }) => shape)).toEqual(level);
      expectEncloses(H.compound(level), source, rand);
      if (bounds !== 'best')
        expect(level.every((shape) => bounds.endsWith(shape.kind) && (bounds !== 'rect' || shape.rotation === 0))).toBe(
          true,
        );
      nodes = nodes.flatMap(({ children }) => children);
    }
    expect(nodes).toEqual([]);

    for (const otherKind of KINDS) {
      const [pose, other] = [randomPose(rand, null, 3), randomPose(rand, MAKERS[otherKind](rand), 4)];
      const [plain, posed] = [source, tree].map((shape) => ({ ...pose, shape }));
      for (const query of [H.contact, H.closestPoints]) expect(query(posed, other)).toEqual(query(plain, other));
      const partner = rand() < 0.5 ? other : H.fitHierarchy(other, { bounds });
      const full = H.refine(posed, partner);
      expect(full.result).toBe(H.overlaps(plain, other) ? 'hit' : 'miss');
      for (const maxTests of [0, 1, 3, 10, full.tests - 1, full.tests, full.tests + 1]) {
        expect(H.refine(posed, partner, { maxTests })).toEqual(
          maxTests < full.tests ? { result: 'maybe', tests: maxTests } : full,
        );
      }
    }
  });

  test('gets tighter, and culls early', () => {
    const tree = H.fitHierarchy(ring(), { bounds });
    const areas = tree.levels.map((level) => H.area(H.compound(level)));
    expect([areas.length, areas[6] < areas[0] / 2]).toEqual([7, true]);
    expect(H.refine(tree, { shape: tree, x: 100 })).toEqual({ result: 'miss', tests: 1 });
    expect(H.refine(tree, H.circle(32, 32, 3), { maxTests: 20 }).result).toBe('miss');
  });

  test('follows joints, at any depth, as a new one would', () => {
    const rand = random(SEED);
    const hand = H.compound([H.circle(0, 0, 2)]);
    const arm = H.compound([{ shape: hand, x: 9 }, ...KINDS.map((kind) => randomPose(rand, MAKERS[kind](rand), 30))]);
    const tree = H.fitHierarchy({ shape: arm, rotation: 1 }, { bounds });
    for (let step = 0; step < 12; step++) {
      const pose = { x: rand(-40, 40), rotation: rand(0, 7), scaleY: step % 4 === 1 ? 0 : 1 };
      if (step % 3 === 1) hand.setPose(0, pose);
      else arm.setPose(step, pose);
      expect(tree.levels).toEqual(H.fitHierarchy({ shape: arm, rotation: 1 }, { bounds }).levels);
    }
  });
});

test('a joint changes only the nodes on its path', () => {
  const chain = H.compound(Array.from({ length: 64 }, (_, i) => H.rect(10 * i, 0, 8, 8)));
  const tree = H.fitHierarchy(chain);
  const before = tree.levels;
  chain.setPose(20, { y: 5 });
  expect(
    tree.levels.map(
      (level, depth) =>
        level.filter((shape, i) => shape.height !== before[depth][i].height || shape.y !== before[depth][i].y).length,
    ),
  ).toEqual(Array(7).fill(1));
  expect(chain.children[20]).toEqual({ shape: H.rect(200, 0, 8, 8), y: 5 });
});

test('it is a snapshot of a mask', () => {
  const mask = solid(8, 8);
  const tree = H.fitHierarchy({ shape: mask, x: 1 });
  mask.clearRect(0, 0, 4, 8);
  mask.dispose();
  expect([H.area(tree), tree.levels, H.pixelCollision(tree, H.point(2, 2))]).toEqual([
    64,
    [[H.rect(1, 0, 8, 8)]],
    true,
  ]);
});

test('points stay a cloud', () => {
  const tree = H.fitHierarchy([0, 0, 10, 0, 0, 10, 10, 10]);
  expect([tree.levels.map(({ length }) => length), H.distance(tree, H.point(5, 0))]).toEqual([[1, 2, 4], 5]);
});

test('no time at all gives a maybe, and enough gives the answer', () => {
  const tree = H.fitHierarchy(ring());
  expect([0, 1e6].map((maxMilliseconds) => H.refine(tree, tree, { maxMilliseconds }).result)).toEqual(['maybe', 'hit']);
  expect(H.refine(tree, new H.Mask(1, 1), { maxTests: 0 })).toEqual({ result: 'miss', tests: 0 });
});

test.each([() => solid(4, 4), () => H.rect(0, 0, 4, 4)])(
  'what holds a disposed one keeps working, and nothing leaks: %s',
  (make) => {
    const cycle = () => {
      const source = make();
      const tree = H.fitHierarchy(source);
      const [world, group] = [new H.World(), H.compound([tree])];
      const body = world.add(tree);
      tree[Symbol.dispose]();
      expect([H.area(body), H.area(group), H.refine(body, group).result]).toEqual([16, 16, 'hit']);
      for (const use of [() => tree.root, () => H.area(tree), () => H.refine(tree, group)])
        expect(use).toThrow('was disposed');
      for (const owner of [world, group, source]) owner.dispose?.();
      return bytesInUse();
    };
    expect(cycle()).toBe(cycle());
  },
);
