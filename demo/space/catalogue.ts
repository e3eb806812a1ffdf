import { box, capsule, convex, mesh, type Shape, sphere } from 'hitmask/3d';
import { type BufferGeometry, DodecahedronGeometry, TorusKnotGeometry } from 'three';
import { geometryOf, type PlainShape } from './geometry.js';

export interface Model {
  shape: Shape;
  geometry: BufferGeometry;
}

export const CUBE_SIDE = 1.6;
const HALF = CUBE_SIDE / 2;

const plain = (shape: PlainShape): Model => ({ shape, geometry: geometryOf(shape) });
const knot = new TorusKnotGeometry(0.7, 0.2, 96, 12);

export const CATALOGUE: Record<string, Model> = {
  Cube: plain(box([-HALF, -HALF, -HALF], [HALF, HALF, HALF])),
  Plank: plain(box([-1.4, -0.2, -0.5], [1.4, 0.2, 0.5])),
  Tetrahedron: plain(convex([1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1].map((side) => side * HALF))),
  Dodecahedron: plain(convex(new DodecahedronGeometry(1.2).attributes.position.array)),
  Sphere: plain(sphere([0, 0, 0], 1)),
  Capsule: plain(capsule([0, -0.8, 0], [0, 0.8, 0], 0.55)),
  'Knot (mesh)': { shape: mesh(knot.attributes.position.array, knot.index?.array), geometry: knot },
};

export const isPolyhedron = ({ shape }: { shape: Shape }): boolean => shape.kind === 'box' || shape.kind === 'convex';
