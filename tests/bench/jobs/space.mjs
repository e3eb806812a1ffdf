import {
  PairCache,
  World,
  box,
  capsule,
  compound,
  contact,
  convex,
  distance,
  fitBest,
  mesh,
  overlapVolume,
  overlaps,
  separatingAxis,
  sphere,
  sweep,
  volume,
} from 'hitmask/3d';
import { TorusKnotGeometry } from 'three';
import { random } from '../../support/random.mjs';
import { voxelSurface } from '../../support/voxels.mjs';
import { compareCalls, compareOn, compareSizes } from '../lib/compare.mjs';
import { checkSamePairs, compareChoices, compareFrames } from '../lib/frames.mjs';
import { hullPoints, makeSpaceScene, posesAround, slowPath } from '../lib/space.mjs';
import { buildBvh, buildDefaultBvh, bvhcast, rapierHulls, rapierSensors } from '../peers/space.mjs';

const [RAPIER, BVH] = ['Rapier SIMD', 'three-mesh-bvh'];
const METHODS = ['auto', 'gjk', 'sat', 'sat-faces', 'containment', 'clip'];
const BOUNDS = ['auto', 'sphere', 'box', 'oriented-box', 'capsule', 'dop'];
const COUNT = 10_000;
/** For each count of vertices, the distances at which about half of the pairs overlap. */
const HULL_RANGES = { 8: [0.7, 1.7], 32: [1.25, 2.25], 256: [1.47, 2.47] };
const HULL_TARGETS = { overlaps: { must: 3, goal: 5 }, contact: { must: 2.5, goal: 4 } };
/** For about each count of triangles, the segments along the knot and round it. */
const KNOT_SEGMENTS = { '5,000': [160, 16], '50,000': [500, 50] };

const placeAll = (shape, poses) => poses.map(({ position, quaternion }) => ({ shape, position, quaternion }));

/** The peers round to float32 and stop iterating early, so they may differ on pairs this near to touching. */
const isGrazing = (a, b) => (contact(a, b)?.depth ?? distance(a, b)) < 1e-3;

/** Sets a query of a and each of `others` beside the peer's, once they agree. */
function besidePeer(query, a, others, peer, theirs, targets) {
  const indices = [...others.keys()];
  const ours = (i) => query(a, others[i]);
  const wrong = indices.filter((i) => Boolean(ours(i)) !== Boolean(theirs(i)) && !isGrazing(a, others[i]));
  if (wrong.length > 0) throw new Error(`${peer} differs on the poses ${wrong}`);
  const share = indices.filter(ours).length / indices.length;
  if (Math.abs(share - 0.5) > 0.4) throw new Error(`A share of ${share} of the pairs overlap`);
  const note = `${Math.round(100 * share)}% overlap`;
  return compareOn(indices, { ours, [peer]: theirs }, { [peer]: { ...targets, note } });
}

const hulls = (name, query, vertices) => async (seed) => {
  const rand = random(seed);
  const [first, second] = [hullPoints(rand, vertices), hullPoints(rand, vertices)];
  const poses = posesAround(rand, 300, ...HULL_RANGES[vertices]);
  const rapier = await rapierHulls(first, second, poses);
  return besidePeer(query, convex(first), placeAll(convex(second), poses), RAPIER, rapier[name], HULL_TARGETS[name]);
};

/** Trying each face on each, or each edge on each, would take a hundred times as long. */
const hullGrowth = (query, gap) => (seed) => {
  const [small, large] = [1000, 10_000].map((vertices) => convex(hullPoints(random(seed), vertices)));
  const run = (shape) => query(shape, { shape, position: [2 + gap, 0, 0], quaternion: [1, 2, 3, 4] });
  return [compareSizes(run, { small, large, name: '1,000', allowed: 30 })];
};

const knot = (triangles) => new TorusKnotGeometry(1, 0.3, ...KNOT_SEGMENTS[triangles]);
const meshOf = ({ attributes, index }) => mesh(attributes.position.array, index.array);

const meshes = (triangles) => (seed) => {
  const [geometry, poses] = [knot(triangles), posesAround(random(seed), 100, 2, 3.6)];
  const shape = meshOf(geometry);
  return besidePeer(overlaps, shape, placeAll(shape, poses), BVH, bvhcast(geometry, poses), { must: 4, goal: 10 });
};

/** Ours includes joining the vertices, to see if the mesh is closed, and one query, so that no work is put off. */
const building = (triangles) => () => {
  const original = knot(triangles);
  const probe = sphere([0, 0, 0], 1);
  let geometry;
  function ours() {
    const shape = meshOf(geometry);
    if (!overlaps(shape, probe)) throw new Error('The probe missed the knot');
    shape.dispose();
  }
  const before = () => (geometry = original.clone());
  return [
    compareCalls(`${BVH} SAH`, ours, () => buildBvh(geometry), { before, must: 1.5, goal: 4 }),
    compareCalls(`${BVH} default`, ours, () => buildDefaultBvh(geometry), { before, must: 1, goal: 2 }),
  ];
};

const CELL = [[0, 0, 0]];
const COLLAR = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [0, y, z])).filter(([, y, z]) => y !== 0 || z !== 0);

/** A cube of 1,200 triangles that touches the cells all along its way, beside one of 108. */
const sliding = (cells, position, dx, options) => () => {
  const [small, large] = [3, 10].map((steps) =>
    [CELL, cells].map((own) => mesh(voxelSurface(own, steps), null, options)),
  );
  function run([shape, target]) {
    if (sweep({ shape, position }, { dx, dy: 0, dz: 0 }, target)) throw new Error('The cube was stopped');
  }
  return [compareSizes(run, { small, large, name: '108', allowed: 30 })];
};

