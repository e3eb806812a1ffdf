// Other 3D libraries, each used in the fastest way found. A pair test takes the index of the second shape's pose.
import RAPIER from '@dimforge/rapier3d-simd-compat';
import { Matrix4, Quaternion } from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { sensorPairs } from './sensors.mjs';

const fields = ([x, y, z, w]) => ({ x, y, z, w });
const [ORIGIN, UPRIGHT] = [fields([0, 0, 0]), fields([0, 0, 0, 1])];

/** Rapier's documented shape calls build the hull anew each time. Raw shapes and colliders keep it. */
export async function rapierHulls(pointsA, pointsB, poses) {
  await RAPIER.init();
  const { ColliderDesc, ConvexPolyhedron, RotationOps, VectorOps } = RAPIER;
  const shapes = [pointsA, pointsB].map((points) => new ConvexPolyhedron(points, null));
  const positions = poses.map(({ position }) => fields(position));
  const turns = poses.map(({ quaternion }) => fields(quaternion));

  const [rawA, rawB] = shapes.map((shape) => shape.intoRaw());
  const [rawOrigin, ...rawPositions] = [ORIGIN, ...positions].map((at) => VectorOps.intoRaw(at));
  const [rawUpright, ...rawTurns] = [UPRIGHT, ...turns].map((turn) => RotationOps.intoRaw(turn));

  const world = new RAPIER.World(ORIGIN);
  const [a, b] = shapes.map((shape) => world.createCollider(new ColliderDesc(shape)));
  let reused;
  return {
    overlaps: (i) => rawA.intersectsShape(rawOrigin, rawUpright, rawB, rawPositions[i], rawTurns[i]),
    contact(i) {
      b.setTranslation(positions[i]);
      b.setRotation(turns[i]);
      const found = a.contactCollider(b, 0, reused);
      reused = found ?? reused;
      return found !== null && found.distance <= 0 ? found : null;
    },
  };
}

/** The tree that is quickest to search, and slowest to build. It reorders the geometry's index. */
export const buildBvh = (geometry) => new MeshBVH(geometry, { strategy: SAH });
export const buildDefaultBvh = (geometry) => new MeshBVH(geometry);

export function bvhcast(geometry, poses) {
  const tree = buildBvh(geometry.clone());
  const matrices = poses.map(({ position, quaternion }) =>
    new Matrix4().makeRotationFromQuaternion(new Quaternion(...quaternion)).setPosition(...position),
  );
  const callbacks = { intersectsTriangles: (first, second) => first.intersectsTriangle(second, null, true) };
  return (i) => tree.bvhcast(tree, matrices[i], callbacks);
}

function colliderOf({ kind, radius, halves, halfLength, points }) {
  const { ColliderDesc } = RAPIER;
  if (kind === 'sphere') return ColliderDesc.ball(radius);
  if (kind === 'box') return ColliderDesc.cuboid(...halves);
  return kind === 'capsule' ? ColliderDesc.capsule(halfLength, radius) : ColliderDesc.convexHull(points);
}

/** A frame, as in lib/frames.mjs, of sensors without rigid bodies, so the solver has no work. */
export async function rapierSensors({ count, figures, positions, quaternions }) {
  await RAPIER.init();
  const { ActiveCollisionTypes, ActiveEvents } = RAPIER;
  const [world, events] = [new RAPIER.World(ORIGIN), new RAPIER.EventQueue(true)];
  const colliders = figures.map((figure, i) =>
    world.createCollider(
      colliderOf(figure)
        .setTranslation(...positions.subarray(3 * i, 3 * i + 3))
        .setSensor(true)
        .setActiveCollisionTypes(ActiveCollisionTypes.ALL | ActiveCollisionTypes.FIXED_FIXED)
        .setActiveEvents(ActiveEvents.COLLISION_EVENTS),
    ),
  );
  const listPairs = sensorPairs(colliders, events);
  const [at, turn] = [{ ...ORIGIN }, { ...UPRIGHT }];
  return (emit) => {
    for (let i = 0; i < count; i++) {
      at.x = positions[3 * i];
      at.y = positions[3 * i + 1];
      at.z = positions[3 * i + 2];
      colliders[i].setTranslation(at);
      if (figures[i].kind === 'sphere') continue;
      turn.x = quaternions[4 * i];
      turn.y = quaternions[4 * i + 1];
      turn.z = quaternions[4 * i + 2];
      turn.w = quaternions[4 * i + 3];
      colliders[i].setRotation(turn);
    }
    world.step(events);
    listPairs(emit);
  };
}
