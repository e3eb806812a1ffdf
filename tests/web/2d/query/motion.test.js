// Contacts, rays and sweeps in the situations that games meet.
import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, rowsOf, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';

const { circle, compound, contact, overlaps, point, polygon, polyline, raycast, rect, segment, sweep } = H;
const UP = { x: 0, y: -1 };
const near = (x, y, digits = 9) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

/** Level ground whose top is y = 0, from x = 0 to 96. */
const FLOORS = Object.entries({
  mask: solid(96, 7),
  tiles: compound(Array.from({ length: 6 }, (_, i) => rect(16 * i, 0, 16, 16))),
  polygon: polygon(Array.from({ length: 6 }, (_, i) => [16 * i, 0, 16 * i + 16, 0, 16 * i + 16, 9 + i, 16 * i, 9 + i])),
});

describe.each(FLOORS)('on a floor of %s', (_, floor) => {
  const standing = [
    rect(-4, -8, 8, 8),
    circle(0, -4, 4),
    H.capsule(0, -9, 0, -3, 3),
    H.ellipse(0, -2, 5, 2),
    point(0, 0),
  ];

  test('seams snag nothing that slides', () => {
    for (const shape of standing) {
      expect(sweep({ shape, x: 8 }, { dx: 80, dy: 0 }, floor)).toBeNull();
      expect(sweep({ shape, x: 32 }, { dx: 3, dy: -1 }, floor)).toBeNull();
    }
    expect(sweep({ shape: circle(0, 0, 4), x: 8, y: -4 }, { dx: 80, dy: 0, rotation: 20 }, floor)).toBeNull();
    expect(
      sweep({ shape: compound([circle(0, 0, 4)]), x: 8, y: -4 }, { dx: 80, dy: 0, rotation: 20 }, floor),
    ).toBeNull();
  });

  test('whatever lands on a seam or sinks in at one is sent straight up', () => {
    for (const shape of standing) {
      for (const x of [28, 32]) {
        expect(sweep({ shape, x: x - 10, y: -10 }, { dx: 20, dy: 20 }, floor)).toMatchObject({
          time: expect.closeTo(0.5, 9),
          normal: near(0, -1, 5),
        });
      }
      expect(contact(floor, { shape, x: 29.5, y: 2 })).toMatchObject({
        depth: expect.closeTo(2, 8),
        normal: near(0, -1, 5),
      });
    }
    for (const x of [-1, 0, 1]) {
      expect(raycast(floor, { origin: { x: 32 - 5 * x, y: -5 }, direction: { x, y: 1 } })).toMatchObject({
        point: near(32, 0),
        normal: UP,
      });
    }
  });
});

describe('contact', () => {
  test.each([8, 20, 33, 45, 60, -27])('on a pixel slope of %i degrees it follows the slope', (degrees) => {
    const angle = (degrees * Math.PI) / 180;
    const hill = maskOf(rowsOf({ width: 160, height: 160 }, (x, y) => y - 80 > -(x - 80) * Math.tan(angle)));
    const rand = random(4);
    for (let round = 0; round < 40; round++) {
      const shape = [circle(0, 0, 2), circle(0, 0, 9), rect(0, 0, 10, 14)][round % 3];
      const x = rand(65, 85);
      const sunk = { shape, x, y: 160 * sweep({ shape, x }, { dx: 0, dy: 160 }, hill).time + rand(0.5, 2) };
      const { normal, depth } = contact(hill, sunk);
      expect(Math.abs(Math.atan2(-normal.x, -normal.y) - angle), `round ${round}`).toBeLessThan(0.09);
      expect(overlaps(hill, { shape: sunk, x: normal.x * depth, y: normal.y * depth })).toBe(false);
    }
  });

  test('on a ledge beside a slope it stays upright', () => {
    const plateau = maskOf(rowsOf({ width: 60, height: 30 }, (x, y) => x < 20 + y));
    for (const x of [5, 12, 19])
      expect(contact(plateau, rect(x, -9.5, 10, 10))).toMatchObject({ depth: 0.5, normal: UP });
  });

  test('a corner pushes out of both walls at once, and a peg goes into its exact hole', () => {
    const room = polygon([
      [-9, -9, 20, -9, 20, 20, -9, 20],
      [0, 0, 10, 0, 10, 10, 0, 10],
    ]);
    expect(contact(room, rect(-0.3, -0.4, 4, 4))).toMatchObject({
      depth: expect.closeTo(0.5, 12),
      normal: near(0.6, 0.8),
    });
    expect(contact(room, rect(0.3, -0.4, 10, 10))).toMatchObject({
      depth: expect.closeTo(0.5, 12),
      normal: near(-0.6, 0.8),
    });
  });

  test.each([
    [3, 20.01],
    [4, 20],
  ])('a ball goes back into the pocket between %i pegs at %f, seed 2', (count, reach) => {
    const pegs = compound(
      Array.from({ length: count }, (_, i) => ({ shape: circle(reach, 0, 10), rotation: (2 * Math.PI * i) / count })),
    );
    const rand = random(2);
    for (let round = 0; round < 50; round++) {
      const [x, y] = [rand(-2, 2), rand(-2, 2)];
      expect(contact(pegs, circle(x, y, 10)).depth).toBeLessThan(Math.hypot(x, y) + 0.03);
    }
  });

  test('something buried deep gets out by about the shortest way', () => {
    const rock = new H.Mask(512, 512);
    rock.draw(circle(256, 256, 250));
    const { depth, normal } = contact(rock, circle(256 + 60, 256 - 80, 5));
    expect([Math.abs(depth - 155) < 1.5, normal]).toEqual([true, near(0.6, -0.8, 0.7)]);
  });

  test('the point is in the middle of what two boxes share', () => {
    expect(contact(rect(0, 0, 100, 10), rect(20, -4, 6, 5))).toEqual({
      depth: 1,
      normal: UP,
      point: { x: 23, y: 0.5 },
    });
  });
});

