import { describe, expect, test } from 'vitest';
import {
  capsule,
  circle,
  compound,
  Mask,
  point,
  polygon,
  polyline,
  rect,
  segment,
  tilemap,
  World,
} from '../../../../web/index.ts';

const DEGREE = Math.PI / 180;
const FLOOR = rect(-500, 0, 2000, 20);

function asMask(shape, x, y, width, height) {
  const mask = new Mask(width, height);
  mask.draw({ shape, x: -x, y: -y });
  return { shape: mask, x, y };
}

const WALKERS = {
  box: rect(-6, -24, 12, 24),
  capsule: capsule(0, -16, 0, -8, 8),
  mask: asMask(circle(0, -12, 12), -12, -24, 24, 24),
};
const hill = (degrees) => polygon([30, 0, 230, -200 * Math.tan(degrees * DEGREE), 230, 0]);
const pixelHill = (degrees) => asMask(hill(degrees), 0, -1000, 230, 1000);

function sceneOf(solids, shape, pose) {
  const world = new World();
  const fixed = solids.map((solid) => world.add(solid, { isStatic: true }));
  const player = world.add(shape, pose);
  /** Plays frames under gravity, and returns each one's result. */
  const run = (frames, speed, options, fall = 0) =>
    Array.from({ length: frames }, () => {
      const result = world.move(player, speed, (fall += 0.5), options);
      if (result.ground || result.ceiling) fall = 0;
      return result;
    });
  return { world, fixed, player, run };
}

