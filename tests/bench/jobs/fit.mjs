import { packEnclose } from 'd3-hierarchy';
import { polygonHull } from 'd3-polygon';
import {
  Mask,
  capsule,
  compound,
  fitCapsule,
  fitCircle,
  fitConvexParts,
  fitHierarchy,
  fitHull,
  fitOrientedRect,
  overlaps,
  refine,
} from 'hitmask';
import { random } from '../../support/random.mjs';
import { compareCalls, compareSizes } from '../lib/compare.mjs';
import { race } from '../lib/race.mjs';
import { spriteMasks, spritePairs, turning } from '../lib/sprites.mjs';

const onCircle = (angle) => [500 + 500 * Math.cos(angle), 500 + 500 * Math.sin(angle)];

const CLOUDS = {
  random: (rand) => [rand(0, 1000), rand(0, 1000)],
  // On a parabola, so that no point can be culled.
  sorted: (_, share) => [1000 * share, 1000 * share * share],
  cocircular: (rand) => onCircle(rand(0, 2 * Math.PI)),
};

function cloud(kind, count, seed) {
  const rand = random(seed);
  return Array.from({ length: count }, (_, i) => CLOUDS[kind](rand, i / count));
}

/** The time for each of `count` items, with no peer. */
const alone = (run, count, note) => ({ peer: '', ms: race({ run }, { rounds: 3 }).run.ms / count, note });

function hullBesideD3(seed) {
  const points = cloud('random', 1e5, seed);
  const [ours, theirs] = [() => fitHull(points).rings[0], () => polygonHull(points)];
  const listed = (corners) => corners.map(String).sort().join(' ');
  if (listed(ours()) !== listed(theirs())) throw new Error("not d3-polygon's hull");
  return [compareCalls('d3-polygon', ours, theirs, { must: 5 })];
}

function circleBesideD3(seed) {
  const points = cloud('random', 1e5, seed).map(([x, y]) => ({ x, y, r: 0 }));
  const [ours, theirs] = [() => fitCircle(points), () => packEnclose(points)];
  const [own, other] = [ours(), theirs()];
  if (!(Math.hypot(own.x - other.x, own.y - other.y, own.radius - other.r) < 1e-6))
    throw new Error("not d3-hierarchy's circle");
  return [compareCalls('d3-hierarchy', ours, theirs, { must: 2 })];
}

/** O(n log n) time would be twelvefold, and quadratic time a hundredfold. */
const pointGrowth = (fit, kind) => (seed) => {
  const [small, large] = [1e5, 1e6].map((count) => Float64Array.from(cloud(kind, count, seed).flat()));
  return [compareSizes(fit, { small, large, name: '100,000', allowed: 30 })];
};

function ringMask(side) {
  return Mask.render(side, side, (ctx) => {
    ctx.lineWidth = side / 5;
    ctx.ellipse(side / 2, side / 2, 0.38 * side, 0.25 * side, 0.5, 0, 2 * Math.PI);
    ctx.stroke();
  });
}

/** There are 16 times the rows, and 256 times the pixels. The edit keeps a remembered hull from being timed. */
const maskGrowth = (fit) => () => {
  const fitAfterEdit = (mask) => {
    mask.set(mask.width / 2, mask.height / 2, !mask.get(mask.width / 2, mask.height / 2));
    fit(mask);
  };
  return [compareSizes(fitAfterEdit, { small: ringMask(256), large: ringMask(4096), name: '256 px', allowed: 64 })];
};

const perSprite = (fit, settings) => () => {
  const masks = spriteMasks(64);
  return settings.map((options) =>
    alone(
      () => masks.forEach((mask) => fit(mask, options).dispose()),
      masks.length,
      Object.entries(options)[0].join(': '),
    ),
  );
};

function refining(seed) {
  const trees = spriteMasks(64).map((mask) => fitHierarchy(mask));
  const pairs = spritePairs(64, seed).map((pair) => [trees[pair.a], turning(trees[pair.b], pair, 32)]);
  return [8, 64, Infinity].map((maxTests) => {
    const run = () => pairs.map(([a, b]) => refine(a, b, { maxTests }).result);
    const results = run();
    if (results.some((result, i) => result !== 'maybe' && (result === 'hit') !== overlaps(...pairs[i])))
      throw new Error('refine disagrees with overlaps');
    const unsettled = results.filter((result) => result === 'maybe').length / pairs.length;
    return alone(run, pairs.length, `maxTests: ${maxTests}, ${Math.round(100 * unsettled)}% 'maybe'`);
  });
}

/** A hierarchy catches up with its joints when it is next used, so each move is followed by the cheapest use. */
function refitting(seed) {
  const rand = random(seed);
  const limb = capsule(0, 0, 20, 0, 3);
  const joints = Array.from({ length: 1000 }, () => ({ x: rand(0, 1000), y: rand(0, 1000) }));
  const [kept, rebuilt] = [0, 1].map(() => compound(joints.map((joint) => ({ shape: limb, ...joint }))));
  const tree = fitHierarchy(kept);
  const farAway = { shape: limb, x: -500 };
  const moveEach = (body, count, use) => () => {
    for (let move = 0; move < count; move++) {
      const i = Math.floor(rand(0, joints.length));
      body.setPose(i, { ...joints[i], rotation: rand(0, 2 * Math.PI) });
      use();
    }
  };
  const useNewTree = () => {
    const fresh = fitHierarchy(rebuilt);
    refine(fresh, farAway);
    fresh.dispose();
  };
  const moves = 20;
  const found = compareCalls(
    'building it anew',
    moveEach(kept, moves, () => refine(tree, farAway)),
    moveEach(rebuilt, moves, useNewTree),
  );
  return [{ ...found, ms: found.ms / moves }];
}

const GROWING = { fitHull, fitCircle, fitOrientedRect, fitCapsule };

export const jobs = {
  'fitHull, 100,000 points': hullBesideD3,
  'fitCircle, 100,000 points': circleBesideD3,
  ...Object.fromEntries(
    Object.entries(GROWING).flatMap(([name, fit]) => [
      ...Object.keys(CLOUDS).map((kind) => [`${name}, 1,000,000 ${kind}`, pointGrowth(fit, kind)]),
      [`${name}, 4096 px mask`, maskGrowth(fit)],
    ]),
  ),
  'fitHierarchy, 64 px sprite': perSprite(
    fitHierarchy,
    ['rect', 'oriented-rect', 'circle', 'best'].map((bounds) => ({ bounds })),
  ),
  'fitConvexParts, 64 px sprite': perSprite(fitConvexParts, [{ maxParts: 3 }, { maxParts: 8 }]),
  'fitHierarchy, refine on 64 px sprites': refining,
  'fitHierarchy, refit of 1 joint in 1,000': refitting,
};