/** A chain of capsules and spheres, each of which overlaps its neighbours. */
function roundChain(seed, count) {
  const rand = random(seed);
  const joints = Array.from({ length: count + 1 }, (_, i) => [i / 2, rand(-0.3, 0.3), rand(-0.3, 0.3)]);
  const link = (at, i) => (i % 3 === 2 ? sphere(at, rand(0.4, 0.5)) : capsule(at, joints[i], rand(0.2, 0.4)));
  return compound(joints.slice(1).map(link));
}

/** Measuring the union should be a small part of `fitBest`, whose three tight fits each take a hull. */
function roundUnion(seed) {
  const [small, large] = [6, 60].map((count) => roundChain(seed, count));
  return [
    compareCalls(
      'own fitBest',
      () => volume(small),
      () => fitBest(small),
      { must: 4, goal: 10 },
    ),
    compareSizes(volume, { small, large, name: '6', allowed: 30 }),
  ];
}

/** Each pair has a cache of its own. The frames run there and back, so that no pair jumps when they repeat. */
const caching = (vertices, startsOverlapping) => (seed) => {
  const rand = random(seed);
  const [a, b] = [0, 1].map(() => convex(hullPoints(rand, vertices)));
  const paths = posesAround(rand, 200, ...HULL_RANGES[vertices])
    .filter((pose) => overlaps(a, { shape: b, ...pose }) === startsOverlapping)
    .map((pose) => placeAll(b, slowPath(rand, pose, 10)));
  const frames = [...paths[0].keys()];
  const steps = [...frames, ...frames.toReversed()].flatMap((frame) =>
    paths.map((path, pair) => ({ placed: path[frame], pair })),
  );
  return METHODS.flatMap((method) => {
    const [bare, kept] = [{ method }, paths.map(() => ({ method, cache: new PairCache() }))];
    const cached = ({ placed, pair }) => overlaps(a, placed, kept[pair]);
    const uncached = ({ placed }) => overlaps(a, placed, bare);
    if (steps.some((step) => cached(step) !== uncached(step)))
      throw new Error(`A cache changed an answer of '${method}'`);
    return compareOn(steps, { cached, [`bare '${method}'`]: uncached });
  });
};

function shapeOf({ kind, radius, halves, halfLength, points }) {
  if (kind === 'sphere') return sphere([0, 0, 0], radius);
  if (kind === 'box')
    return box(
      halves.map((half) => -half),
      halves,
    );
  return kind === 'capsule' ? capsule([0, -halfLength, 0], [0, halfLength, 0], radius) : convex(points);
}

/** See lib/frames.mjs. `shape` stands in for every figure of the scene. */
function worldEntrant(scene, { shape, bounds } = {}) {
  const world = new World({ bounds });
  for (const figure of scene.figures) world.add(shape ?? shapeOf(figure));
  const poses = { positions: scene.positions, quaternions: scene.quaternions };
  function frame(emit) {
    world.setPoses(poses);
    const { indices } = world.detect();
    for (let k = 0; k < indices.length; k += 2) emit(indices[k], indices[k + 1]);
  }
  return { scene, frame, world };
}

async function movingBodies(seed) {
  const [ours, scene] = [worldEntrant(makeSpaceScene({ seed, count: COUNT })), makeSpaceScene({ seed, count: COUNT })];
  const entrants = { ours, [RAPIER]: { scene, frame: await rapierSensors(scene) } };
  checkSamePairs(entrants, (_, i, j) => isGrazing(ours.world.body(i), ours.world.body(j)));
  return compareFrames(entrants, { [RAPIER]: { must: 3, goal: 10 } });
}

const eachBounds = (kind, shape) =>
  compareChoices(BOUNDS, (bounds) => worldEntrant(makeSpaceScene(kind), { shape, bounds }));

/** Costly to test, and far from filling a sphere or a box. */
const longKnot = () => meshOf(new TorusKnotGeometry(1, 0.3, 64, 8).scale(1.5, 0.25, 0.25));

const jobsFor = (table, job) => Object.fromEntries(Object.keys(table).flatMap(job));

export const jobs = {
  ...jobsFor(HULL_RANGES, (vertices) =>
    Object.entries({ overlaps, contact }).map(([name, query]) => [
      `3D ${name}, hulls of ${vertices}`,
      hulls(name, query, Number(vertices)),
    ]),
  ),
  '3D overlapVolume, hulls of 10,000': hullGrowth(overlapVolume, -1.5),
  '3D separatingAxis, hulls of 10,000': hullGrowth(separatingAxis, 0.5),
  ...jobsFor(KNOT_SEGMENTS, (triangles) => [
    [`3D mesh against mesh, ${triangles} triangles`, meshes(triangles)],
    [`3D mesh building, ${triangles} triangles`, building(triangles)],
  ]),
  '3D sweep, a mesh flush on another': sliding(CELL, [0.3, 1, 0.2], 0.1),
  '3D sweep, a surface flush on another': sliding(CELL, [-0.6, 1, 0.2], 1.2, { solid: false }),
  '3D sweep, a mesh flush in a hole': sliding(COLLAR, [-0.43, 0, 0], 1),
  '3D volume, overlapping capsules and spheres': roundUnion,
  '3D World, 10,000 moving': movingBodies,
  '3D World bounds, 10,000 simple shapes': (seed) => eachBounds({ seed, count: COUNT }),
  '3D World bounds, 2,000 long meshes': (seed) => eachBounds({ seed, count: 2000, volumePerBody: 40 }, longKnot()),
  '3D PairCache, hulls of 32, apart': caching(32, false),
  '3D PairCache, hulls of 32, overlapping': caching(32, true),
};
