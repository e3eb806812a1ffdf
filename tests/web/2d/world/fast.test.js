// Fast bodies of no width, which can meet without ever overlapping.
import { describe, expect, test } from 'vitest';
import { World, compound, point, polyline, segment, sweep } from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';

/** How many pairs there are after each step of a fast body that starts at the first pose. */
function pairsAlong(mover, fixed, [start, ...steps], isMoverFirst) {
  const world = new World();
  if (!isMoverFirst) world.add(fixed, { isStatic: true });
  const body = world.add(mover, { ...start, isFast: true });
  if (isMoverFirst) world.add(fixed, { isStatic: true });
  return steps.map((pose) => {
    Object.assign(body, pose);
    return world.detect().length;
  });
}

const [dot, wall] = [point(0, 0), segment(0, -5, 0, 5)];

describe.each([true, false])('with the mover added first: %s', (isMoverFirst) => {
  test.each([
    ['a point and a segment', dot, wall],
    ['a segment and a point', wall, dot],
    ['parallel segments', segment(0, -1, 0, 1), wall],
    ["a point and a polyline's joint", dot, polyline([-1, -5, 0, 0, -1, 5])],
    ['a point and a compound', dot, compound([wall, segment(0, 7, 0, 9)])],
  ])('%s pair on arriving, and not on leaving', (_, mover, fixed) => {
    const along = (...xs) =>
      pairsAlong(
        mover,
        fixed,
        xs.map((x) => ({ x })),
        isMoverFirst,
      );
    expect([along(0, 9), along(0, -9), along(0, 1e9), along(-9, 9, 20)]).toEqual([[0], [0], [0], [1, 0]]);
    expect(along(-9, 0, 0, 9)).toEqual([1, 0, 0]);
    expect(along(-9, 0, -9)).toEqual([1, 0]);
  });

  test('so does a line that turns', () => {
    const along = (...turns) =>
      pairsAlong(
        segment(0, 0, 9, 0),
        point(5, 0),
        turns.map((rotation) => ({ rotation })),
        isMoverFirst,
      );
    expect([along(0, 1), along(0, -1), along(-1, 1), along(-1, 0, 1)]).toEqual([[0], [0], [1], [1, 0]]);
  });
});

test('on a lattice, where they often start or end in touch, the pairs are those of sweep, seed 3', () => {
  const rand = random(3);
  const whole = () => Math.floor(rand(-3, 4));
  const line = () => Array.from({ length: 6 }, whole);
  const world = new World();
  const bodies = Array.from({ length: 18 }, (_, i) =>
    world.add([dot, segment(...line()), polyline(line())][i % 3], { x: whole(), y: whole(), isFast: true }),
  );
  for (let frame = 0; frame < 20; frame++) {
    const moves = bodies.map((body) => {
      const start = { shape: body.shape, x: body.x, y: body.y };
      Object.assign(body, rand() < 0.5 ? {} : { x: whole(), y: whole() });
      return { start, way: { dx: body.x - start.x, dy: body.y - start.y } };
    });
    const meet = (a, b) => sweep(a.start, a.way, b.start, { motion: b.way }) !== null;
    const expected = moves.flatMap((a, i) => moves.flatMap((b, j) => (i < j && meet(a, b) ? [i, j] : [])));
    expect([...world.detect().indices]).toEqual(expected);
  }
});
