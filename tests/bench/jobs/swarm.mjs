import * as Plot from '@observablehq/plot';
import { AccurateBeeswarm } from 'accurate-beeswarm-plot';
import * as d3 from 'd3-force';
import { geoAlbersUsa } from 'd3';
import { Mask, beeswarm, bounds, fitHull, polygon, rect, segment } from 'hitmask';
import { forceCollide } from 'hitmask/d3';
import { dodgeY } from 'hitmask/plot';
import us from '../../../node_modules/vega-datasets/data/us-10m.json' with { type: 'json' };
import { random } from '../../support/random.mjs';
import { dodgeOffsets, meanOffset, overlapCount } from '../../support/swarms.js';
import { compareCalls, compareSizes } from '../lib/compare.mjs';
import { gaussian } from '../lib/gaussian.mjs';

/** Normal values on an axis of 1000 px. Tied ones are rounded to 10 px; varied radii are 0.5 to 1.5 times the radius. */
function dots(seed, count, { isTied = false, isVaried = false, radius = count <= 1e4 ? 1.5 : 0.5 } = {}) {
  const rand = random(seed);
  const values = Float64Array.from({ length: count }, () => Math.min(1000, Math.max(0, 500 + 125 * gaussian(rand))));
  const radii = values.map(() => (isVaried ? radius * rand(0.5, 1.5) : radius));
  return {
    values: isTied ? values.map((value) => 10 * Math.round(value / 10)) : values,
    radii,
    radius: isVaried ? radii : radius,
  };
}

const ours = ({ values, radius }, options) => beeswarm(values, { radius, ...options }).y;
const largestFirst = ({ radii }) => Array.from(radii.keys()).sort((i, j) => radii[j] - radii[i]);
const dodged = (transform) => (job) =>
  dodgeOffsets(transform, job.values, job.radii, largestFirst(job), { anchor: 'middle', padding: 0 });
const plot = dodged(Plot.dodgeY);

function accurate({ values, radius }) {
  const placed = new AccurateBeeswarm(Array.from(values), radius, (value) => value).calculateYPositions();
  return placed.map(({ y }) => y);
}

/** The peers take up to seconds a call. */
const row = (peer, mine, theirs, targets) => compareCalls(peer, mine, theirs, { rounds: 3, ...targets });

function checkFree(job, offsets) {
  if (overlapCount(job.values, offsets, job.radii) > 0) throw new Error('dots overlap');
}

const beside = (name, peer, kind, targets) => (seed) => {
  const job = dots(seed, 1e4, kind);
  checkFree(job, ours(job));
  const [own, other] = [meanOffset(ours(job)), meanOffset(peer(job))];
  return [
    row(
      name,
      () => ours(job),
      () => peer(job),
      targets,
    ),
    // The order in which ties are broken is worth about 2%.
    { peer: 'its mean offset', cost: `${own.toFixed(1)} px`, ratio: other / own, must: 0.97 },
  ];
};

function crowd(seed) {
  const [small, large] = [1e4, 1e5].map((count) => dots(seed, count, { isVaried: true }));
  checkFree(large, ours(large));
  return [
    row(
      'Plot, 10,000',
      () => ours(large),
      () => plot(small),
      { must: 5, goal: 10 },
    ),
  ];
}

const dodge = (kind, targets) => (seed) => {
  const job = dots(seed, 1e4, kind);
  const expected = plot(job);
  if (dodged(dodgeY)(job).some((y, i) => !(Math.abs(y - expected[i]) < 1e-3))) throw new Error("not Plot's positions");
  return [
    row(
      'Plot',
      () => dodged(dodgeY)(job),
      () => plot(job),
      targets,
    ),
  ];
};

const collide = (isPinned, targets) => (seed) => {
  const { values, radii } = dots(seed, 1e4, { isVaried: true });
  const runs = [forceCollide, d3.forceCollide].map((make) => {
    const nodes = Array.from(values, (x, i) => ({
      x,
      fx: isPinned ? x : null,
      y: (((i * 0.618034) % 1) - 0.5) * 80 * radii[i],
    }));
    const force = make((_, i) => radii[i]);
    d3.forceSimulation(nodes).stop().force('collide', force);
    return { nodes, force };
  });
  const rest = (k) => runs[k].nodes.forEach((node) => (node.vx = node.vy = 0));
  const [mine, theirs] = runs.map(
    ({ force }) =>
      () =>
        force(1),
  );
  return [compareCalls('d3-force', mine, theirs, { before: rest, ...targets })];
};

const icons = (paint) => (seed) => {
  const shape = Mask.render(24, 24, paint);
  const job = dots(seed, 5000, { radius: 12 });
  return [
    row(
      'Plot, as dots',
      () => ours(job, { shape }),
      () => plot(job),
      { goal: 1 },
    ),
  ];
};

function paintCar(ctx) {
  for (const part of [
    [0, 4, 24, 4],
    [6, 0, 11, 4],
    [3, 8, 4, 2],
    [17, 8, 4, 2],
  ])
    ctx.fillRect(...part);
}

function paintCrab(ctx) {
  Object.assign(ctx, { font: '20px "Noto Color Emoji"' }).fillText('🦀', 0, 19);
}

/** Quadratic time would be a hundredfold. */
const growth = (rowOf, options) => (seed) => {
  const [small, large] = [1e4, 1e5].map((count) => {
    const rand = random(seed);
    const rows = Array.from({ length: count }, (_, i) => rowOf(rand, i, count));
    return { values: rows.map(([value]) => value), radius: rows.map(([, radius]) => radius) };
  });
  return [compareSizes((job) => ours(job, options), { small, large, name: '10,000', allowed: 30 })];
};

