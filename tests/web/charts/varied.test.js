import { describe, expect, test } from 'vitest';
import { beeswarm, capsule, rect } from '../../../web/index.ts';
import { random } from '../../support/random.mjs';

// Swarms of many different sizes, against a search of every placed item. Each item is a box inflated by a radius.

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);
const SIGNS = { both: [1, -1], positive: [1], negative: [-1] };

const dot = (radius) => ({ width: 0, height: 0, radius });
const label = (width, height) => ({ width, height, radius: 0, shape: rect(0, 0, width, height) });
const pill = (width, radius) => ({ width, height: 0, radius, shape: capsule(0, 0, width, 0, radius) });

const MAKERS = {
  'radii over three orders of magnitude': (rand) => dot(10 ** rand(-1.5, 1.5)),
  'one giant': (rand, i) => dot(i === 7 ? 90 : rand(1, 2)),
  labels: (rand) => label(rand(5, 40), rand(4, 9)),
  'labels, pills and dots': (rand, i) =>
    [label(rand(5, 40), rand(4, 9)), pill(rand(5, 30), rand(1, 4)), dot(rand(1, 6))][i % 3],
};

const restOf = (item, side) => (side === 'both' ? 0 : SIGNS[side][0] * (item.height / 2 + item.radius));

function blockedBy(other, item, padding) {
  const gap = Math.abs(item.value - other.value) - (item.width + other.width) / 2;
  const reach = item.radius + other.radius + padding;
  if (gap >= reach) return [];
  return [[other.y, (item.height + other.height) / 2 + Math.sqrt(reach ** 2 - Math.max(0, gap) ** 2)]];
}

function leastOffset(item, placed, side, padding) {
  const blocked = placed.flatMap((other) => blockedBy(other, item, padding));
  const firstFree = (sign) =>
    blocked
      .map(([y, half]) => [-half, half].map((end) => sign * (y - restOf(item, side)) + end))
      .sort(([a], [b]) => a - b)
      .reduce((offset, [from, to]) => (from + 1e-9 < offset ? Math.max(offset, to) : offset), 0);
  return Math.min(...SIGNS[side].map(firstFree));
}

describe.each(Object.keys(MAKERS))('%s', (name) => {
  test.each(['compact', 'swarm'])(`under %s, each has the nearest place at its turn, seed ${SEED}`, (method) => {
    const rand = random(SEED);
    for (let round = 0; round < ROUNDS; round++) {
      const [side, padding] = [['both', 'positive', 'both', 'negative'][round % 4], rand() < 0.5 ? 0 : rand(0, 2)];
      const [width, step, keeps] = [10 ** rand(0, 2.5), rand() < 0.4 ? 11 : 0, round % 3 === 2];
      const items = Array.from({ length: 300 }, (_, i) => ({
        ...MAKERS[name](rand, i),
        value: step ? step * Math.round(rand(0, width) / step) : rand(0, width),
        was: keeps ? rand(-400, 400) : NaN,
      }));
      const fields = { value: 'value', radius: 'radius', shape: 'shape', previous: 'was' };
      const { y } = beeswarm(items, { ...fields, method, side, padding, priority: 'none' });

      const rows = items.map((item, i) => ({ ...item, y: y[i], offset: Math.abs(y[i] - restOf(item, side)) }));
      const placed = rows.filter((row) => row.y === row.was);
      const turns = rows.filter((row) => row.y !== row.was);
      if (method === 'compact') turns.sort((a, b) => a.offset - b.offset);
      for (const row of turns) {
        expect(row.offset, `round ${round}`).toBeCloseTo(leastOffset(row, placed, side, padding), 5);
        placed.push(row);
      }
    }
  });
});
