import type { Compound } from './compound.js';
import type { Hierarchy } from './hierarchy.js';
import type { Mesh } from './mesh.js';

export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

export interface Quaternion extends Vec3 {
  w: number;
}

/** `{ x, y, z }` or `[x, y, z]`. A three.js `Vector3` fits. */
export type Vec3Like = Readonly<Vec3> | ArrayLike<number>;
/** `{ x, y, z, w }` or `[x, y, z, w]`, of any length but 0. */
export type QuaternionLike = Readonly<Quaternion> | ArrayLike<number>;
/** Vectors, or x, y and z in turn as flat numbers. */
export type Points = ArrayLike<Vec3Like> | ArrayLike<number>;

/** 4 x 4, column-major, with a last row of 0, 0, 0, 1. A three.js `matrixWorld` fits. */
export interface Matrix {
  elements: ArrayLike<number>;
}

/** As in three.js: scaled, then turned, then moved. */
export interface Pose {
  position?: Vec3Like | undefined;
  quaternion?: QuaternionLike | undefined;
  scale?: number | Vec3Like | undefined;
}

export interface Sphere {
  readonly kind: 'sphere';
  readonly center: Readonly<Vec3>;
  readonly radius: number;
}

/** A box, turned about its centre. */
export interface Box {
  readonly kind: 'box';
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
  readonly quaternion: Readonly<Quaternion>;
}

export interface Capsule {
  readonly kind: 'capsule';
  readonly p: Readonly<Vec3>;
  readonly q: Readonly<Vec3>;
  readonly radius: number;
}

/** The hull of its points. */
export interface Convex {
  readonly kind: 'convex';
  readonly points: readonly (readonly [x: number, y: number, z: number])[];
}

export type Shape = Sphere | Box | Capsule | Convex | Mesh | Compound | Hierarchy;

/** A shape as it is, or under a pose or a matrix. */
export type Placed = Shape | ({ shape: Placed } & Pose) | { shape: Placed; transform: Matrix };
