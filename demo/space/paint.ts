import type { Vec3 } from 'hitmask/3d';
import {
  BufferGeometry,
  DoubleSide,
  EdgesGeometry,
  GreaterDepth,
  Group,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  SphereGeometry,
  Vector3,
} from 'three';
import { color } from '../common/stage.js';

export interface Finish {
  faces: MeshLambertMaterial;
  edges: LineBasicMaterial;
}

/** Pushes faces back a little, so that they do not z-fight with their own edges. */
const BEHIND_EDGES = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 };

/** All that one frame draws. */
export const painting = new Group();
const geometries: BufferGeometry[] = [];

export function clearPainting(): void {
  painting.clear();
  for (const geometry of geometries.splice(0)) geometry.dispose();
}

/** Face and edge materials in `tint`, a colour of the style sheet. With `isOnTop`, they show through the bodies. */
export function finish(tint: string, faceOpacity: number, edgeOpacity: number, isOnTop = false): Finish {
  const shared = { color: color(tint), transparent: true, depthTest: !isOnTop };
  return {
    faces: new MeshLambertMaterial({ ...shared, opacity: faceOpacity, depthWrite: faceOpacity > 0.5, ...BEHIND_EDGES }),
    edges: new LineBasicMaterial({ ...shared, opacity: edgeOpacity, depthWrite: false }),
  };
}

/** Shows only where something nearer hides it. */
export function whereHidden(look: Finish): Finish {
  for (const material of [look.faces, look.edges])
    Object.assign(material, { depthFunc: GreaterDepth, depthWrite: false });
  return look;
}

export function twoSided(oneSided: Finish): Finish {
  oneSided.faces.side = DoubleSide;
  return oneSided;
}

/** Later parts are drawn over earlier ones. The geometry is freed with the frame. */
function add(part: Mesh | Line): Object3D {
  part.renderOrder = geometries.push(part.geometry);
  painting.add(part);
  return part;
}

export function paintSolid(geometry: BufferGeometry, { faces, edges }: Finish, hasEdges = true): Object3D {
  const solid = add(new Mesh(geometry, faces));
  if (hasEdges) solid.add(add(new LineSegments(new EdgesGeometry(geometry), edges)));
  return solid;
}

export function paintSegment(from: Vec3, to: Vec3, look: Finish): void {
  const ends = [from, to].map((end) => new Vector3().copy(end));
  add(new Line(new BufferGeometry().setFromPoints(ends), look.edges));
  for (const end of ends) paintSolid(new SphereGeometry(0.04), look, false).position.copy(end);
}
