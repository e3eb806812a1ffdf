// Shapes on a lattice, with level, upright and diagonal edges, touch in every way: along edges, at corners and on the
// seams between pieces. Each face, edge and corner that they can make holds a point of the quarter lattice, so testing
// those points is exact. The library gets the same shapes under one more pose, which its tolerance must absorb.
import { expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, noise } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { distanceToEdges, isInside, matrixOf, partsOf } from '../../../support/reference.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 12) * 5;
const STEPS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
const AROUND = STEPS.map((_, i) => [
  Math.cos(((i + 0.5) * Math.PI) / 4) / 20,
  Math.sin(((i + 0.5) * Math.PI) / 4) / 20,
]);
const whole = (rand, low, high) => Math.floor(rand(low, high + 1));
const spot = (rand) => [whole(rand, 0, 4), whole(rand, 0, 4)];

/** Always heads the same general way, so that it never meets itself. */
function walk(rand, count) {
  const [first, points] = [whole(rand, 0, 7), [spot(rand)]];
  while (points.length < count) {
    const [[dx, dy], length] = [STEPS[(first + whole(rand, 0, 2)) % 8], whole(rand, 1, 2)];
    points.push([points.at(-1)[0] + dx * length, points.at(-1)[1] + dy * length]);
  }
  return points;
}

function tile(rand) {
  const [[x, y], size, turn] = [spot(rand), whole(rand, 1, 3), whole(rand, 0, 4)];
  return [
    [x, y],
    [x + size, y],
    [x + size, y + size],
    [x, y + size],
  ].filter((_, corner) => corner !== turn);
}

const MAKERS = {
  point: (rand) => H.point(...spot(rand)),
  segment: (rand) => H.segment(...walk(rand, 2).flat()),
  polyline: (rand) => H.polyline(walk(rand, 4)),
  rect: (rand) => H.rect(...spot(rand), whole(rand, 1, 3), -whole(rand, 1, 3)),
  triangle: (rand) => H.polygon(tile(rand)),
  polygon: (rand) => H.polygon(Array.from({ length: 5 }, () => tile(rand))),
  mask: (rand) => maskOf(['#####', ...noise(rand, 5, 4, 0.7)]),
};
const KINDS = Object.keys(MAKERS);

/** What the shape is like at each point of the quarter lattice that it holds. */
function survey(shape) {
  const [parts, found] = [partsOf(shape), new Map()];
  const corners = parts.flatMap(({ rings }) => rings.flat());
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const isOnLine = (x, y) => parts[0].isThin === true && distanceToEdges(parts, x, y) < 1e-9;
  for (let x = Math.min(...xs); x <= Math.max(...xs); x += 0.25) {
    for (let y = Math.min(...ys); y <= Math.max(...ys); y += 0.25) {
      const inside = AROUND.filter(([dx, dy]) => isInside(parts, x + dx, y + dy)).length;
      if (inside === 0 && !isOnLine(x, y)) continue;
      const arms = STEPS.flatMap(([dx, dy], i) => (isOnLine(x + dx / 20, y + dy / 20) ? [i] : []));
      found.set(`${x},${y}`, { x, y, isInner: inside === 8, arms });
    }
  }
  return found;
}

function cross([from, to], others) {
  const isBetween = (arm) => arm > from && arm < to;
  return (
    to !== undefined &&
    others.length === 2 &&
    new Set([from, to, ...others]).size === 4 &&
    isBetween(others[0]) !== isBetween(others[1])
  );
}

function relate(a, b, dx, dy) {
  const shared = [...b.values()].map((own) => [a.get(`${own.x + dx},${own.y + dy}`), own]).filter(([other]) => other);
  return { meet: shared.length > 0, overlap: shared.some(([p, q]) => p.isInner || q.isInner || cross(p.arms, q.arms)) };
}

const pairs = KINDS.flatMap((a, i) => KINDS.slice(i).map((b) => [a, b]));

test.each(pairs.map((kinds, i) => [...kinds, SEED * 1000 + i]))('%s and %s, seed %i', (kindA, kindB, seed) => {
  const rand = random(seed);
  for (let round = 0; round < ROUNDS; round++) {
    const shapes = [kindA, kindB].map((kind) => MAKERS[kind](rand));
    if (round % 2) shapes.reverse();
    const [surveyA, surveyB] = shapes.map(survey);
    const scale = 10 ** rand(-3, 3);
    const pose =
      round % 3
        ? { x: rand(-999, 999) * scale, y: 0.1, rotation: rand(0, 7), scaleX: scale, scaleY: -scale }
        : { x: 0, y: 0 };
    const matrix = matrixOf(pose);
    const turned = (x, y) => ({ x: matrix.a * x + matrix.c * y, y: matrix.b * x + matrix.d * y });
    const [a, b] = shapes.map((shape) => ({ shape, ...pose }));
    const shifted = (by, times = 1) => ({ ...b, x: b.x + by.x * times, y: b.y + by.y * times });
    const check = (value, what) => expect(value, `round ${round}: ${what}`);

    for (const [dx, dy] of [[0, 0], ...STEPS]) {
      const [{ meet, overlap }, moved] = [relate(surveyA, surveyB, dx, dy), shifted(turned(dx, dy))];
      const found = H.contact(a, moved);
      check([H.overlaps(a, moved), found !== null, H.distance(a, moved) === 0], `at ${dx},${dy}`).toEqual([
        overlap,
        overlap,
        meet,
      ]);
      if (found)
        check(
          H.overlaps(a, { shape: moved, x: found.normal.x * found.depth, y: found.normal.y * found.depth }),
          `parted at ${dx},${dy}`,
        ).toBe(false);
      if (shapes[1].kind === 'point') {
        const place = turned(shapes[1].x + dx, shapes[1].y + dy);
        check(H.contains(a, place.x + pose.x, place.y + pose.y), 'contains').toBe(meet);
      }
    }

    // Shapes of no width can pass through each other between two moments, which single tests would not see.
    if (shapes.every((shape) => H.area(shape) === 0)) continue;
    const [dx, dy] = STEPS[whole(rand, 0, 7)];
    const start = shifted(turned(-6 * dx, -6 * dy));
    const quarters = Array.from({ length: 49 }, (_, i) => shifted(turned(dx, dy), i / 4 - 6));
    const way = turned(12 * dx, 12 * dy);
    const time = H.sweep(start, { dx: way.x, dy: way.y }, a)?.time ?? Infinity;
    const first = quarters.findIndex((moved) => H.overlaps(a, moved));
    // Whatever overlaps at a quarter step began to at the half step before it.
    check(time, `sweep by ${dx},${dy}`).toEqual(first < 0 ? Infinity : expect.closeTo(Math.max(0, first - 1) / 48, 8));
    if (shapes[1].kind !== 'point') continue;
    const origin = turned(shapes[1].x - 6 * dx, shapes[1].y - 6 * dy);
    const length = Math.hypot(way.x, way.y);
    const hit = H.raycast(a, {
      origin: { x: origin.x + pose.x, y: origin.y + pose.y },
      direction: way,
      maxDistance: length,
    });
    check(hit ? (48 * hit.distance) / length : -1, 'ray').toBeCloseTo(
      quarters.findIndex((moved) => H.distance(a, moved) === 0),
      6,
    );
  }
});
