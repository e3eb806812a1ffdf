// Seeded random play: never inside a wall or beyond one, never stuck, and still when standing.
import { describe, expect, test } from 'vitest';
import { bounds, capsule, circle, compound, Mask, polygon, rect, tilemap, World } from '../../../../web/index.ts';
import { play, profileOf, slabsOf } from '../../../support/courses.js';
import { random } from '../../../support/random.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SEEDS = Array.from({ length: 4 * ROUNDS }, (_, i) => Number(process.env.SEED ?? 1) * 1000 + i);
const FLOOR = 300;

function asMask(shape, width, height) {
  const mask = new Mask(width, height);
  mask.draw(shape);
  return mask;
}

const WALKERS = {
  box: rect(-6, -24, 12, 24),
  capsule: capsule(0, -16, 0, -8, 8),
  ball: circle(0, -12, 12),
  mask: { shape: asMask(capsule(7, 7, 7, 17, 7), 14, 24), x: -7, y: -24 },
};

const outlineOf = (corners) => polygon(corners.map(([x, height]) => [x, FLOOR - height]));
const wholeOf = (corners) => outlineOf([...corners, [corners.at(-1)[0], 0], [0, 0]]);
/** Tiles of 8 pixels, each a mask of its part of the ground. */
function asTiles(corners) {
  const [whole, columns] = [wholeOf(corners), Math.ceil(corners.at(-1)[0] / 8)];
  const placeOf = (id) => ({ shape: whole, x: -8 * ((id - 1) % columns), y: -8 * Math.floor((id - 1) / columns) });
  const shapes = (id) => {
    const mask = asMask(placeOf(id), 8, 8);
    return mask.count() === 64 ? rect(0, 0, 8, 8) : mask.count() > 0 ? mask : null;
  };
  const ids = Array.from({ length: columns * Math.ceil(FLOOR / 8) }, (_, cell) => cell + 1);
  return tilemap(ids, { columns, tileWidth: 8, shapes });
}
const GROUNDS = {
  'tiles of pixels': (corners) => [asTiles(corners)],
  'separate bodies': (corners) => slabsOf(corners).map(outlineOf),
  'a compound': (corners) => [compound(slabsOf(corners).map(outlineOf))],
  'one polygon': (corners) => [wholeOf(corners)],
  pixels: (corners) => [asMask(wholeOf(corners), corners.at(-1)[0], FLOOR)],
};

function courseOf(rand, groundOf) {
  const corners = profileOf(rand, 500);
  const [world, end] = [new World(), corners.at(-1)[0]];
  const room = [rect(-1, -200, 1, 500), rect(end, -200, 1, 500), rect(0, -201, end, 1)];
  for (const shape of [...groundOf(corners), ...room]) world.add(shape, { isStatic: true });
  return { world, end };
}

describe.each(Object.entries(GROUNDS))('on %s', (_, groundOf) => {
  test.each(Object.keys(WALKERS))('a %s keeps its pace, stays on the ground and stands still', (kind) => {
    for (const seed of SEEDS) {
      const rand = random(seed);
      const { world, end } = courseOf(rand, groundOf);
      const player = world.add(WALKERS[kind], { x: 20, y: FLOOR - 100 });
      const gait = { stepHeight: 4, snap: 12, maxSlope: seed % 2 ? undefined : Math.PI / 3 };
      const faults = [];
      const inspect = ({ dx, dy, ground }, { speed, frame, isWalking }) => {
        const fault = (what) =>
          faults.push(`${what}: seed ${seed}, frame ${frame}, at ${player.x}, ${player.y}, speed ${speed}`);
        const { x, width } = bounds(player);
        if (world.query(player).length > 0 || x < -1e-6 || x + width > end + 1e-6) fault('in a wall');
        if (!isWalking) return;
        if (!ground) fault('in the air');
        if (speed === 0 && (dx !== 0 || Math.abs(dy) > 1e-9)) fault('not still');
        if (Math.abs(dx - speed) > 1e-3 && x > 1e-6 && x + width < end - 1e-6) fault(`slowed to ${dx}`);
      };
      play(rand, 500, (speed, fall) => world.move(player, speed, fall, gait), inspect);
      expect(faults.slice(0, 3)).toEqual([]);
    }
  });

  test.each(Object.keys(WALKERS))('among moving platforms, a %s overlaps only one that crushes it', (kind) => {
    let [carried, pushed] = [0, 0];
    for (const seed of SEEDS) {
      const rand = random(seed);
      const { world, end } = courseOf(rand, groundOf);
      const platforms = [0, 1, 2, 3].map((i) => ({
        body: world.add(rect(-25, -4, 50, 8), { x: 70 + 70 * i, y: FLOOR - 100, isStatic: true }),
        path: [rand(0, 1.5), rand(0, 1.5), i === 3 ? 0.02 : 0, rand(20, 40)],
      }));
      const player = world.add(WALKERS[kind], { x: 70, y: FLOOR - 190 });
      const faults = [];
      let [time, crushers] = [0, new Set()];
      const move = (speed, fall) => {
        time++;
        for (const {
          body,
          path: [dx, dy, rotation, period],
        } of platforms) {
          const swing = Math.cos(time / period);
          const result = world.push(body, dx * swing, dy * swing, { rotation });
          carried += result.carried.length;
          pushed += result.pushed.length;
          if (result.crushed.includes(player)) crushers.add(body);
        }
        return world.move(player, speed / 2, fall, { stepHeight: 4, snap: 4 });
      };
      play(rand, 300, move, (_, { frame }) => {
        const inside = world.query(player);
        if (inside.some((body) => !crushers.has(body)) || player.x < 0 || player.x > end || player.y > FLOOR)
          faults.push(`seed ${seed}, frame ${frame}, in ${inside.map(({ index }) => index)}`);
        crushers = new Set(inside.filter((body) => crushers.has(body)));
      });
      expect(faults.slice(0, 3)).toEqual([]);
    }
    expect(Math.min(carried, pushed)).toBeGreaterThan(0);
  });
});