describe.each(Object.entries(WALKERS))('a %s', (_, shape) => {
  test.each([0.5, 2, 7])('at a speed of %f, climbs a ledge of its step height, and not one twice as high', (speed) => {
    const heights = [3, 6].map((height) => {
      const { player, run } = sceneOf([FLOOR, rect(30, -height, 900, height)], shape);
      run(60 / speed, speed, { stepHeight: 3 });
      return player.y;
    });
    expect(heights).toEqual([expect.closeTo(-3, 6), expect.closeTo(0, 6)]);
  });

  test('climbs a whole flight of stairs in one move', () => {
    const stairs = Array.from({ length: 40 }, (_, i) => rect(30 + 4 * i, -4 * (i + 1), 900, 4));
    const { world, player } = sceneOf([FLOOR, ...stairs], shape);
    expect(world.move(player, 300, 1, { stepHeight: 4 })).toMatchObject({
      dx: expect.closeTo(300, 6),
      dy: expect.closeTo(-160, 6),
      wall: null,
    });
  });

  test.each([28, 29.5, 30, 30.1])('walks onto the tip of a ramp at %f', (tip) => {
    const { player, run } = sceneOf([FLOOR, polygon([tip, 0, 130, -50, 130, 0])], shape);
    run(30, 2, { snap: 1 });
    expect(player.x).toBeCloseTo(60, 3);
  });

  test('slowly climbs a kerb whose face leans back', () => {
    const { player, run } = sceneOf([FLOOR, polygon([30, 0, 31, -3, 200, -3, 200, 0])], shape);
    run(200, 0.25, { stepHeight: 4 });
    expect([player.x, player.y]).toEqual([expect.closeTo(50, 3), expect.closeTo(-3, 6)]);
  });

  test.each([
    [25, 35],
    [40, 30],
    [50, 60],
    [70, 60],
    [78, 60],
  ])('judges a pixel slope of %i degrees as its polygon, under a limit of %i', (degrees, limit) => {
    for (const ground of [hill(degrees), pixelHill(degrees)]) {
      for (const stepHeight of [0, 5]) {
        const { player, run } = sceneOf([FLOOR, ground], shape);
        const last = run(60, 2, { maxSlope: limit * DEGREE, stepHeight }).at(-1);
        if (degrees < limit) expect(player.x).toBeCloseTo(120, 2);
        else expect(player.y).toBeGreaterThan(-12);
        expect(last.wall !== null).toBe(degrees > limit);
      }
    }
  });

  test('slides off a pixel cliff', () => {
    const { player, run } = sceneOf([FLOOR, pixelHill(75)], shape, { x: 60, y: -200 });
    run(150, 0, { maxSlope: 60 * DEGREE, stepHeight: 4 });
    expect(player.y).toBeGreaterThan(-12);
  });

  test('snaps down a drop of up to snap, but not while it jumps or falls', () => {
    const isAlwaysGrounded = (drop) =>
      sceneOf([rect(-50, 0, 70, 9), { shape: FLOOR, y: drop }], shape)
        .run(4, 15, { snap: 4 })
        .every(({ ground }) => ground);
    expect([4, 14].map(isAlwaysGrounded)).toEqual([true, false]);
    const { world, player } = sceneOf([FLOOR], shape);
    expect([-2, 1].map((dy) => world.move(player, 1, dy, { snap: 4 }).dy)).toEqual([-2, 1]);
  });

  test('stands in a notch between two steep slopes', () => {
    const { run } = sceneOf([polygon([0, 0, -30, -100, -30, 0]), polygon([0, 0, 30, -100, 30, 0])], shape, { y: -90 });
    expect(run(40, 0, { stepHeight: 2 }).at(-1)).toMatchObject({ dy: expect.closeTo(0, 9), ground: expect.anything() });
  });

  test('falls past the seams of a wall that it presses on', () => {
    const wall = Array.from({ length: 10 }, (_, i) => rect(12, -16 * (i + 1), 16, 16));
    const { world, player } = sceneOf([FLOOR, ...wall], shape, { y: -128 });
    world.move(player, 9, 0);
    for (let frame = 0; frame < 30; frame++)
      expect(world.move(player, 4, 4, { stepHeight: 4 })).toMatchObject({ dy: 4, ground: null });
  });

  describe.each(
    Object.entries({
      rect: rect(-30, -40, 60, 8),
      line: segment(-30, -40, 30, -40),
      mask: asMask(rect(-30, -40, 60, 8), -40, -50, 80, 30),
    }),
  )('at a one-way %s', (_, shelf) => {
    function shelfScene(pose) {
      const scene = sceneOf([FLOOR, shelf], shape, pose);
      scene.fixed[1].isOneWay = true;
      return scene;
    }

    test.each([
      [8, -40],
      [6.2, 0],
      [5, 0],
    ])('a jump of %f ends at %i', (jump, y) => {
      const { player, run } = shelfScene();
      run(80, 0, { snap: 4 }, -jump);
      expect(player.y).toBeCloseTo(y, 6);
    });

    test('passes from the side, walks along the top, and drops through when asked', () => {
      const { world, player, run } = shelfScene({ x: -60, y: -30 });
      expect(world.move(player, 120, 0, { stepHeight: 4 })).toMatchObject({ dx: 120, dy: 0 });
      Object.assign(player, { x: -20, y: -45 });
      run(20, 2, { snap: 4 });
      expect([player.x, player.y]).toEqual([20, expect.closeTo(-40, 6)]);
      run(1, 0, { snap: 4, dropThrough: true });
      run(30, 0, { snap: 4 });
      expect(player.y).toBeCloseTo(0, 6);
    });
  });

  test.each(
    Object.entries({ polygon: hill(30), pixels: pixelHill(30), line: polyline([30, 0, 80, -30, 130, -50, 230, -50]) }),
  )('walks up and down a one-way slope of %s', (_, slope) => {
    const { fixed, player, run } = sceneOf([FLOOR, slope], shape);
    fixed[1].isOneWay = true;
    const results = run(70, 2, { stepHeight: 3, snap: 4 });
    expect(player.y).toBeLessThan(-49);
    results.push(...run(70, -2, { stepHeight: 3, snap: 4 }));
    expect([player.x, results.every(({ ground }) => ground)]).toEqual([expect.closeTo(0, 3), true]);
  });

  test.each([14, 27, 45])('drops through a one-way pixel slope of %i degrees in one frame', (degrees) => {
    const { fixed, player, run } = sceneOf([FLOOR, pixelHill(degrees)], shape, { x: 180, y: -200 });
    fixed[1].isOneWay = true;
    expect(run(60, 0, { snap: 4 }).at(-1).ground.body).toBe(fixed[1]);
    run(1, 0, { snap: 4, dropThrough: true });
    run(60, 0, { snap: 4 });
    expect(player.y).toBeCloseTo(0, 6);
  });

  // docs/characters.md notes that a mask can slip there.
  test.runIf(shape !== WALKERS.mask)('walks up a one-way slope of pixel tiles', () => {
    const shapes = [null, asMask(polygon([0, 16, 16, 0, 16, 16]), 0, 0, 16, 16), rect(0, 1, 16, 15)];
    const map = tilemap([0, 0, 1, 2, 2, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0], { columns: 5, tileWidth: 16, shapes });
    const { fixed, player, run } = sceneOf([FLOOR, { shape: map, x: 20, y: -48 }], shape);
    fixed[1].isOneWay = true;
    run(45, 2, { stepHeight: 4, snap: 4 });
    expect(player.y).toBeCloseTo(-47, 6);
  });

  test('does not land on a seam within one-way tiles', () => {
    const { world, fixed, player } = sceneOf([tilemap([1, 1, 1, 1], { columns: 1, tileWidth: 32 })], shape, {
      x: 16,
      y: 10,
    });
    fixed[0].isOneWay = true;
    expect(world.move(player, 0, 200).dy).toBe(200);
  });

  test('stands on one shelf of a one-way body with its head in another', () => {
    const { fixed, player, run } = sceneOf([compound([rect(-50, 0, 100, 8), rect(-50, -20, 100, 8)])], shape);
    fixed[0].isOneWay = true;
    run(10, 2, { snap: 4 });
    expect([player.x, player.y]).toEqual([20, 0]);
  });
});

