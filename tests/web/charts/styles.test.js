// What makes a swarm ready to publish: its balance, ties, lattices, groups and motion.
import { describe, expect, test } from 'vitest';
import { beeswarm, circle, overlaps, rect } from '../../../web/index.ts';
import { random } from '../../support/random.mjs';
import { overlapCount } from '../../support/swarms.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const bell = (rand, count, width) => times(count, () => (width * (rand() + rand() + rand())) / 3);
const heightOf = ({ extent }) => extent[1] - extent[0];
const overlapsIn = ({ x, y, scale }, radius = 3, padding = 0) =>
  overlapCount(
    x,
    y,
    Array.from(x, (_, i) => scale * (radius[i] ?? radius)),
    padding - 1e-6,
  );
const METHODS = ['compact', 'swarm', 'hex', 'square'];

test('by default, two giants lie side by side and not at the rim', () => {
  const rand = random(1);
  const [values, radius] = [
    [...bell(rand, 400, 200), 95, 105],
    [...times(400, () => rand(2, 4)), 20, 25],
  ];
  const layout = beeswarm(values, { radius });
  expect([layout.y[401], Math.abs(layout.y[400]), overlapsIn(layout, radius)]).toEqual([
    0,
    expect.closeTo(43.87, 1),
    0,
  ]);
  expect(Math.abs(beeswarm(values, { radius, priority: 'largest' }).y[400])).toBeGreaterThan(60);
});

describe.each(METHODS)('%s', (method) => {
  test('tied pairs lean both ways', () => {
    const { y } = beeswarm(
      times(40, (i) => 52 * (i % 20)),
      { method },
    );
    expect(Math.abs(y.reduce((sum, each) => sum + each))).toBeLessThanOrEqual(6);
  });

  test('sides, bands and baselines may differ by row', () => {
    const rand = random(2);
    const rows = bell(rand, 300, 300).map((value, i) => ({
      value,
      wing: ['positive', 'negative', null][i % 3],
      center: i % 7 ? 0 : 25,
      room: i % 2 ? 20 : null,
    }));
    const obstacles = [circle(150, 20, 12)];
    const options = { value: 'value', side: 'wing', center: 'center', band: 'room', overflow: 'omit' };
    const layout = beeswarm(rows, { ...options, method, obstacles, padding: 1 });
    expect(overlapsIn(layout, 3, 1)).toBe(0);
    expect(layout.overflowed.length).toBeGreaterThan(0);
    rows.forEach(({ wing, center, room }, i) => {
      const offset = layout.y[i] - center;
      if (layout.overflowed.includes(i)) return expect([room, offset]).toEqual([20, NaN]);
      expect(overlaps(obstacles[0], circle(layout.x[i], layout.y[i], 3.999))).toBe(false);
      if (wing) expect(wing === 'positive' ? offset : -offset).toBeGreaterThanOrEqual(3);
      if (room) expect(Math.abs(offset) + 3).toBeLessThan((wing ? 20 : 10) + 1e-6);
    });
  });

  test("'wrap' spreads what does not fit across the band", () => {
    const { y, overflowed } = beeswarm(
      times(100, () => 0),
      { method, band: 46, overflow: 'wrap' },
    );
    const thirds = [0, 0, 0];
    for (const row of overflowed) thirds[Math.floor((y[row] + 20) / (40 / 3))]++;
    expect(thirds).toEqual([31, 31, 31].map((count) => expect.closeTo(count, -0.6)));
  });

  test("'shrink' stops at minRadius, and only where it must", () => {
    const shrunk = (count) =>
      beeswarm(
        times(count, () => 0),
        { method, radius: 4, band: 42, overflow: 'shrink', minRadius: 1 },
      );
    expect(shrunk(99)).toMatchObject({ scale: 0.25, overflowed: { length: 78 } });
    expect(shrunk(7)).toMatchObject({ scale: expect.closeTo(0.75, 2), overflowed: [] });
  });
});