describe('rays', () => {
  const east = (y, maxDistance) => ({ origin: { x: 0, y }, direction: { x: 1e-200, y: 0 }, maxDistance });

  test('one that grazes hits', () => {
    const grazed = [
      circle(20, 5, 5),
      rect(20, 0, 5, 5),
      point(20, 0),
      segment(20, 0, 30, 0),
      H.capsule(20, 2, 40, 2, 2),
      polygon([20, 0, 25, 5, 15, 5]),
    ];
    for (const shape of grazed) {
      expect([raycast(shape, east(0, 20))?.distance, raycast(shape, east(-1e-6))]).toEqual([20, null]);
    }
  });

  test('one that starts inside hits at 0, and one that points away misses', () => {
    expect(raycast(circle(1, 0, 5), east(0))).toEqual({ distance: 0, point: { x: 0, y: 0 }, normal: { x: -1, y: 0 } });
    expect([raycast(circle(-9, 0, 5), east(0)), raycast(rect(-9, -1, 2, 2), east(0))]).toEqual([null, null]);
  });
});

describe('sweeps', () => {
  const wall = rect(100, -50, 4, 100);

  test('multisampling can miss what a sweep cannot', () => {
    const timeWith = (samples) => sweep(circle(0, 0, 1), { dx: 200, dy: 0 }, { shape: wall, x: 10 }, { samples })?.time;
    expect([undefined, 4, 20].map(timeWith)).toEqual([0.545, undefined, 0.55]);
  });

  test('a move that ends in touch is free, and one that starts there and presses in is not', () => {
    expect(sweep(rect(0, 0, 10, 10), { dx: 90, dy: 0 }, wall)).toBeNull();
    expect(sweep(rect(90, 0, 10, 10), { dx: 1, dy: 5 }, wall)).toEqual({
      time: 0,
      point: { x: 100, y: 5 },
      normal: { x: -1, y: 0 },
    });
    expect(sweep(rect(91, 0, 10, 10), { dx: -5, dy: 0 }, wall)).toMatchObject({ time: 0, normal: { x: -1, y: 0 } });
    expect(sweep(rect(0, 0, 10, 10), { dx: 500, dy: 0 }, wall, { motion: { dx: 500, dy: 0 } })).toBeNull();
  });

  test('shapes of no width do not tunnel through each other', () => {
    const across = { dx: 20, dy: 0 };
    for (const fence of [segment(10, -5, 10, 5), polyline([12, -5, 10, 0, 13, 5])]) {
      expect(sweep(point(0, 0), across, fence).time).toBeCloseTo(0.5, 10);
      expect(sweep(fence, { dx: -20, dy: 0 }, point(0, 0)).time).toBeCloseTo(0.5, 10);
    }
    expect(sweep(segment(0, -1, 0, 1), across, segment(10, -5, 10, 5)).time).toBeCloseTo(0.5, 10);
    expect(sweep(point(0, 0), across, polyline([5, 5, 10, 0, 15, 5]))).toBeNull();
    expect(sweep(segment(0, 0, 10, 0), { dx: 0, dy: 0, rotation: Math.PI }, point(0, 5)).time).toBeCloseTo(0.5, 8);
  });

  test.each([0, 0.01])('a falling point stays above a line, frame after frame, turning by %f', (rotation) => {
    for (const ground of [
      segment(0, 100, 900, 100),
      segment(0, 90, 900, 333),
      polyline([0, 90, 50, 100, 300, 140, 900, 141]),
    ]) {
      const body = { shape: point(rotation, 0), x: 50, y: 0, rotation: 0 };
      const step = (dx, dy) => {
        const { time = 1, normal } = sweep(body, { dx, dy, rotation }, ground) ?? {};
        Object.assign(body, {
          x: body.x + dx * time,
          y: body.y + dy * time,
          rotation: body.rotation + rotation * time,
        });
        return normal;
      };
      for (let frame = 0; frame < 200; frame++) {
        const normal = step(0, 10);
        if (normal) step(-2 * normal.y, 2 * normal.x);
      }
      expect([body.x > 50 || rotation > 0, H.distance(body, ground) < 1]).toEqual([true, true]);
    }
  });

  test('a turning line does not pass through one that it lines up with', () => {
    expect(sweep(segment(0, 0, 10, 0), { dx: 0, dy: 0, rotation: 3 }, segment(0, 2, 0, 20)).time).toBeCloseTo(
      Math.PI / 6,
      8,
    );
  });

  test('a coin seen edge on lands where a line would', () => {
    const [motion, floor] = [{ dx: 0, dy: 20, rotation: 0.05 }, rect(-1000, 10, 2000, 10)];
    const coin = { shape: circle(0, 0, 10), scaleY: Math.cos(Math.PI / 2) };
    expect(sweep(coin, motion, floor).time).toBeCloseTo(sweep(segment(-10, 0, 10, 0), motion, floor).time, 8);
  });

  test('a blade turns about its own position, however many times', () => {
    const blade = { shape: rect(0, -2, 10, 2), x: 50, y: 50 };
    for (const rotation of [Math.PI, 1e6]) {
      const { time, normal } = sweep(blade, { dx: 0, dy: 0, rotation }, rect(40, 55, 10, 1));
      expect([time * rotation, normal]).toEqual([expect.closeTo(Math.PI / 2, 8), near(1, 0, 6)]);
      expect(sweep(blade, { dx: 0, dy: 0, rotation }, circle(50, 62, 1.8))).toBeNull();
    }
  });

  test('a lid may swing open, but not shut', () => {
    const [lid, box] = [{ shape: rect(0, -1, 10, 1) }, rect(0, 0, 10, 10)];
    expect([-1, 1].map((rotation) => sweep(lid, { dx: 0, dy: 0, rotation }, box)?.time)).toEqual([undefined, 0]);
  });
});

