import type { Shape } from 'hitmask/3d';
import { Euler, Quaternion, Vector3 } from 'three';
import { CATALOGUE, CUBE_SIDE } from './catalogue.js';

/** A body in the scene. It has a shape, a position and a quaternion, so every query takes it as a placed shape. */
export class Figure {
  constructor(
    readonly name: string,
    readonly tint: string,
    public model: string,
    readonly position: Vector3,
    readonly rotation: Euler,
  ) {}

  get shape(): Shape {
    return CATALOGUE[this.model].shape;
  }

  get quaternion(): Quaternion {
    return new Quaternion().setFromEuler(this.rotation);
  }
}

export const a = new Figure('A', 'accent', 'Cube', new Vector3(-0.7, 0, 0), new Euler(0.3, -0.2, 0.35));
export const b = new Figure('B', 'second', 'Dodecahedron', new Vector3(0.7, 0.1, 0), new Euler(0.2, 0.3, 0));

const AT_FIRST = [a, b].map((figure) => ({
  figure,
  position: figure.position.clone(),
  rotation: figure.rotation.clone(),
}));

export function resetPoses(): void {
  for (const { figure, position, rotation } of AT_FIRST) {
    figure.position.copy(position);
    figure.rotation.copy(rotation);
  }
}

/** Poses two cubes so that their nearest edges cross at right angles. Only the edges' cross product separates them. */
export function poseEdgeToEdge(): void {
  const gap = 0.3;
  const offset = CUBE_SIDE * Math.SQRT1_2 + gap / 2;
  a.model = b.model = 'Cube';
  a.position.set(-offset, 0, 0);
  a.rotation.set(0, 0, Math.PI / 4);
  b.position.set(offset, 0, 0);
  b.rotation.set(0, Math.PI / 4, 0);
}
