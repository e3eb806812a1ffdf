import { describe, expect, test } from 'vitest';
import * as S from '../../../web/3d/index.ts';
import * as H from '../../../web/index.ts';
import { random } from '../../support/random.mjs';

const SEED = Number(process.env.SEED ?? 1);
const COUNT = 300;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

describe.each([
  ['2D', H, (side) => H.rect(0, 0, side, side), (rand) => ({ x: rand(0, 70), y: rand(0, 70) })],
  ['3D', S, (side) => S.box([0, 0, 0], [side, side, side]), (rand) => ({ position: times(3, () => rand(0, 25)) })],
])(`a %s compound whose joints move far, seed ${SEED}`, (_, api, cube, poseOf) => {
  const probe = cube(2);
  const hierarchyOf = (shape) => api.fitHierarchy(shape, { bounds: api === H ? 'rect' : 'box', depth: 0 });

  /** The children all start at the origin, so that a regrouping puts another child with the same pose in each place. */
  function scene() {
    const rand = random(SEED);
    const children = times(COUNT, () => ({ shape: cube(rand(0.4, 3)) }));
    const shape = api.compound(children);
    function move(index) {
      const pose = poseOf(rand);
      shape.setPose(index, pose);
      Object.assign(children[index], pose);
    }
    return { rand, children, shape, move };
  }

  test('answers as its children do, nested and as a hierarchy too', () => {
    const { rand, children, shape, move } = scene();
    const twice = api.compound([shape, shape]);
    const hierarchies = [shape, twice].map((source) => hierarchyOf(source));
    for (const moves of [0, 100, 1, COUNT]) {
      times(moves, () => move(Math.floor(rand(0, COUNT))));
      for (let i = 0; i < 60; i++) {
        const placed = { shape: probe, ...(i > 0 && poseOf(rand)) };
        const expected = children.some((child) => api.overlaps(child, placed));
        expect([api.overlaps(twice, placed), api.overlaps(shape, placed)]).toEqual([expected, expected]);
        for (const tree of hierarchies) expect(api.refine(tree, placed).result).toBe(expected ? 'hit' : 'miss');
      }
    }
  });

  test('gets a hierarchy as tight as a new one', () => {
    const { rand, children, shape, move } = scene();
    const tree = hierarchyOf(shape);
    api.refine(tree, probe);
    times(COUNT, move);
    const probes = times(20, () => ({ shape: probe, ...poseOf(rand) }));
    const testsOf = (hierarchy) => probes.map((placed) => api.refine(hierarchy, placed).tests);
    expect(testsOf(tree)).toEqual(testsOf(hierarchyOf(api.compound(children))));
  });
});
