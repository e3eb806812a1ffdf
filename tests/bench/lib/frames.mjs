// A frame takes its scene's current poses, and calls emit(i, j) once for each overlapping pair with a moving body.
// An entrant is a { scene, frame }. Each has a scene of its own, so that all see the same motion from frame to frame.
import { World, circle, polygon, rect } from 'hitmask';
import { race } from './race.mjs';
import { shapesOf } from './scene.mjs';

const INDEX_LIMIT = 2 ** 22;

/** `isByBody` writes each body's fields in place of one setPoses call. The other options are the world's. */
export function worldEntrant(
  scene,
  { shapes = shapesOf(scene.figures, { circle, polygon, rect }), pivot, isByBody, ...options } = {},
) {
  const { moving, x, y, rotation } = scene;
  const world = new World(options);
  const bodies = shapes.map((shape, i) =>
    world.add(shape, { x: x[i], y: y[i], rotation: rotation[i], ...pivot, isStatic: i >= moving }),
  );
  const poses = { x: x.subarray(0, moving), y: y.subarray(0, moving), rotation: rotation.subarray(0, moving) };
  function writeBodies() {
    for (let i = 0; i < moving; i++) {
      const body = bodies[i];
      body.x = x[i];
      body.y = y[i];
      body.rotation = rotation[i];
    }
  }
  function frame(emit) {
    if (isByBody) writeBodies();
    else world.setPoses(poses);
    const pairs = world.detect();
    const { indices } = pairs;
    for (let k = 0; k < indices.length; k += 2) emit(indices[k], indices[k + 1]);
    return pairs;
  }
  return { scene, frame, world };
}

function nextPairs({ scene, frame }) {
  const keys = new Set();
  scene.step();
  frame((i, j) => {
    const key = Math.min(i, j) * INDEX_LIMIT + Math.max(i, j);
    if (keys.has(key)) throw new Error(`The pair ${i}, ${j} was listed twice`);
    keys.add(key);
  });
  return keys;
}

/** Throws unless all list the first one's pairs for a few frames, apart from those that isExcused(name, i, j). */
export function checkSamePairs(entrants, isExcused = () => false) {
  const [[, first], ...others] = Object.entries(entrants);
  for (let frame = 0; frame < 2; frame++) {
    const expected = nextPairs(first);
    if (expected.size === 0) throw new Error('The scene has no pairs to compare');
    for (const [name, entrant] of others) {
      const disputed = [...nextPairs(entrant).symmetricDifference(expected)]
        .map((key) => [Math.floor(key / INDEX_LIMIT), key % INDEX_LIMIT])
        .filter(([i, j]) => !isExcused(name, i, j));
      if (disputed.length > 0) {
        throw new Error(`${name} differs on ${disputed.length} of ${expected.size} pairs, such as ${disputed[0]}`);
      }
    }
  }
}

/** As race(), of whole frames. Moving the scene is not timed. */
export function raceFrames(entrants) {
  const scenes = Object.values(entrants).map(({ scene }) => scene);
  const sum = new Int32Array(1);
  const emit = (i, j) => (sum[0] ^= i + j);
  const runners = Object.entries(entrants).map(([name, { frame }]) => [name, () => frame(emit)]);
  return race(Object.fromEntries(runners), { milliseconds: 100, before: (k) => scenes[k].step() });
}

/** Rows that set the first entrant beside each of the others. */
export function compareFrames(entrants, targets = {}) {
  const [[, ours], ...others] = Object.entries(raceFrames(entrants));
  return others.map(([peer, { ratio }]) => ({ peer, ratio, ms: ours.ms, ...targets[peer] }));
}

/** A row for each value of a world's option: its own time, its speed beside the first, and its counts on one same frame. */
export function compareChoices(choices, entrantFor) {
  const entrants = Object.fromEntries(choices.map((choice) => [choice, entrantFor(choice)]));
  checkSamePairs(entrants);
  const notes = Object.values(entrants).map(({ world: { stats } }) =>
    ['boundTests', 'exactTests', 'falseHits'].map((term) => `${term} ${stats[term].toLocaleString('en')}`).join(', '),
  );
  return Object.entries(raceFrames(entrants)).map(([choice, { ms, ratio }], k) => ({
    peer: `as '${choice}'`,
    ms,
    ratio: 1 / ratio,
    note: notes[k],
  }));
}
