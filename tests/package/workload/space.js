import * as S from 'hitmask/3d';
import { eventsOf, listOf, pairsOf } from './lists.js';

const vectorOf = (rand, reach = 1, length = 3) => listOf(length, () => rand(-reach, reach));
const pointsOf = (rand, count) => listOf(count, () => vectorOf(rand));

const poseOf = (rand, reach = 1) => ({
  position: vectorOf(rand, reach),
  quaternion: vectorOf(rand, 1, 4),
  scale: rand() < 0.3 ? listOf(3, () => rand(0.5, 2)) : 1,
});

function rayOf(rand, reach) {
  const origin = vectorOf(rand, reach);
  return { origin, direction: origin.map((part) => rand(-0.5, 0.5) - part) };
}

function shapesOf(rand) {
  const simple = [
    S.box([-1, -0.5, -0.3], [rand(), rand(), rand()], vectorOf(rand, 1, 4)),
    S.convex(pointsOf(rand, 20)),
    S.sphere(vectorOf(rand, 0.2), rand(0.5, 1)),
    S.capsule(vectorOf(rand), vectorOf(rand), rand(0.1, 0.5)),
  ];
  const tetrahedron = S.mesh(pointsOf(rand, 4).flat(), [0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0]);
  const parts = simple.map((shape) => ({ shape, ...poseOf(rand) }));
  return [...simple, tetrahedron, S.mesh(pointsOf(rand, 18).flat()), S.compound(parts)];
}

export function* spaceQueries(rand) {
  for (const pair of listOf(2, () => pairsOf(shapesOf(rand))).flat()) {
    const [a, b] = pair.map((shape) => ({ shape, ...poseOf(rand) }));
    yield [S.overlaps, S.contact, S.distance, S.closestPoints].map((query) => query(a, b));
    yield [S.bounds(a), S.contains(a, b.position), S.raycast(a, rayOf(rand, 4))];
    const [dx, dy, dz] = b.position.map((part, k) => part - a.position[k]);
    yield S.sweep(a, { dx, dy, dz, rotation: vectorOf(rand) }, b);
  }
  for (const pair of pairsOf(listOf(5, () => S.convex(pointsOf(rand, 12))))) {
    const [a, b] = pair.map((shape) => ({ shape, ...poseOf(rand) }));
    yield [S.intersection, S.overlapVolume, S.separatingAxis].map((query) => query(a, b));
    yield ['gjk', 'sat', 'sat-faces', 'containment', 'clip'].map((method) => S.overlaps(a, b, { method }));
  }
}

export function* spaceFits(rand) {
  const placed = shapesOf(rand).map((shape) => ({ shape, ...poseOf(rand) }));
  for (const source of [pointsOf(rand, 300), ...placed]) {
    yield [S.fitHull, S.fitBox, S.fitOrientedBox, S.fitSphere, S.fitCapsule, S.fitBest].map((fit) => fit(source));
    yield [S.fitOrientedBox(source, { method: 'pca' }), S.fitDop(source, 26)];
  }
  const trees = placed.map((source) => S.fitHierarchy(source, { bounds: 'best' }));
  yield [placed.map((source) => S.volume(source)), trees];
  yield pairsOf(trees).map(([a, b]) => S.refine(a, b, { maxTests: 20 }));
}

export function* spaceWorlds(rand) {
  const [world, shapes] = [new S.World(), shapesOf(rand)];
  const poses = listOf(200, () => poseOf(rand, 9));
  poses.forEach((pose, i) => world.add(shapes[i % shapes.length], pose));
  for (let frame = 0; frame < 6; frame++) {
    const drifted = (key) => poses.flatMap((pose) => pose[key].map((part) => part + rand(-0.2, 0.2)));
    world.setPoses({ positions: drifted('position'), quaternions: drifted('quaternion') });
    yield [eventsOf(world.detect()), world.query(S.sphere(vectorOf(rand, 9), 3))];
    yield [world.raycast(rayOf(rand, 12)), world.raycastAll(rayOf(rand, 12))];
    yield world.sweep(S.sphere([-14, rand(-5, 5), rand(-5, 5)], 1), { dx: 30, dy: 0, dz: 0 });
    yield [
      world.move(world.body(frame), ...vectorOf(rand, 3), { stepHeight: 0.3 }),
      world.separate(world.body(frame + 9)),
    ];
    yield world.push(world.body(frame + 20), ...vectorOf(rand, 1));
  }
}
