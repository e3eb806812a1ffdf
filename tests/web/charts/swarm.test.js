import { describe, expect, test } from 'vitest';
import * as H from '../../../web/index.ts';
import { random } from '../../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../../support/shapes.js';
import { overlapCount } from '../../support/swarms.js';

const { beeswarm, circle, rect } = H;
const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12);
const SIGNS = { both: [1, -1], positive: [1], negative: [-1] };
const CASES = ['compact', 'swarm'].flatMap((method) => Object.keys(SIGNS).map((side) => [method, side, SEED]));
const closeTo = (numbers) => Array.from(numbers, (number) => expect.closeTo(number, 6));

/** Smooth or tied values; one radius, many, or a giant; one baseline or a few. */
function randomDots(rand) {
  const [width, step, sizes, groups] = [10 ** rand(-1, 2), rand() < 0.3 ? 1.7 : 0, rand(), rand() < 0.3 ? 3 : 1];
  return Array.from({ length: Math.floor(rand(1, 70)) }, (_, i) => ({
    value: step ? step * Math.round(rand(0, width) / step) : rand(0, width),
    radius: sizes < 0.4 ? 2 : sizes > 0.8 && i === 5 ? 30 : rand(0.3, 3),
    center: 25 * Math.floor(rand(0, groups)),
  }));
}

const BY_FIELD = { value: 'value', radius: 'radius', center: 'center' };
const restOf = (dot, side) => dot.center + (side === 'both' ? 0 : SIGNS[side][0] * dot.radius);

/** The free place nearest its rest, by trying each place where it touches another. */
function nearestFree(dot, placed, side, padding) {
  const blocked = placed.flatMap(({ value, radius, y }) => {
    const half = Math.sqrt((radius + dot.radius + padding) ** 2 - (value - dot.value) ** 2);
    return half > 0 ? [[y - half - restOf(dot, side), y + half - restOf(dot, side)]] : [];
  });
  const isFree = (offset) => blocked.every(([from, to]) => offset < from + 1e-9 || offset > to - 1e-9);
  const places = [0, ...blocked.flat()].filter(
    (offset) => SIGNS[side].some((sign) => sign * offset >= 0) && isFree(offset),
  );
  return Math.min(...places.map(Math.abs));
}

