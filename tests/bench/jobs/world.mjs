// A frame is: set the poses, list the exact pairs. The memory of a body is in memory.mjs.
import Flatbush from 'flatbush';
import { contact, distance, ellipse, overlaps, polygon } from 'hitmask';
import { random } from '../../support/random.mjs';
import { bytesAllocated } from '../lib/allocation.mjs';
import { checkSamePairs, compareChoices, compareFrames, raceFrames, worldEntrant } from '../lib/frames.mjs';
import { makeScene, rearranged } from '../lib/scene.mjs';
import { spriteMasks } from '../lib/sprites.mjs';
import { grid } from '../peers/grid.mjs';
import { check2d, flatbushAndSat, rapier } from '../peers/world.mjs';

const [RAPIER, GRID, FLATBUSH] = ['Rapier SIMD', 'JS grid', 'flatbush + sat'];
const PEERS = { [RAPIER]: rapier, [GRID]: grid, [FLATBUSH]: flatbushAndSat, check2d };
const BROAD_PHASES = ['auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose', 'none'];
const BOUNDS = ['auto', 'circle', 'rect', 'oriented-rect', 'capsule', 'dop'];
const COUNT = 10_000;

const whole = (number) => Math.round(number).toLocaleString('en');

/** The peers count touching as overlapping, and Rapier rounds to float32, so pairs this near to touching may differ. */
function isTouchingFor(peer, { world, scene }, i, j) {
  const [a, b] = [world.body(i), world.body(j)];
  return (contact(a, b)?.depth ?? distance(a, b)) < scene.width * (peer === RAPIER ? 2 ** -21 : 2 ** -48);
}

const besidePeers = (kind, targets, options) => async (seed) => {
  const entrants = { ours: worldEntrant(makeScene({ seed, ...kind }), options) };
  for (const [peer, start] of Object.entries(PEERS)) {
    const scene = makeScene({ seed, ...kind });
    entrants[peer] = { scene, frame: await start(scene) };
  }
  checkSamePairs(entrants, (peer, i, j) => isTouchingFor(peer, entrants.ours, i, j));
  return compareFrames(entrants, targets);
};

/** No peer turns masks, so this is what a user would write without a world. */
function flatbushAndOverlaps({ count, x, y, rotation }, shapes, pivot) {
  const reach = Math.hypot(pivot.pivotX, pivot.pivotY);
  const placed = shapes.map((shape) => ({ shape, x: 0.5, y: 0.5, rotation: 0.5, ...pivot }));
  return (emit) => {
    const index = new Flatbush(count, 8);
    for (let i = 0; i < count; i++) {
      placed[i].x = x[i];
      placed[i].y = y[i];
      placed[i].rotation = rotation[i];
      index.add(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach);
    }
    index.finish();
    for (let i = 0; i < count; i++) {
      for (const j of index.search(x[i] - reach, y[i] - reach, x[i] + reach, y[i] + reach)) {
        if (j > i && overlaps(placed[i], placed[j])) emit(i, j);
      }
    }
  };
}

function turningSprites(seed) {
  const masks = spriteMasks(32);
  const shapes = Array.from({ length: COUNT }, (_, i) => masks[i % masks.length]);
  const pivot = { pivotX: 16, pivotY: 16 };
  const [ours, scene] = [0, 1].map(() => makeScene({ seed, count: COUNT, areaPerBody: 3000 }));
  const entrants = {
    ours: worldEntrant(ours, { shapes, pivot }),
    'flatbush + overlaps': { scene, frame: flatbushAndOverlaps(scene, shapes, pivot) },
  };
  checkSamePairs(entrants);
  return compareFrames(entrants);
}

const tenfold = (count) => (seed) => {
  const [large, small] = [10 * count, count].map((bodies) => worldEntrant(makeScene({ seed, count: bodies })));
  const times = raceFrames({ large, small });
  const note = `${(1 / times.small.ratio).toFixed(1)} times as long`;
  return [{ peer: '13x a tenth of them', ms: times.large.ms, ratio: 13 * times.small.ratio, must: 1, note }];
};

/** The lists of indices are the caller's, and grow with the pairs, so they are not counted. */
const allocation = (options) => (seed) => {
  const entrant = worldEntrant(makeScene({ seed, count: COUNT }), options);
  const junk = new Array(COUNT);
  const control = bytesAllocated(() => {
    for (let i = 0; i < COUNT; i++) junk[i] = { i };
    return 0;
  });
  if (control < 8 * COUNT) throw new Error('performance.memory did not show an object for each body');
  raceFrames({ entrant });
  const ignore = () => {};
  const bytes = bytesAllocated(() => {
    entrant.scene.step();
    const { indices, entered, exited } = entrant.frame(ignore);
    return indices.byteLength + entered.indices.byteLength + exited.indices.byteLength;
  });
  return [{ peer: '1 B/body', cost: `${whole(bytes)} B`, ratio: COUNT / Math.max(bytes, 1), must: 1 }];
};

