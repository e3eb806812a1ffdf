// Crowds large enough for the broad phase to split them by filter, beside a test of every pair.
import { describe, expect, test } from 'vitest';
import { circle, World } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';

const RADIUS = 3;
const bit = (rand, count) => 1 << Math.floor(rand(0, count));

const MIXES = {
  'bullets and a few targets': (rand) => (rand() < 0.95 ? { category: 2, collidesWith: 1 } : {}),
  'teams that ignore their own': (rand) => {
    const category = bit(rand, 32);
    return { category, collidesWith: ~category };
  },
  'a filter for each body': (rand) => ({
    category: bit(rand, 32) | bit(rand, 32),
    collidesWith: bit(rand, 32) | bit(rand, 32),
  }),
  'static bodies among others': (rand) => ({ isStatic: rand() < 0.5 }),
};

function pairsAmong(bodies) {
  const poses = bodies.map(({ index, x, y, category, collidesWith, isStatic }) => ({
    index,
    x,
    y,
    category,
    collidesWith,
    isStatic,
  }));
  const isPair = (a, b) =>
    a.index < b.index &&
    !(a.isStatic && b.isStatic) &&
    a.category & b.collidesWith &&
    b.category & a.collidesWith &&
    Math.hypot(a.x - b.x, a.y - b.y) < 2 * RADIUS;
  return poses.flatMap((a) => poses.filter((b) => isPair(a, b)).flatMap((b) => [a.index, b.index]));
}

describe.each(['auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose', 'none'])('under %s', (broadPhase) => {
  test.each(Object.keys(MIXES))('a crowd of %s has the right pairs as it moves and settles', (name) => {
    const rand = random(name.length + broadPhase.length);
    const world = new World({ broadPhase });
    const place = () => ({ x: rand(0, 20) + (rand() < 0.2 ? 50 : 0), y: rand(0, 10) });
    const add = () => world.add(circle(0, 0, RADIUS), { ...place(), ...MIXES[name](rand) });
    for (let i = 0; i < 300; i++) add();
    for (const share of [0, 1, 0.02, 0.02, 0.02, 0.2, 0.2, 0.02, 0.6, 0.02]) {
      for (const body of [...world].filter(() => rand() < share)) {
        const change = rand();
        if (change < 0.1) world.remove(body);
        else if (change < 0.2) add();
        else Object.assign(body, change < 0.4 ? MIXES[name](rand) : place());
      }
      const expected = pairsAmong([...world]);
      expect(expected.length).toBeGreaterThan(0);
      expect(world.detect().indices.join()).toBe(expected.join());
    }
  });

  test('the first body with a filter meets static bodies that were indexed before it came', () => {
    const world = new World({ broadPhase });
    const dot = circle(0, 0, RADIUS);
    for (const [y, count] of [
      [0, 1000],
      [50, 60],
    ]) {
      for (let i = 0; i < count; i++) world.add(dot, { x: 10 * i, y, isStatic: true });
      world.detect();
    }
    const bullet = world.add(dot, { x: 500, category: 2 });
    expect([...world.detect().indices]).toEqual([50, bullet.index]);
  });
});