describe.each(CASES)('%s, %s, seed %i', (method, side, seed) => {
  test('each dot has the nearest place that was free at its turn', () => {
    const rand = random(seed);
    for (let round = 0; round < 3 * ROUNDS; round++) {
      const [dots, padding] = [randomDots(rand), rand() < 0.5 ? 0 : rand(0, 2)];
      const { x, y } = beeswarm(dots, { ...BY_FIELD, method, side, padding, priority: 'none' });
      expect([...x]).toEqual(dots.map(({ value }) => value));
      const turns = dots.map((dot, i) => ({ ...dot, y: y[i], offset: Math.abs(y[i] - restOf(dot, side)) }));
      if (method === 'compact') turns.sort((a, b) => a.offset - b.offset);
      const expected = turns.map((dot, i) => nearestFree(dot, turns.slice(0, i), side, padding));
      expect(
        turns.map(({ offset }) => offset),
        `round ${round}`,
      ).toEqual(closeTo(expected));
      // Ties go by priority, so a dot is off its baseline only for the sake of an earlier one.
      const resting = [];
      dots.forEach((dot, i) => {
        const canRest = method === 'compact' && nearestFree(dot, resting, side, padding) === 0;
        if (canRest) expect(y[i]).toBe(resting[resting.push({ ...dot, y: restOf(dot, side) }) - 1].y);
      });
    }
  });

  test('the quick way for plain dots agrees with the general one', () => {
    const rand = random(seed);
    for (let round = 0; round < ROUNDS; round++) {
      const values = Array.from({ length: 1500 }, () => rand(0, 60));
      const options = {
        method,
        side,
        radius: round % 2 ? 1 : values.map(() => rand(0.5, 1.5)),
        band: 30,
        overflow: 'omit',
      };
      const [quick, general] = [[], [H.point(-99, 0)]].map((obstacles) => beeswarm(values, { ...options, obstacles }));
      expect(general.overflowed).toEqual(quick.overflowed);
      expect(Math.max(...quick.y.map((y, i) => Math.abs(y - general.y[i]) || 0))).toBeLessThan(1e-6);
    }
  });

  test.each(['spill', 'omit', 'clamp', 'shrink'])('%s keeps its word', (overflow) => {
    const rand = random(seed + 1);
    for (let round = 0; round < 2 * ROUNDS; round++) {
      const [dots, band, padding] = [randomDots(rand), rand(7, 60), round % 3 ? 0 : 0.1];
      const { x, y, overflowed, extent, scale } = beeswarm(dots, {
        ...BY_FIELD,
        method,
        side,
        band,
        overflow,
        padding,
      });
      const radii = dots.map(({ radius }) => radius * scale);
      const placed = [...x.keys()].filter((i) => !Number.isNaN(y[i]));
      const start = { both: -band / 2, positive: 0, negative: -band }[side];
      const beyond = (i) => Math.max(dots[i].center + start - y[i], y[i] - dots[i].center - start - band) + radii[i];
      const outside = placed.filter((i) => beyond(i) > 1e-9);

      const kept = x.map((value, i) => (overflow === 'clamp' && overflowed.includes(i) ? NaN : value));
      expect(overlapCount(kept, y, radii, padding - 1e-9), `round ${round}`).toBe(0);
      expect(outside).toEqual(
        { spill: overflowed, clamp: overflowed.filter((i) => 2 * radii[i] > band) }[overflow] ?? [],
      );
      expect([...x.keys()].filter((i) => Number.isNaN(x[i]))).toEqual(overflow === 'omit' ? overflowed : []);
      const edges = placed.flatMap((i) => [y[i] - radii[i], y[i] + radii[i]]);
      expect(extent).toEqual(closeTo(edges.length ? [Math.min(...edges), Math.max(...edges)] : [0, 0]));
      if (overflow !== 'shrink') expect(scale).toBe(1);
      if (overflow !== 'shrink') continue;
      const overflowsAt = (more) =>
        beeswarm(dots, { ...BY_FIELD, radius: radii.map((radius) => radius * more), method, side, band, padding })
          .overflowed.length > 0;
      const isTight =
        scale > 0.99 || Math.max(...placed.map(beyond)) > -band / 100 || [1.001, 1.002, 1.004, 1.008].some(overflowsAt);
      expect([overflowed, isTight], `round ${round}`).toEqual([[], true]);
    }
  });

  test('any shapes, among obstacles, neither overlap nor could be nearer', () => {
    const rand = random(seed + 2);
    for (let round = 0; round < ROUNDS * 2; round++) {
      const some = (spread) => randomPose(rand, MAKERS[KINDS[Math.floor(rand(0, KINDS.length))]](rand), spread);
      const [kinds, obstacles] = [[some(1), some(1), null], Array.from({ length: round % 3 }, () => some(12))];
      const rows = Array.from({ length: 16 }, () => ({
        value: round % 4 ? rand(-9, 9) : Math.round(rand(-1, 1)),
        shape: kinds[Math.floor(rand(0, 3))],
      }));
      const [axis, padding] = [round % 2 ? 'x' : 'y', rand() < 0.5 ? 0 : rand(0, 1)];
      const across = axis === 'x' ? 'y' : 'x';
      const layout = beeswarm(rows, {
        value: 'value',
        shape: 'shape',
        radius: 2,
        method,
        side,
        axis,
        padding,
        obstacles,
      });
      const items = rows.map(({ shape }, i) => ({ shape: shape ?? circle(0, 0, 2), x: layout.x[i], y: layout.y[i] }));
      expect([...layout[axis]]).toEqual(rows.map(({ value }) => value));

      const spanOf = (item) => {
        const box = H.bounds(item);
        return [box[across], box[across] + (axis === 'x' ? box.height : box.width)];
      };
      expect(layout.extent).toEqual(closeTo([Math.min(...items.flatMap(spanOf)), Math.max(...items.flatMap(spanOf))]));
      items.forEach((item, i) => {
        const others = [...obstacles, ...items.toSpliced(i, 1)];
        const gapAt = (moved) => Math.min(...others.map((other) => H.distance(moved, other)));
        expect(
          others.some((other) => H.overlaps(item, other)),
          `round ${round}, row ${i}`,
        ).toBe(false);
        expect(gapAt(item)).toBeGreaterThanOrEqual(padding - 1e-8);
        const offset = side === 'both' ? item[across] : spanOf(item)[side === 'positive' ? 0 : 1];
        if (side !== 'both') expect(offset * SIGNS[side][0]).toBeGreaterThan(-1e-9);
        // An ellipse is a little larger to the swarm.
        for (const share of Math.abs(offset) > 1e-9 ? [0, rand(), rand(), 1] : []) {
          expect(gapAt({ ...item, [across]: item[across] - offset * share }), `round ${round}, row ${i}`).toBeLessThan(
            padding + 0.03,
          );
        }
      });
    }
  });

  test('with previous, rows that stay do not move', () => {
    const rand = random(seed + 3);
    for (let round = 0; round < ROUNDS; round++) {
      const dots = randomDots(rand);
      const shape = round % 3 ? undefined : H.polygon([0, 0, 4, 1, 2, 2, 1, 5]);
      const options = { ...BY_FIELD, method, side, shape, padding: round % 2 };
      const first = beeswarm(dots, options);
      const rows = [...randomDots(rand), ...dots.map((dot, i) => ({ ...dot, was: first.y[i] })).slice(1)];
      const { x, y } = beeswarm(rows, { ...options, previous: 'was' });
      expect(rows.filter(({ was }, i) => was !== undefined && was !== y[i])).toEqual([]);
      if (!shape)
        expect(
          overlapCount(
            x,
            y,
            rows.map(({ radius }) => radius),
          ),
        ).toBe(0);
    }
  });
});