const plain = (seed) => makeScene({ seed, count: COUNT });
/** As long as gives about as many pairs as the plain scene. */
const line = (seed) => makeScene({ seed, count: COUNT, width: 27 * COUNT, height: 0 });
const diagonal = (seed) => rearranged(line(seed), (x) => [x * Math.SQRT1_2, x * Math.SQRT1_2]);
const outlier = (seed) => rearranged(plain(seed), (x, y, i) => (i === 0 ? [x + 1e14, y + 1e14] : [x, y]));

/** Sixteen crowds, each as dense as the plain scene. */
function farCrowds(seed) {
  const scene = makeScene({ seed, count: COUNT, width: plain(seed).width / 4 });
  return rearranged(scene, (x, y, i) => [x + 1e9 * (i & 3), y + 1e9 * ((i >> 2) & 3)]);
}

const awkward = (make) => (seed) => {
  const ours = worldEntrant(make(seed));
  checkSamePairs({ ours, none: worldEntrant(make(seed), { broadPhase: 'none' }) });
  const [row] = compareFrames({ ours, 'own, plain scene': worldEntrant(plain(seed)) });
  return [{ ...row, note: `${(1 / row.ratio).toFixed(2)} times as long` }];
};

/** Every pair overlaps, so no index can beat testing them all. */
function oneSpot(seed) {
  const entrant = (broadPhase) => worldEntrant(makeScene({ seed, count: 1000, width: 0 }), { broadPhase });
  const entrants = { ours: entrant('auto'), "own, 'none'": entrant('none') };
  checkSamePairs(entrants);
  return compareFrames(entrants);
}

const eachChoice = (option, choices, kind, shapes) =>
  compareChoices(choices, (choice) => worldEntrant(makeScene(kind), { shapes, [option]: choice }));

/** Concave polygons of 48 corners, 60 px long and about 6 px wide. */
function twigs(seed) {
  const rand = random(seed);
  const side = (sign) => Array.from({ length: 24 }, (_, i) => [sign * (i * (60 / 23) - 30), sign * rand(0.5, 3.5)]);
  const kinds = Array.from({ length: 32 }, () => polygon([...side(1), ...side(-1)]));
  return Array.from({ length: COUNT }, (_, i) => kinds[i % kinds.length]);
}

/** As long as the twigs, but curved, so that a miss is costly too. */
const needles = () => new Array(COUNT).fill(ellipse(0, 0, 30, 2));

const ALL_MOVING = { [RAPIER]: { must: 13, goal: 20 }, [GRID]: { must: 1.8, goal: 3 } };
const BY_BODY = { [RAPIER]: { must: 9, goal: 15 } };
const FOUR_TIMES_RAPIER = { [RAPIER]: { must: 4, goal: 12 } };
const MOSTLY_STATIC = { [FLATBUSH]: { must: 16, goal: 20 } };

export const jobs = {
  'World, 10,000 moving': besidePeers({ count: COUNT }, ALL_MOVING),
  'World, 100,000 moving': besidePeers({ count: 100_000 }, ALL_MOVING),
  'World, 10,000 set by body.x': besidePeers({ count: COUNT }, BY_BODY, { isByBody: true }),
  'World, 10,000 of mixed sizes': besidePeers({ count: COUNT, isMixed: true }, FOUR_TIMES_RAPIER),
  'World, 100,000 static and 1,000 moving': besidePeers({ count: 101_000, moving: 1000 }, MOSTLY_STATIC),
  'World, 10,000 turning 32 px masks': turningSprites,
  'World growth, 1,000 to 10,000': tenfold(1000),
  'World growth, 10,000 to 100,000': tenfold(10_000),
  'World JS allocation, setPoses': allocation(),
  'World JS allocation, body.x': allocation({ isByBody: true }),
  'World, awkward: crowds 1e9 apart': awkward(farCrowds),
  'World, awkward: all on a level line': awkward(line),
  'World, awkward: all on a diagonal': awkward(diagonal),
  'World, awkward: a body at 1e14': awkward(outlier),
  'World, awkward: 1,000 on one spot': oneSpot,
  'World broadPhase, 10,000 moving': (seed) => eachChoice('broadPhase', BROAD_PHASES, { seed, count: COUNT }),
  'World bounds, 10,000 simple shapes': (seed) => eachChoice('bounds', BOUNDS, { seed, count: COUNT }),
  'World bounds, 10,000 long concave shapes': (seed) =>
    eachChoice('bounds', BOUNDS, { seed, count: COUNT, areaPerBody: 3000 }, twigs(seed)),
  'World bounds, 10,000 long ellipses': (seed) =>
    eachChoice('bounds', BOUNDS, { seed, count: COUNT, areaPerBody: 3000 }, needles()),
};
