// Edits of masks and joints that many bodies, compounds and worlds share, beside shapes that are made anew.
import { expect, test } from 'vitest';
import { circle, compound, contains, Mask, World } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test.each([0, 1, 2])('an edit shows in every body that holds the shape, however deeply, seed %i', (seed) => {
  const rand = random(seed);
  const oneOf = (list) => list[Math.floor(rand(0, list.length))];
  const place = () => ({ x: rand(0, 30), y: rand(0, 30) });
  const masks = times(4, () => new Mask(24, 24));
  const shapes = [...masks, circle(0, 0, 6)];
  const childrenOf = new Map();
  for (let i = 0; i < 6; i++) {
    const children = times(3, () => ({ shape: oneOf(shapes), ...place() }));
    shapes.push(compound(children));
    childrenOf.set(shapes.at(-1), children);
  }
  /** Goes down to the masks and circles, so that nothing that a compound remembers is used. */
  const holds = ({ shape, x, y }, px, py) =>
    childrenOf.get(shape)?.some((child) => holds(child, px - x, py - y)) ?? contains(shape, px - x, py - y);

  const worlds = times(2, () => new World());
  for (const world of worlds) times(12, () => world.add(oneOf(shapes), place()));
  const changes = [
    () => oneOf(masks).fillRect(rand(0, 16), rand(0, 16), 8, 8),
    () => oneOf(masks).clearRect(0, 0, 24, 24),
    () => {
      const [shape, children] = oneOf([...childrenOf]);
      const index = oneOf([0, 1, 2]);
      const pose = place();
      shape.setPose(index, pose);
      Object.assign(children[index], pose);
    },
    () => (oneOf([...oneOf(worlds)]).shape = oneOf(shapes)),
    () => {
      const world = oneOf(worlds);
      world.remove(oneOf([...world]));
      world.add(oneOf(shapes), place());
    },
  ];
  let hits = 0;
  for (let round = 0; round < 300; round++) {
    times(oneOf([1, 1, 4]), () => oneOf(changes)());
    const world = oneOf(worlds);
    for (const [x, y] of times(6, () => [rand(0, 90), rand(0, 90)])) {
      const found = world.pick(x, y).map(({ index }) => index);
      const expected = [...world].filter((body) => holds(body, x, y)).map(({ index }) => index);
      expect(found.sort((a, b) => a - b)).toEqual(expected);
      hits += found.length;
    }
  }
  expect(hits).toBeGreaterThan(100);
});

test('a fast body sweeps a nested compound as its joints now are', () => {
  const arm = compound([circle(0, 0, 1)]);
  const world = new World();
  const post = world.add(circle(50, 40, 1), { isStatic: true });
  const robot = world.add(compound([arm]), { isFast: true });
  const ghost = world.add(compound([]), { isFast: true, y: 40 });
  robot.x = ghost.x = 100;
  expect(world.detect().length).toBe(0);

  arm.setPose(0, { y: 40 });
  robot.x = ghost.x = 0;
  expect([...world.detect().indices]).toEqual([post.index, robot.index]);
});
