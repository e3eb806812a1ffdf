import type { Box, Capsule, Convex, Sphere } from 'hitmask/3d';
import { BoxGeometry, type BufferGeometry, CapsuleGeometry, Quaternion, SphereGeometry, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';

export type PlainShape = Sphere | Box | Capsule | Convex;

const UP = new Vector3(0, 1, 0);

function boxGeometry({ min, max, quaternion: { x, y, z, w } }: Box): BufferGeometry {
  return new BoxGeometry(...new Vector3().subVectors(max, min).toArray())
    .applyQuaternion(new Quaternion(x, y, z, w))
    .translate(...new Vector3().lerpVectors(min, max, 0.5).toArray());
}

function capsuleGeometry({ p, q, radius }: Capsule): BufferGeometry {
  const spine = new Vector3().subVectors(q, p);
  const geometry = new CapsuleGeometry(radius, spine.length(), 8, 32);
  if (spine.length() > 0) geometry.applyQuaternion(new Quaternion().setFromUnitVectors(UP, spine.normalize()));
  return geometry.translate(...new Vector3().lerpVectors(p, q, 0.5).toArray());
}

export function geometryOf(shape: PlainShape): BufferGeometry {
  switch (shape.kind) {
    case 'sphere':
      return new SphereGeometry(shape.radius, 32, 16).translate(shape.center.x, shape.center.y, shape.center.z);
    case 'box':
      return boxGeometry(shape);
    case 'capsule':
      return capsuleGeometry(shape);
    case 'convex':
      return new ConvexGeometry(shape.points.map((point) => new Vector3(...point)));
  }
}
