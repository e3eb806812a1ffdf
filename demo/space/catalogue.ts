import { box, capsule, convex, mesh, type Shape, sphere } from 'hitmask/3d';
import { type BufferGeometry, DodecahedronGeometry, TorusKnotGeometry } from 'three';
import { call } from '../common/snippets.js';
import { geometryOf, type PlainShape } from './geometry.js';

export interface Model {
  shape: Shape;
  geometry: BufferGeometry;
  /** The call that makes the shape. */
  code: string;
}

export const CUBE_SIDE = 1.6;
const HALF = CUBE_SIDE / 2;

const plain = (shape: PlainShape, code: string): Model => ({ shape, geometry: geometryOf(shape), code });
const block = (...half: [number, number, number]): Model => {
  const least = half.map((side) => -side);
  return plain(box(least, half), call('box', least, half));
};
const tetrahedron = [1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1].map((side) => side * HALF);
const knot = new TorusKnotGeometry(0.7, 0.2, 96, 12);

export const CATALOGUE: Record<string, Model> = {
  Cube: block(HALF, HALF, HALF),
  Plank: block(1.4, 0.2, 0.5),
  Tetrahedron: plain(convex(tetrahedron), call('convex', tetrahedron)),
  Dodecahedron: plain(
    convex(new DodecahedronGeometry(1.2).attributes.position.array),
    'convex(new THREE.DodecahedronGeometry(1.2).attributes.position.array)',
  ),
  Sphere: plain(sphere([0, 0, 0], 1), 'sphere([0, 0, 0], 1)'),
  Capsule: plain(capsule([0, -0.8, 0], [0, 0.8, 0], 0.55), 'capsule([0, -0.8, 0], [0, 0.8, 0], 0.55)'),
  'Knot (mesh)': {
    shape: mesh(knot.attributes.position.array, knot.index?.array),
    geometry: knot,
    code: 'mesh(knot.attributes.position.array, knot.index.array)',
  },
};

export const isPolyhedron = ({ shape }: { shape: Shape }): boolean => shape.kind === 'box' || shape.kind === 'convex';