const HARD = {
  'one value': () => [5, 2],
  'one value, varied radii': (rand) => [5, rand(1, 3)],
  'nearly one value': (rand) => [rand(0, 0.01), 2],
  'ten giants': (rand, i, count) => [rand(0, count / 50), i % (count / 10) === 7 ? 200 : 1],
};

const normal = (rand) => 150 * gaussian(rand);
const column = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** For each cliff, the smaller number of rows, and how to make the values and options for any number. */
const CLIFFS = {
  'log-normal radii': [
    5000,
    (rand, n) => [column(n, () => normal(rand)), { radius: column(n, () => Math.exp(gaussian(rand))) }],
  ],
  'five ratings, varied radii': [
    5000,
    (rand, n) => [column(n, () => 100 * Math.floor(rand(0, 5))), { radius: column(n, () => rand(1, 6)) }],
  ],
  'with previous': [
    5000,
    (rand, n) => {
      const values = column(n, () => normal(rand));
      return [values.map((value) => value + gaussian(rand)), { previous: beeswarm(values).y }];
    },
  ],
  'a column of labels': [
    300,
    (rand, n) => [column(n, () => 0), { shape: column(n, () => rect(0, 0, rand(20, 80), rand(8, 12))) }],
  ],
  'ticks that shrink': [
    1000,
    (rand, n) => [
      column(n, () => normal(rand)),
      { shape: segment(0, 0, 0, 10), padding: 1, band: n / 50, overflow: 'shrink' },
    ],
  ],
};

/** Ten times the rows may take 30 times as long. Quadratic time would be a hundredfold. */
const cliff =
  ([count, make]) =>
  (seed) => {
    const [small, large] = [count, 10 * count].map((n) => make(random(seed), n));
    return [compareSizes((job) => beeswarm(...job), { small, large, name: `${count}`, allowed: 30 })];
  };

function giant(seed) {
  const rand = random(seed);
  const values = column(30_000, () => normal(rand));
  const [small, large] = [3, 300].map((size) => ({ values, radius: values.map((_, i) => (i === 7 ? size : 3)) }));
  return [compareSizes(ours, { small, large, name: 'no giant', allowed: 2 })];
}

/** The outlines of the states, on a map 960 px wide. */
function stateOutlines() {
  const { scale, translate } = us.transform;
  const project = geoAlbersUsa();
  const arcs = us.arcs.map((steps) => {
    let [x, y] = translate;
    return steps.map(([dx, dy]) => project([(x += dx * scale[0]), (y += dy * scale[1])]));
  });
  const ringOf = (ring) => ring.flatMap((i) => (i < 0 ? arcs[~i].toReversed() : arcs[i]).slice(1)).filter(Boolean);
  return us.objects.states.geometries
    .map(({ type, arcs: rings }) => (type === 'Polygon' ? rings : rings.flat()).map(ringOf))
    .map((rings) => rings.filter((ring) => ring.length > 2))
    .filter((rings) => rings.length > 0)
    .map((rings) => polygon(rings));
}

/** Fifty ticks in which the states start on the map, and are drawn to its middle. */
function states() {
  const large = stateOutlines();
  const run = (shapes) => {
    const nodes = shapes.map((shape) => {
      const { x, y, width, height } = bounds(shape);
      return { x: x + width / 2, y: y + height / 2, shape };
    });
    d3.forceSimulation(nodes)
      .stop()
      .force('x', d3.forceX(480).strength(0.03))
      .force('y', d3.forceY(250).strength(0.03))
      .force(
        'collide',
        forceCollide().shape((node) => node.shape),
      )
      .tick(50);
  };
  const small = large.map((shape) => fitHull(shape));
  return [compareSizes(run, { small, large, name: 'their hulls', allowed: 15 })];
}

export const jobs = {
  'Swarm of 10,000': beside('accurate-beeswarm', accurate, {}, { must: 22, goal: 40 }),
  'Swarm of 10,000, tied': beside('accurate-beeswarm', accurate, { isTied: true }, { must: 35, goal: 55 }),
  'Swarm of 10,000, varied radii': beside('Plot', plot, { isVaried: true }, { must: 100, goal: 200 }),
  'Swarm of 100,000, varied radii': crowd,
  'Swarm by dodgeY, varied radii': dodge({ isVaried: true }, { must: 25, goal: 50 }),
  'Swarm by dodgeY, tied': dodge({ isTied: true }, { must: 10, goal: 40 }),
  'Swarm by forceCollide, one tick': collide(false, { must: 20, goal: 30 }),
  'Swarm by forceCollide, values pinned': collide(true),
  'Swarm by forceCollide, 51 states': states,
  'Swarm of 5,000 cars': icons(paintCar),
  'Swarm of 5,000 emoji': icons(paintCrab),
  'Swarm of 30,000 and a giant': giant,
  ...Object.fromEntries(Object.entries(CLIFFS).map(([name, job]) => [`Swarm, ${name}`, cliff(job)])),
  ...Object.fromEntries(
    Object.entries(HARD).flatMap(([name, rowOf]) =>
      ['compact', 'swarm'].map((method) => [`Swarm, ${method}, ${name}`, growth(rowOf, { method })]),
    ),
  ),
};
