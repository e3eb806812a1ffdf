// What games do with a world in each frame, and scenes whose cost must not grow faster than they do.
import { Mask, World, circle, compound, overlaps, polygon, rect } from 'hitmask';
import { random } from '../../support/random.mjs';
import { bytesAllocated } from '../lib/allocation.mjs';
import { compareCalls, compareSizes } from '../lib/compare.mjs';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const DOT = circle(0, 0, 3);
const BULLET = { category: 2, collidesWith: 1 };

/** Returns a frame that fires 100 bullets, drops the oldest beyond 5,000, moves everything and counts the hits. */
function shooter(ships, { fire, drop, countHits }) {
  const bullets = [];
  let fired = 0;
  return () => {
    for (let i = 0; i < 100; i++, fired++)
      bullets.push({ at: fire(), dx: 9 * Math.cos(2.4 * fired), dy: 9 * Math.sin(2.4 * fired) });
    if (bullets.length > 5000) for (const { at } of bullets.splice(0, 100)) drop(at);
    for (const { at, dx, dy } of bullets) {
      at.x += dx;
      at.y += dy;
    }
    for (const ship of ships) ship.rotation += 0.02;
    return countHits(bullets);
  };
}

function flyingBullets(seed) {
  const rand = random(seed);
  const sprite = new Mask(48, 48);
  sprite.draw(
    polygon([
      [24, 0],
      [48, 48],
      [24, 34],
      [0, 48],
    ]),
  );
  const poses = times(50, () => ({ x: rand(0, 1200), y: rand(0, 900), rotation: 0, pivotX: 24, pivotY: 24 }));
  const world = new World();
  const ours = shooter(
    poses.map((pose) => world.add(sprite, { ...pose, collidesWith: 2 })),
    {
      fire: () => world.add(DOT, { x: 600, y: 450, category: 2, collidesWith: 1 }),
      drop: (body) => world.remove(body),
      countHits: () => world.detect().length,
    },
  );
  const ships = poses.map((pose) => ({ shape: sprite, ...pose }));
  const theirs = shooter(ships, {
    fire: () => ({ shape: DOT, x: 600, y: 450 }),
    drop() {},
    countHits(bullets) {
      let hits = 0;
      for (const ship of ships) {
        for (const { at } of bullets)
          if (Math.abs(at.x - ship.x) < 37 && Math.abs(at.y - ship.y) < 37 && overlaps(ship, at)) hits++;
      }
      return hits;
    },
  });
  for (let frame = 0; frame < 80; frame++)
    if (ours() !== theirs()) throw new Error(`The hits differ in frame ${frame}`);
  return [compareCalls('a double loop', ours, theirs, { must: 3, goal: 6 })];
}

function turnoverGarbage(seed) {
  const rand = random(seed);
  const world = new World();
  const add = () => world.add(DOT, { x: rand(0, 2000), y: rand(0, 2000), category: 2, collidesWith: 3 });
  const bodies = times(5000, add);
  let oldest = 0;
  const frame = () => {
    for (let i = 0; i < 300; i++, oldest = (oldest + 1) % bodies.length) {
      world.remove(bodies[oldest]);
      bodies[oldest] = add();
    }
    for (const body of bodies) body.x += 0.5;
    world.detect();
    return 0;
  };
  times(300, frame);
  const bytes = bytesAllocated(frame);
  return [{ peer: '100 kB', cost: `${Math.round(bytes / 1000)} kB`, ratio: 1e5 / Math.max(bytes, 1), must: 1 }];
}

/** A job on `count` bodies and on ten times as many. prepare(count, rand) returns what is timed. */
const growth = (count, allowed, prepare) => (seed) => {
  const [small, large] = [count, 10 * count].map((size) => prepare(size, random(seed)));
  return [compareSizes((run) => run(), { small, large, name: count.toLocaleString('en'), allowed })];
};

function worldOf(count, bodyAt, options) {
  const world = new World(options);
  for (let i = 0; i < count; i++) world.add(...bodyAt(i));
  return world;
}

const crowd = (optionsAt, broadPhase) =>
  growth(1000, 30, (count) => {
    const world = worldOf(count, (i) => [DOT, optionsAt(i)], { broadPhase });
    return () => {
      for (const body of world) body.x += 0.01;
      world.detect();
    };
  });

/** Each body has a shape of its own. makeShape() returns that, and a function that edits it. */
const edits = (makeShape) =>
  growth(1000, 4, (count, rand) => {
    const made = times(count, () => makeShape(rand));
    const world = worldOf(count, (i) => [made[i].shape, { x: 20 * (i % 100), y: 20 * Math.floor(i / 100) }]);
    return () => times(1000, (i) => (made[i].edit(), world.pick(rand(0, 2000), rand(0, 200))));
  });

function editedMask(rand) {
  const shape = new Mask(16, 16);
  shape.invert();
  return { shape, edit: () => shape.set(3, 3, rand() < 0.5) };
}

function movedJoint(rand) {
  const shape = compound([DOT, editedMask(rand).shape]);
  return { shape, edit: () => shape.setPose(0, { x: rand(0, 16) }) };
}

export const jobs = {
  'Game, 5,000 bullets that come and go': flyingBullets,
  'Game, garbage of 300 adds and removes': turnoverGarbage,
  'Game, a pool of bullets on one spot': crowd(() => BULLET),
  'Game, a pool on one spot, in a quadtree': crowd(() => BULLET, 'quadtree-loose'),
  'Game, 32 teams, each on its own spot': crowd((i) => ({
    x: 99 * (i % 32),
    category: 1 << i,
    collidesWith: ~(1 << i),
  })),
  'Game, a filter each, on one spot': crowd((i) => ({ category: i + 1, collidesWith: (i + 1) << 16 })),
  'Game, a pick after each edit of a mask': edits(editedMask),
  'Game, a pick after each move of a joint': edits(movedJoint),
  'Game, picks among long rows': growth(2000, 4, (count, rand) => {
    const world = worldOf(count, (i) => [rect(0, (1000 * i) / count, 1000, 500 / count)]);
    return () => times(2000, () => world.pick(rand(0, 1000), rand(0, 1000)));
  }),
  'Game, nearest of three that match': growth(2000, 4, (count, rand) => {
    const anywhere = () => rand(0, 16 * Math.sqrt(count));
    const world = worldOf(count, (i) => [DOT, { x: anywhere(), y: anywhere(), category: i < 3 ? 2 : 1 }]);
    return () => times(1000, () => world.nearest(anywhere(), anywhere(), { collidesWith: 2 }));
  }),
};
