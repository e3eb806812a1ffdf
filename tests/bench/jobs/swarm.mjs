import * as Plot from '@observablehq/plot';
import { AccurateBeeswarm } from 'accurate-beeswarm-plot';
import * as d3 from 'd3-force';
import { Mask, beeswarm } from 'hitmask';
import { forceCollide } from 'hitmask/d3';
import { dodgeY } from 'hitmask/plot';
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
      { must: 1.5, goal: 8 },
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

export const jobs = {
  'Swarm of 10,000': beside('accurate-beeswarm', accurate, {}, { must: 8, goal: 25 }),
  'Swarm of 10,000, tied': beside('accurate-beeswarm', accurate, { isTied: true }, { must: 8, goal: 25 }),
  'Swarm of 10,000, varied radii': beside('Plot', plot, { isVaried: true }, { must: 40, goal: 150 }),
  'Swarm of 100,000, varied radii': crowd,
  'Swarm by dodgeY, varied radii': dodge({ isVaried: true }, { must: 10, goal: 40 }),
  'Swarm by dodgeY, tied': dodge({ isTied: true }, { must: 10, goal: 40 }),
  'Swarm by forceCollide, one tick': collide(false, { must: 10, goal: 30 }),
  'Swarm by forceCollide, values pinned': collide(true),
  'Swarm of 5,000 cars': icons(paintCar),
  'Swarm of 5,000 emoji': icons(paintCrab),
  ...Object.fromEntries(
    Object.entries(HARD).flatMap(([name, rowOf]) =>
      ['compact', 'swarm'].map((method) => [`Swarm, ${method}, ${name}`, growth(rowOf, { method })]),
    ),
  ),
};