test('a previous place that is taken, out of the band or on the wrong side is given up', () => {
  expect([...beeswarm([0, 0], { radius: 1, previous: [7, 8] }).y]).toEqual([7, 0]);
  expect([...beeswarm([0, 9], { radius: 1, previous: [7, -4], band: 5, overflow: 'omit' }).y]).toEqual([0, 0]);
  expect([...beeswarm([0], { radius: 1, previous: [-7], side: 'positive' }).y]).toEqual([1]);
});

test.each(['compact', 'swarm'])('priority decides who gets the baseline under %s', (method) => {
  const rows = [
    { value: 1, size: 2 },
    { value: 0, size: 3 },
    { value: 2, size: 1 },
    { value: 1.5, size: 4 },
  ];
  const winner = (priority, seed) =>
    beeswarm(rows, { value: 'value', radius: 'size', method, priority, seed }).y.indexOf(0);
  expect(['none', 'ascending', 'descending', 'largest'].map((name) => winner(name))).toEqual([0, 1, 2, 3]);
  expect(winner((a, b) => b.size - a.size)).toBe(3);
  const draws = () => Array.from({ length: 40 }, (_, seed) => winner('random', seed));
  expect([draws(), new Set(draws()).size > 2]).toEqual([draws(), true]);
});

test('a bare shape is centred, a posed one is not, and icons interlock', () => {
  const box = rect(10, 20, 4, 6);
  expect([box, { shape: box }].map((shape) => beeswarm([0], { shape }).extent)).toEqual([
    [-3, 3],
    [20, 26],
  ]);
  const chevron = H.polygon([0, 0, 5, 5, 10, 0, 10, 1, 5, 6, 0, 1]);
  expect([...beeswarm([0, 0, 0], { shape: chevron }).y]).toEqual([0, 1, -1]);
  expect([...beeswarm([0.1 + 0.2, 4.3], { shape: () => rect(0, 0, 4, 4) }).y]).toEqual([0, 0]);
});

