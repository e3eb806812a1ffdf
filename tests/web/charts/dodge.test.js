import * as Plot from '@observablehq/plot';
import { expect, test } from 'vitest';
import { dodgeX, dodgeY } from '../../../web/plot.ts';
import { random } from '../../support/random.mjs';
import { dodgeOffsets, meanOffset, overlapCount } from '../../support/swarms.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);

test.each(['middle', 'top', 'bottom'].map((anchor) => [anchor, SEED]))(
  "anchor %s gives Plot's positions, ties included, seed %i",
  (anchor, seed) => {
    const rand = random(seed);
    for (let round = 0; round < 4 * ROUNDS; round++) {
      const [width, step] = [10 ** rand(0, 2.5), [0, 1, 3.5, 7.3][round % 4]];
      const values = Array.from({ length: 300 }, () =>
        step ? step * Math.round(rand(0, width) / step) : rand(0, width),
      );
      const radii = values.map(() => [3, 3, Math.ceil(rand(0, 3)), rand(0.5, 4), 2.5][round % 5]);
      [values[7], radii[9]] = [NaN, 0];
      const run = (transform) =>
        dodgeOffsets(transform, values, radii, [...values.keys()], {
          anchor,
          padding: round % 8 === 4 ? -0.5 : round % 3,
        });
      const expected = run(Plot.dodgeY);
      expect(
        run(dodgeY).findIndex((y, i) => !(Math.abs(y - expected[i]) < 1e-3)),
        `round ${round}`,
      ).toBe(-1);
    }
  },
);

test.each(['middle', 'top'])('compact is tighter under anchor %s, and keeps the padding', (anchor) => {
  const rand = random(2);
  const [values, radii] = [Array.from({ length: 800 }, () => rand(0, 200)), new Array(800).fill(2)];
  const [plain, compact] = [undefined, 'compact'].map((method) =>
    dodgeOffsets(dodgeY, values, radii, [...values.keys()], { anchor, method }),
  );
  expect(meanOffset(compact)).toBeLessThan(0.95 * meanOffset(plain));
  expect([overlapCount(values, compact, radii, 1 - 1e-9), Math.min(...compact.map(Math.abs))]).toEqual([
    0,
    anchor === 'top' ? 3 : 0,
  ]);
});

test('bad options are refused by name', () => {
  expect(() => dodgeX('top', {})).toThrow('dodgeX: anchor must be one of left, right, middle, but got "top"');
  expect(() => dodgeY({ method: 'tight' })).toThrow('dodgeY: method must be one of "swarm", "compact"');
  expect(() => dodgeY({ padding: NaN })).toThrow('dodgeY: padding');
  expect(() => dodgeY({}).initializer.call({}, [], [[]], {}, {}, {}, {})).toThrow('needs the channel x');
});
