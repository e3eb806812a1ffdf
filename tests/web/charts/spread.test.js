import { expect, test } from 'vitest';
import { spread } from '../../../web/index.ts';
import { random } from '../../support/random.mjs';

/** Dykstra's alternating projections, which converge on the nearest point that meets every constraint. */
function reference(sorted, sizes, padding, min, max) {
  const [at, last] = [[...sorted], sorted.length - 1];
  const pushes = new Array(sorted.length + 1).fill(0);
  for (let round = 0; round < 3000; round++) {
    pushes.forEach((push, k) => {
      const [below, above] = [k === 0 ? min : at[k - 1] + sizes[k - 1] / 2, k > last ? max : at[k] - sizes[k] / 2];
      const isInner = k > 0 && k <= last;
      const change = Math.max(-push, isInner ? (below + padding - above) / 2 : below - above);
      pushes[k] += change;
      if (k > 0) at[k - 1] -= change;
      if (k <= last) at[k] += change;
    });
  }
  return at;
}

test('the moves are the least that part the labels, seed 1', () => {
  const rand = random(1);
  for (let round = 0; round < 40; round++) {
    const values = Array.from({ length: Math.ceil(rand(0, 9)) }, () => Math.floor(rand(-20, 160)));
    const [size, padding] = [values.map(() => rand(0, 12)), rand(0, 3)];
    const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
    const [min, max] = round % 2 ? [0, 140] : [-Infinity, Infinity];
    const inOrder = (list) => order.map((i) => list[i]);
    const expected = reference(inOrder(values), inOrder(size), padding, min, max);
    expect(inOrder(spread(values, { size, padding, min, max }))).toEqual(expected.map((at) => expect.closeTo(at, 6)));
  }
});

test('labels that cannot all fit overlap evenly', () => {
  expect([...spread([0, 0, 99], { size: [10, 20, 30], min: 0, max: 40 })]).toEqual([5, 10, 25]);
  expect([...spread([3], { size: 50, min: 0, max: 40 })]).toEqual([20]);
});

test('missing rows get NaN, and bad limits are refused', () => {
  expect([...spread([{ y: '0.1' }, {}, null], { value: 'y', size: 7 })]).toEqual([0.1, NaN, NaN]);
  expect(() => spread([1], { size: 1, min: 9, max: 0 })).toThrow('max must be at least min');
  expect(() => spread([1], {})).toThrow('size must be');
});