test('shapes shrink about their positions, and padding only if it must', () => {
  const { y, scale } = beeswarm([0, 0, 0], { shape: rect(0, 0, 10, 10), band: 17, overflow: 'shrink', padding: 1 });
  expect([scale, y[1]]).toEqual([expect.closeTo(0.4985, 2), expect.closeTo(10 * scale + 1, 9)]);
  const crowded = beeswarm(new Array(9).fill(0), { radius: 5, padding: 10, band: 50, overflow: 'shrink' });
  expect([crowded.overflowed, crowded.scale]).toEqual([[], expect.closeTo(50 / 170, 2)]);
  const walled = beeswarm([0], { band: 10, overflow: 'shrink', obstacles: [rect(-9, -9, 18, 18)] });
  expect([walled.overflowed, walled.scale]).toEqual([[0], 1]);
});

test('a row that an obstacle keeps out of the band does not stop the others from shrinking', () => {
  const options = { radius: 5, band: 60, overflow: 'shrink', obstacles: [rect(299.5, -100, 1, 200)] };
  expect(beeswarm([...new Array(21).fill(100), 300], options)).toMatchObject({
    overflowed: [21],
    scale: expect.closeTo(60 / 210, 2),
  });
});

test.each([
  [-8, 3],
  [0, -3],
])('a pin that starts at %i moves to %i to fit its band', (top, y) => {
  expect(beeswarm([0], { shape: { shape: rect(-2, top, 4, 8) }, band: 10, overflow: 'omit' }).y[0]).toBe(y);
});

test('clamped rows keep their sides', () => {
  const rand = random(3);
  const [values, options] = [
    Array.from({ length: 200 }, () => rand(0, 99)),
    { method: 'swarm', band: 30, overflow: 'clamp' },
  ];
  const { y } = beeswarm(values, options);
  expect(beeswarm(values, { ...options, previous: y }).y).toEqual(y);
});

test.each([0, 1e7])('lines do not slip between the parts of a shape, and fit a band exactly, at %f', (center) => {
  const line = H.segment(0, 0, 0, 5);
  expect(
    beeswarm([7, 7], { center, priority: 'none', shape: [line, H.polygon([0, 0, 8, 0, 4, 6])] }).y[1] - center,
  ).toBeCloseTo(5.5, 5);
  expect(beeswarm([0, 0], { center: center / 1e5, shape: line, band: 10, side: 'positive' }).overflowed).toEqual([]);
});

describe.each(Object.keys(SIGNS))('quasirandom, %s', (side) => {
  const rand = random(5);
  const values = Array.from({ length: 2000 }, () => rand(0, 200) + rand(0, 200));
  const options = { method: 'quasirandom', side, radius: 1.5, center: 100 };
  const widthNear = (y, middle) =>
    Math.max(...y.filter((_, i) => Math.abs(values[i] - middle) < 20).map((at) => Math.abs(at - 100)));

  test('it is thick where the values are dense, and fills a band without leaving it', () => {
    const { x, y, extent, overflowed } = beeswarm(values, { ...options, band: 40 });
    expect([[...x], overflowed]).toEqual([values, []]);
    expect(extent).toEqual(
      { both: [80, 120], positive: [100, 140], negative: [60, 100] }[side].map((edge) => expect.closeTo(edge, -0.3)),
    );
    expect(widthNear(y, 200)).toBeGreaterThan(2 * widthNear(y, 40));
  });

  test('it follows the seed, and avoids obstacles', () => {
    const wall = circle(200, 100, 20);
    const [first, again, other] = [1, 1, 2].map((seed) => beeswarm(values, { ...options, seed, obstacles: [wall] }).y);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
    expect(values.some((value, i) => H.overlaps(circle(value, first[i], 1.5), wall))).toBe(false);
  });
});