describe('convex pairs', () => {
  test('intersection, separatingAxis and the other queries agree, seed 6', () => {
    const rand = random(6);
    const some = () => {
      const count = Math.floor(rand(3, rand() < 0.2 ? 90 : 9));
      const ring = Array.from({ length: count }, (_, i) => ((i + rand(0, 0.8)) / count) * 2 * Math.PI).map((angle) => [
        4 * Math.cos(angle),
        3 * Math.sin(angle),
      ]);
      return {
        shape: rand() < 0.3 ? rect(-2, -1, 5, 3, rand(0, 7)) : polygon(ring),
        x: rand(-4, 4),
        y: rand(-4, 4),
        rotation: rand(0, 7),
        scaleX: rand() < 0.5 ? -1 : 1,
      };
    };
    for (let round = 0; round < 400; round++) {
      const [a, b] = [some(), some()];
      const [shared, parted] = [H.intersection(a, b), H.separatingAxis(a, b)];
      expect([shared !== null, parted === null]).toEqual([overlaps(a, b), overlaps(a, b)]);
      if (shared) {
        expect([H.area(shared), H.area(H.intersection(shared, a))]).toEqual(
          new Array(2).fill(expect.closeTo(H.overlapArea(a, b), 9)),
        );
        continue;
      }
      const onAxis = (shape) => H.bounds({ shape, rotation: -Math.atan2(parted.axis.y, parted.axis.x) });
      expect([parted.a, parted.b]).toEqual(
        [a, b].map(onAxis).map(({ x, width }) => [expect.closeTo(x, 9), expect.closeTo(x + width, 9)]),
      );
      expect(parted.b[0]).toBeGreaterThan(parted.a[1]);
    }
  });

  test('abutting rects have an axis and no intersection', () => {
    const [a, b] = [rect(0, 0, 2, 2), rect(2, 1, 3, 3)];
    expect([H.intersection(a, b), H.separatingAxis(a, b)]).toEqual([
      null,
      { axis: { x: 1, y: 0 }, a: [0, 2], b: [2, 5] },
    ]);
    expect(H.intersection(a, rect(1, 1, 3, 3))).toEqual(polygon([1, 1, 2, 1, 2, 2, 1, 2]));
  });

  test('the direct tests agree with the general one right up to a touch, seed 7', () => {
    const rand = random(7);
    const makers = [
      () => circle(rand(-2, 2), 1, rand(0, 3)),
      () => rect(rand(-2, 2), 1, rand(-4, 4), rand(-4, 4)),
      () => polygon([0, 0, 4, rand(-1, 1), rand(2, 3), 4, -1, 2]),
    ];
    for (let round = 0; round < 600; round++) {
      const [a, b] = [0, 1].map(() => ({
        shape: makers[round % 2 ? 2 : Math.floor(rand(0, 2))](),
        x: 0,
        y: 0,
        rotation: round % 2 && rand(0, 7),
      }));
      const [dx, dy] = [rand(15, 20), rand(-3, 3)];
      const time = sweep({ ...b, x: -dx, y: -dy }, { dx, dy }, a)?.time ?? 1;
      for (const more of [-1e-3, -1e-7, -1e-10, 0, 1e-13, 1e-9, 1e-7, 1e-3]) {
        const moved = { ...b, x: dx * (time + more - 1), y: dy * (time + more - 1) };
        expect(overlaps(a, moved), `round ${round}, ${more}`).toBe(overlaps(compound([a]), moved));
      }
    }
  });
});