test('the result names the ground, the wall and the ceiling', () => {
  const { world, player, fixed } = sceneOf([FLOOR, rect(20, -90, 9, 90), rect(-90, -50, 200, 9)], WALKERS.box);
  const named = ({ ground, wall, ceiling }) => [ground, wall, ceiling].map((hit) => hit && fixed.indexOf(hit.body));
  expect(named(world.move(player, 1, 0))).toEqual([0, null, null]);
  expect(named(world.move(player, 30, 1, { snap: 1 }))).toEqual([0, 1, null]);
  expect(named(world.move(player, -1, -30, { snap: 1 }))).toEqual([null, null, 2]);
});

test.each([0.7, Math.PI / 2, Math.PI])('a level that is turned by %f, with its up, plays the same', (rotation) => {
  const turned = (x, y) => ({
    x: x * Math.cos(rotation) - y * Math.sin(rotation),
    y: x * Math.sin(rotation) + y * Math.cos(rotation),
  });
  const solids = [FLOOR, rect(30, -4, 900, 4), rect(60, -10, 900, 6)].map((shape) => ({ shape, rotation }));
  const { world, player } = sceneOf(solids, WALKERS.capsule, { rotation });
  const { x, y } = turned(2, 1);
  for (let frame = 0; frame < 50; frame++)
    expect(world.move(player, x, y, { stepHeight: 4, up: turned(0, -3) }).ground).not.toBeNull();
  const expected = turned(60 - Math.sqrt(60), -4);
  expect([player.x, player.y]).toEqual([expect.closeTo(expected.x, 5), expect.closeTo(expected.y, 5)]);
});

describe.each([point(0, 0), segment(-5, 0, 0, 0)])('a $kind', (shape) => {
  const reach = (solids) => {
    const { world, player } = sceneOf(solids, shape);
    return world.move(player, 200, 0).dx;
  };

  test('stops at a seam between bodies, or between the children of one', () => {
    const wall = [rect(96, -16, 16, 16), rect(96, 0, 16, 16)];
    expect([reach(wall), reach([compound(wall)]), reach([FLOOR, wall[0]])]).toEqual(
      [96, 96, 96].map((x) => expect.closeTo(x, 9)),
    );
  });

  test('grazes tiles that are only ever on one side of it', () => {
    expect(reach([rect(20, 0, 16, 16), rect(42, -16, 16, 16), rect(80, 0, 16, 16)])).toBe(200);
  });
});

test.each([
  [{ snap: -1 }, RangeError, 'snap must be from 0'],
  [{ maxSlope: 45 }, RangeError, 'maxSlope, in radians, must be from 0 to 1.57'],
  [{ up: { x: 0, y: 0 } }, RangeError, 'up must be a vector with a length'],
  [{ dropThrough: 1 }, TypeError, 'dropThrough must be true or false'],
  [{ triggers: 'no' }, TypeError, 'triggers must be true or false'],
])('the options %j are refused, and nothing moves', (options, type, message) => {
  const { world, player } = sceneOf([], WALKERS.box);
  expect(() => world.move(player, 1, 1, options)).toThrow(type);
  expect(() => world.move(player, 1, 1, options)).toThrow(message);
  expect([player.x, player.y]).toEqual([0, 0]);
});
