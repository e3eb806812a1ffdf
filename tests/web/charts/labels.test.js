import { expect, test } from 'vitest';
import { circle, covers, distance, overlaps, placeLabels, point, polygon, polyline, rect } from '../../../web/index.ts';
import { random } from '../../support/random.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEEDS = Array.from({ length: 12 * ROUNDS }, (_, i) => Number(process.env.SEED ?? 1) * 1000 + i);
const BY_FIELD = { x: 'x', y: 'y', width: 'width', height: 'height', radius: 'radius' };
const WAYS = {
  right: [1, 0],
  'top-right': [1, -1],
  'bottom-right': [1, 1],
  top: [0, -1],
  bottom: [0, 1],
  left: [-1, 0],
  'top-left': [-1, -1],
  'bottom-left': [-1, 1],
};

function boxAt({ width, height }, x, y, margin = 0) {
  return rect(x - width / 2 - margin, y - height / 2 - margin, width + 2 * margin, height + 2 * margin);
}

function randomJob(seed) {
  const rand = random(seed);
  const [side, isOnLattice] = [rand(150, 400), rand() < 0.3];
  const place = () => (isOnLattice ? 10 * Math.floor(rand(0, side / 10)) : rand(0, side));
  const rows = Array.from({ length: 150 }, (_, i) => ({
    x: place(),
    y: place(),
    width: i === 7 ? 900 : 6 * Math.ceil(rand(1, 8)),
    height: rand() < 0.9 ? 10 : 22,
    radius: rand() < 0.05 ? rand(0, 20) : seed % 3,
    priority: Math.floor(rand(0, [1, 3, 999][seed % 3])),
  }));
  const some = (fields) => Object.fromEntries(Object.entries(fields).filter(() => rand() < 0.4));
  const options = some({
    gap: rand(0, 3),
    padding: rand(0, 4),
    reach: rand(0, 30),
    positions: Object.keys(WAYS).filter((_, i) => i === 3 || rand() < 0.5),
    obstacles: [polyline([0, 0, side / 2, side, side, 0]), circle(side / 2, side / 3, 15)],
    within:
      rand() < 0.5
        ? circle(side / 2, side / 2, side / 2)
        : polygon([0, 0, side, 0, side, side, side / 2, side / 2, 0, side]),
  });
  return { rows, options: { ...BY_FIELD, priority: 'priority', ...options } };
}

test.each(SEEDS)('labels break no rule, and none is hidden that had a place, seed %i', (seed) => {
  const { rows, options } = randomJob(seed);
  const { gap = 1, padding = 0, reach = 0, positions = Object.keys(WAYS), obstacles = [], within } = options;
  const { x, y, position, hidden, leaders } = placeLabels(rows, options);
  const shown = [...rows.keys()].filter((i) => position[i]);
  expect([shown.length > 0, shown.length + hidden.length]).toEqual([true, rows.length]);

  /** A negative margin forgives round-off, and a positive one passes over places that only just fit. */
  const isClear = (i, [atX, atY], margin, counts) => {
    const [box, room] = [margin, margin + padding].map((by) => boxAt(rows[i], atX, atY, by));
    return (
      rows.every((row, j) => j === i || !overlaps(box, circle(row.x, row.y, row.radius))) &&
      obstacles.every((obstacle) => !overlaps(room, obstacle)) &&
      (!within || covers(within, box)) &&
      shown.every((j) => j === i || !counts(j) || !overlaps(room, boxAt(rows[j], x[j], y[j])))
    );
  };
  for (const i of shown) {
    expect(
      isClear(i, [x[i], y[i]], -1e-6, () => true),
      `row ${i}`,
    ).toBe(true);
    expect(positions).toContain(position[i]);
    const away = distance(point(rows[i].x, rows[i].y), boxAt(rows[i], x[i], y[i])) - rows[i].radius - gap;
    const leader = leaders.find(({ index }) => index === i);
    expect(away).toBeCloseTo(leader ? Math.hypot(leader.x2 - leader.x1, leader.y2 - leader.y1) - gap : 0, 6);
    expect(away).toBeLessThan(reach + 1e-6);
  }
  for (const i of hidden) {
    const { x: markX, y: markY, width, height, radius, priority } = rows[i];
    for (const [across, down] of positions.map((name) => WAYS[name])) {
      const out = (radius + gap) / Math.hypot(across, down);
      const centre = [markX + across * (out + width / 2), markY + down * (out + height / 2)];
      expect(
        isClear(i, centre, 0.01, (j) => rows[j].priority >= priority),
        `row ${i}`,
      ).toBe(false);
    }
  }
});

test.each(SEEDS)('given its own result, nearly every label stays, seed %i', (seed) => {
  const { rows, options } = randomJob(seed);
  const { position } = placeLabels(rows, options);
  const again = placeLabels(rows, { ...options, previous: position }).position;
  const moved = position.filter((name, i) => name && again[i] !== name);
  expect(moved.length).toBeLessThanOrEqual(2 + position.filter(Boolean).length / 12);
});

const SIZE = { x: 'x', y: 'y', width: 20, height: 10 };

test('a label takes its first position, unless that is beside another mark or it had another', () => {
  const first = (rows, more) => placeLabels(rows, { ...SIZE, width: (_, i) => (i === 0 ? 20 : null), ...more });
  const mark = { x: 50, y: 50 };
  expect(first([mark])).toMatchObject({ x: Float64Array.of(64), y: Float64Array.of(50), position: ['right'] });
  expect(first([mark], { positions: ['center'] }).x[0]).toBe(50);
  expect(first([mark], { previous: 'left' }).position).toEqual(['left']);
  expect(first([mark, { x: 78, y: 50 }], { positions: ['right', 'left'] })).toMatchObject({
    position: ['left', null],
    missing: [1],
  });
  expect(first([mark, { x: 78, y: 50 }], { positions: ['right'] }).position[0]).toBe('right');
});

test('a chain of labels moves over to let one more in', () => {
  const rows = [0, 1, 2, 3].map((i) => ({ x: 30 * i, y: 0 }));
  const { position } = placeLabels(rows, { ...SIZE, positions: ['right', 'left'], within: rect(-30, -9, 125, 18) });
  expect(position).toEqual(['left', 'left', 'left', 'left']);
});

test('a crowd on one spot gets the labels that fit around it', () => {
  const { hidden } = placeLabels({ length: 3000 }, { x: 0, y: (_, i) => i * 1e-9, width: 20, height: 10 });
  expect(3000 - hidden.length).toBe(4);
});

test('rows are read as in a swarm', () => {
  const rows = [{ x: '5', y: 5 }, { x: null, y: 0 }, null, { x: Infinity, y: 0 }];
  expect(placeLabels(new Set(rows), SIZE)).toMatchObject({ missing: [1, 2, 3], hidden: [] });
  expect(placeLabels([], SIZE).position).toEqual([]);
});

test.each([
  [{ x: () => 'far' }, TypeError, 'x of row 0'],
  [{ height: undefined }, TypeError, 'height must be'],
  [{ width: -1 }, RangeError, 'width'],
  [{ positions: [] }, RangeError, 'at least one'],
  [{ positions: ['top', 'north'] }, RangeError, 'positions[1] must be one of "right"'],
  [{ previous: ['north'] }, RangeError, 'previous of row 0'],
  [{ within: { width: 9, height: 9 } }, TypeError, 'within'],
])('%j is refused', (options, type, message) => {
  const place = () => placeLabels([{ x: 0, y: 0 }], { ...SIZE, ...options });
  expect(place).toThrow(type);
  expect(place).toThrow(message);
});
