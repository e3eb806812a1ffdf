// A search must cost by what is near it: each job runs at a usual size, and at ten times that.
import * as flat from 'hitmask';
import * as space from 'hitmask/3d';
import { random } from '../../support/random.mjs';
import { compareSizes } from '../lib/compare.mjs';

const [LINEAR, FLAT] = [30, 4];
const QUERIES = 1000;
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const repeat = (query) => () => {
  for (let i = 0; i < QUERIES; i++) query(i);
};

/** `prepare(count, rand)` returns the work to time. The larger outgrows the caches, which a busy machine shares. */
const growth = (count, allowed, prepare) => (seed) => {
  const [small, large] = [count, 10 * count].map((size) => prepare(size, random(seed)));
  return [compareSizes((work) => work(), { small, large, name: count.toLocaleString('en'), allowed, rounds: 5 })];
};

/** Bars of any length up to 1,000, in 1,000 px. Each is a row, unless `isColumn(i)`. */
const bars = (count, rand, isColumn) =>
  times(count, (i) => {
    const [at, thickness, length] = [(1000 * i) / count, 500 / count, rand(10, 1000)];
    return isColumn(i)
      ? { x: at, y: 0, width: thickness, height: length }
      : { x: 0, y: at, width: length, height: thickness };
  });

const quadtreeOfBars = (strategy, isColumn) => (count, rand) => {
  const tree = new flat.Quadtree({ strategy });
  bars(count, rand, isColumn).forEach((box, i) => tree.insert(i, box));
  return repeat(() => tree.query({ x: rand(0, 1000), y: rand(0, 1000), width: 0, height: 0 }));
};

function quadtreePairsOfRows(count, rand) {
  const tree = new flat.Quadtree();
  bars(count, rand, () => false).forEach((box, i) => tree.insert(i, box));
  return () => tree.pairs();
}

function quadtreeUpdates(count, rand) {
  const [tree, side] = [new flat.Quadtree(), 16 * Math.sqrt(count)];
  const box = () => ({ x: rand(0, side), y: rand(0, side), width: 8, height: 8 });
  times(count, (i) => tree.insert(i, box()));
  return repeat(() => {
    tree.update(Math.floor(rand(0, count)), box());
    tree.query(box());
  });
}

const ball = space.sphere([0, 0, 0], 1);
/** Makes points in a cube with room for that many balls. */
const scatter = (count, rand) => () => times(3, () => rand(0, 4 * Math.cbrt(count)));

function ballsOnOneSpot(count) {
  const world = new space.World();
  const filters = [
    { category: 2, collidesWith: 1 },
    { category: 4, collidesWith: 2 },
  ];
  const bodies = times(count, (i) => world.add(ball, filters[i % 2]));
  return () => {
    for (const body of bodies) body.position.x += 0.01;
    world.detect();
  };
}

function raysAtBars(count, rand) {
  const world = new space.World();
  for (const { x, y, width, height } of bars(count, rand, (i) => i % 2))
    world.add(space.box([x, y, 0], [x + width, y + height, 1]));
  return repeat(() => world.raycast({ origin: [rand(0, 1000), rand(0, 1000), 5], direction: [0, 0, -1] }));
}

function filteredQueries(count, rand) {
  const [world, point] = [new space.World(), scatter(count, rand)];
  times(count, (i) => world.add(ball, { position: point(), category: i < 3 ? 2 : 1 }));
  const everywhere = space.sphere([0, 0, 0], 1000);
  return repeat(() => world.query(everywhere, { collidesWith: 2 }));
}

function teleports(count, rand) {
  const [world, point] = [new space.World(), scatter(count, rand)];
  const bodies = times(count, () => world.add(ball, { position: point() }));
  return repeat(() => {
    bodies[Math.floor(rand(0, count))].position = point();
    world.query({ shape: ball, position: point() });
  });
}

const DIMENSIONS = {
  '2D': (count, rand) => {
    const side = 4 * Math.sqrt(count);
    return { api: flat, dot: flat.circle(0, 0, 1), pose: () => ({ x: rand(0, side), y: rand(0, side) }) };
  },
  '3D': (count, rand) => ({ api: space, dot: ball, pose: () => ({ position: scatter(count, rand)() }) }),
};

/** Queries a compound, or its hierarchy, after all its joints have moved far. */
const shuffledJoints = (dimension, usesHierarchy) => (count, rand) => {
  const { api, dot, pose } = DIMENSIONS[dimension](count, rand);
  const shape = api.compound(times(count, () => ({ shape: dot, ...pose() })));
  const [query, target] = usesHierarchy ? [api.refine, api.fitHierarchy(shape)] : [api.overlaps, shape];
  query(target, dot);
  times(count, (i) => shape.setPose(i, pose()));
  const probes = times(QUERIES, () => ({ shape: dot, ...pose() }));
  return repeat((i) => query(target, probes[i]));
};

export const jobs = {
  ...Object.fromEntries(
    ['upper', 'multi', 'loose'].flatMap((strategy) => [
      [
        `Search: Quadtree '${strategy}', 20,000 rows`,
        growth(
          2000,
          FLAT,
          quadtreeOfBars(strategy, () => false),
        ),
      ],
      [
        `Search: Quadtree '${strategy}', rows and columns`,
        growth(
          2000,
          FLAT,
          quadtreeOfBars(strategy, (i) => i % 2),
        ),
      ],
    ]),
  ),
  'Search: Quadtree, pairs of 20,000 rows': growth(2000, LINEAR, quadtreePairsOfRows),
  'Search: Quadtree, an update and a query': growth(2000, FLAT, quadtreeUpdates),
  'Search: 3D World, 10,000 on one spot': growth(1000, LINEAR, ballsOnOneSpot),
  'Search: 3D World, rows and columns': growth(2000, FLAT, raysAtBars),
  'Search: 3D World, 3 of 20,000 match': growth(2000, FLAT, filteredQueries),
  'Search: 3D World, a move and a query': growth(2000, FLAT, teleports),
  ...Object.fromEntries(
    Object.keys(DIMENSIONS).flatMap((dimension) => [
      [`Search: ${dimension} compound, joints moved far`, growth(500, FLAT, shuffledJoints(dimension, false))],
      [`Search: ${dimension} hierarchy, joints moved far`, growth(500, FLAT, shuffledJoints(dimension, true))],
    ]),
  ),
};
