// Rapier's character controller, in metres with y up. A walker has restart(), and step(speed, fall), which works in the
// units of a course, and gives the level distance moved and whether there is ground.
import RAPIER2 from '@dimforge/rapier2d-simd-compat';
import RAPIER3 from '@dimforge/rapier3d-simd-compat';

/** Metres for each unit of a course. */
export const UNIT = 0.07;

function walkerIn(world, collider, stepHeight) {
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(stepHeight * UNIT, UNIT, false);
  controller.enableSnapToGround(12 * UNIT);
  controller.setMaxSlopeClimbAngle(Math.PI / 3);
  controller.setMinSlopeSlideAngle(Math.PI / 3);
  // The controller ignores the collider that it moves, so one step of the world, which builds its index, is enough.
  world.step();
  const start = collider.translation();
  const step = (speed, fall) => {
    controller.computeColliderMovement(collider, { x: speed * UNIT, y: -fall * UNIT, z: 0 });
    const [from, by] = [collider.translation(), controller.computedMovement()];
    collider.setTranslation({ x: from.x + by.x, y: from.y + by.y, z: 0 });
    return { dx: by.x / UNIT, x: (from.x + by.x) / UNIT, ground: controller.computedGrounded() || null };
  };
  return { step, restart: () => collider.setTranslation(start) };
}

export async function rapierWalker2D(slabs, stepHeight) {
  await RAPIER2.init();
  const { ColliderDesc, World } = RAPIER2;
  const world = new World({ x: 0, y: 0 });
  for (const slab of slabs)
    world.createCollider(ColliderDesc.convexHull(Float32Array.from(slab.flat(), (v) => v * UNIT)));
  const capsule = ColliderDesc.capsule(4 * UNIT, 8 * UNIT).setTranslation(20 * UNIT, 113 * UNIT);
  return walkerIn(world, world.createCollider(capsule), stepHeight);
}

export async function rapierWalker3D(triangles, stepHeight) {
  await RAPIER3.init();
  const { ColliderDesc, World } = RAPIER3;
  const world = new World({ x: 0, y: 0, z: 0 });
  const indices = Uint32Array.from({ length: triangles.length / 3 }, (_, i) => i);
  world.createCollider(
    ColliderDesc.trimesh(
      Float32Array.from(triangles, (v) => v * UNIT),
      indices,
    ),
  );
  const capsule = ColliderDesc.capsule(4 * UNIT, 8 * UNIT).setTranslation(20 * UNIT, 113 * UNIT, 0);
  return walkerIn(world, world.createCollider(capsule), stepHeight);
}