test.each([
  ['square', 7, 0],
  ['hex', 3.5 * Math.sqrt(3), 0.5],
])('%s puts each dot on a lattice, in its nearest column', (method, pitch, shift) => {
  const values = bell(random(3), 300, 200);
  const { x, y } = beeswarm(values, { method, padding: 1 });
  values.forEach((value, i) => {
    const column = Math.round(value / pitch);
    const row = y[i] / 7 - shift * column;
    expect([x[i], row]).toEqual([expect.closeTo(column * pitch, 9), expect.closeTo(Math.round(row), 9)]);
  });
});

test('a lattice has room for shapes', () => {
  const shape = rect(0, 0, 9, 4);
  const { x, y } = beeswarm(bell(random(4), 60, 40), { method: 'hex', shape, axis: 'y' });
  const boxes = Array.from(x, (_, i) => ({ shape, x: x[i], y: y[i] }));
  expect(boxes.some((a, i) => boxes.slice(0, i).some((b) => overlaps(a, b)))).toBe(false);
});

test.each([1, 4, 20, Infinity])('a tolerance of %f shortens needles, and keeps clumps apart', (tolerance) => {
  const values = times(600, (i) => 50 * (i % 3) + 1e-7 * i);
  const layout = beeswarm(values, { tolerance });
  const farthest = Math.max(...values.map((value, i) => Math.abs(layout.x[i] - value)));
  expect([overlapsIn(layout), farthest <= Math.min(tolerance, 23)]).toEqual([0, true]);
  expect(heightOf(layout)).toBeLessThan(1200 / { 1: 1.03, 4: 1.9, 20: 5, Infinity: 5 }[tolerance]);
});

test('a tolerance leaves spread values alone, but not a needle among them', () => {
  const values = [...times(300, (i) => 0.7 * i), ...times(150, () => 100.3)];
  const layout = beeswarm(values, { tolerance: 15 });
  expect(values.slice(0, 300).filter((value, i) => layout.x[i] !== value).length).toBeLessThan(2);
  expect(heightOf(layout)).toBeLessThan(heightOf(beeswarm(values)) / 3);
});

describe.each(['both', 'positive', 'negative'])('with settle, on the side %s', (side) => {
  test('dots glide, and never overlap', () => {
    const rand = random(5);
    const [from, to, radius] = [bell(rand, 150, 600), bell(rand, 150, 600), times(150, () => rand(2, 5))];
    let [last, longest] = [beeswarm(from, { side, radius }), 0];
    for (let frame = 1; frame <= 100; frame++) {
      const values = from.map((value, i) => value + ((to[i] - value) * frame) / 1000);
      const next = beeswarm(values, { side, radius, previous: last.y, settle: 0.5 });
      expect(overlapsIn(next, radius)).toBe(0);
      longest = Math.max(longest, ...next.y.map((y, i) => Math.abs(y - last.y[i])));
      last = next;
    }
    expect(longest).toBeLessThan(12);
  });

  test('a dot falls by just that much, and a swarm that was squeezed comes back down', () => {
    const sign = side === 'negative' ? -1 : 1;
    expect([0, 2].map((settle) => beeswarm([0], { side, previous: 50 * sign, settle }).y[0])).toEqual([
      50 * sign,
      48 * sign,
    ]);
    const values = bell(random(6), 300, 700);
    const { y } = beeswarm(
      values.map((value) => value / 3),
      { side },
    );
    expect(heightOf(beeswarm(values, { side, previous: y, settle: Infinity }))).toBeLessThan(
      1.4 * heightOf(beeswarm(values, { side })),
    );
  });
});

test.each([
  [{ side: 'left' }, 'side must be one of'],
  [{ side: () => 'left' }, 'side of row 0 must be one of'],
  [{ band: () => -1 }, 'band of row 0'],
  [{ settle: -1 }, 'settle'],
])('%j is refused', (options, message) => expect(() => beeswarm([1], options)).toThrow(message));