describe('data as people have it', () => {
  test('what is missing is reported, and takes no room', () => {
    const values = [1, null, undefined, '', ' ', NaN, -Infinity, '40', ' 6e1 ', 80n, 'NaN'];
    const { x, y, missing } = beeswarm(Object.freeze(values.map((mass) => Object.freeze({ mass }))), { value: 'mass' });
    expect([[...x], missing]).toEqual([
      [1, NaN, NaN, NaN, NaN, NaN, NaN, 40, 60, 80, NaN],
      [1, 2, 3, 4, 5, 6, 10],
    ]);
    expect(y).toEqual(x.map((value) => value * 0));
    expect(
      beeswarm([null, { a: 1 }, { a: 1 }, { a: 1 }], {
        value: 'a',
        radius: [1, '', 1, 1],
        center: (_, i) => (i === 2 ? null : 0),
      }).missing,
    ).toEqual([0, 1, 2]);
  });

  test('a constant may be text, unless it is a key', () => {
    expect([...beeswarm([0, 0], { radius: '4' }).y]).toEqual([0, 8]);
    expect([...beeswarm([[7, 9]], { value: '1' }).x]).toEqual([9]);
  });

  test('any list or iterable will do', () => {
    for (const data of [Float32Array.of(0, 3), new Set([0, 3]), [0, 3].values(), { length: 2, 0: 0, 1: 3 }]) {
      expect([...beeswarm(data, { radius: 2.5 }).y]).toEqual([0, 4]);
    }
    expect(beeswarm([])).toEqual({
      x: new Float64Array(0),
      y: new Float64Array(0),
      missing: [],
      overflowed: [],
      extent: [0, 0],
      scale: 1,
    });
  });

  test('sizes and positions at the extremes are laid out', () => {
    for (const method of ['compact', 'swarm', 'quasirandom']) {
      const rows = [
        [0, 0],
        [0, 0],
        [1e15, 1],
        [-1e15, 1e15],
        [1e-300, 1e-300],
        [1e15, 1],
        [5, 1e-9],
      ];
      const { y } = beeswarm(rows, { value: '0', radius: '1', method, side: 'positive', band: 1, overflow: 'shrink' });
      expect(y.every(Number.isFinite)).toBe(true);
    }
  });

  test.each([
    [[1, 'n/a'], {}, TypeError, 'beeswarm: value of row 1 must be a number, or text that is one, but got "n/a"'],
    [[{ a: 1 }], {}, TypeError, 'value of row 0 must be a number, or text that is one, but got {a}'],
    [[1, 2], { radius: [1, -1] }, RangeError, 'radius of row 1 must be from 0'],
    [[1], { radius: -1 }, RangeError, 'radius must be from 0'],
    [[2e15], {}, RangeError, 'value of row 0 must be finite and within ±1e15'],
    ['123', {}, TypeError, 'data must be an array or an iterable'],
    [{ length: 2 ** 22 + 1 }, {}, RangeError, 'at most 2^22 items'],
    [
      [1],
      { method: 'tight' },
      RangeError,
      'method must be one of "compact", "swarm", "quasirandom", "hex", "square", but got "tight"',
    ],
    [[1], { side: 1 }, TypeError, 'side must be one of'],
    [[1], { padding: -1 }, RangeError, 'padding'],
    [[1], { band: NaN }, RangeError, 'band'],
    [[1, 2], { shape: [null, { kind: 'circle', x: 0, y: 0 }] }, TypeError, 'shape of row 1.radius must be a number'],
    [[1], { obstacles: [7] }, TypeError, 'beeswarm: obstacles[0] must be a shape'],
  ])('%j with %j is refused', (data, options, Kind, message) => {
    expect(() => beeswarm(data, options)).toThrow(Kind);
    expect(() => beeswarm(data, options)).toThrow(message);
  });
});

test.each(['compact', 'swarm'])('%s stacks a tall column of nearly equal values without gaps, seed 1', (method) => {
  const rand = random(1);
  const heights = beeswarm(
    Array.from({ length: 30_000 }, () => rand(0, 0.01)),
    { method, radius: 2 },
  ).y.sort();
  expect(heights.subarray(1).every((y, i) => y - heights[i] > 3.9999 && y - heights[i] < 4.0001)).toBe(true);
});
