import { expect, test } from 'vitest';
import * as H from '../../../web/index.ts';
import { beeswarm } from '../../../web/swarm.ts';
import { random } from '../../support/random.mjs';

const rand = random(1);
const rows = Array.from({ length: 500 }, (_, i) => ({
  at: i % 50 === 0 ? null : Math.round(rand(0, 300)),
  size: rand(1, 5),
  before: i % 3 === 0 ? rand(-20, 20) : undefined,
}));

const VARIANTS = [
  {},
  { radius: 'size', priority: 'largest', padding: 1, axis: 'y' },
  { center: (_, i) => 40 * (i % 3), side: 'negative', priority: (a, b) => a.size - b.size },
  { previous: 'before', priority: 'random', seed: 3, shape: null },
  ...['spill', 'omit', 'clamp', 'shrink'].map((overflow) => ({ band: 30, overflow })),
];

test.each(['compact', 'swarm', 'quasirandom'])(
  "hitmask/swarm gives the main entry's results by %s, seed 1",
  (method) => {
    for (const variant of VARIANTS) {
      const options = { value: 'at', method, ...variant };
      const layout = beeswarm(rows, options);
      expect(layout.missing).toHaveLength(10);
      expect(layout).toEqual(H.beeswarm(rows, options));
    }
  },
);

test.each([
  ['shape', H.rect(0, 0, 4, 4)],
  ['obstacles', [H.circle(0, 0, 9)]],
])('it refuses %s, and names the main entry', (option, value) => {
  const attempt = () => beeswarm([1, 2], { [option]: value });
  expect(attempt).toThrow(TypeError);
  expect(attempt).toThrow(`To use ${option}, import beeswarm from 'hitmask'`);
});
