/**
 * A position or a direction, as results give it.
 * @example
 * const center: Vec3 = ball.center;
 */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/**
 * A rotation, as results give it.
 * @example
 * const turn: Quaternion = crate.quaternion;
 */
export interface Quaternion extends Vec3 {
  w: number;
}

/**
 * `{ x, y, z }` or `[x, y, z]`. A three.js `Vector3` fits.
 * @example
 * const ups: Vec3Like[] = [[0, 1, 0], { x: 0, y: 1, z: 0 }, new THREE.Vector3(0, 1, 0)];
 */
export type Vec3Like = Readonly<Vec3> | ArrayLike<number>;
/**
 * `{ x, y, z, w }` or `[x, y, z, w]`, of any length but 0.
 * @example
 * const quarterTurnAboutY: QuaternionLike = [0, 1, 0, 1];
 */
export type QuaternionLike = Readonly<Quaternion> | ArrayLike<number>;
/**
 * Vectors, or flat numbers: x0, y0, z0, x1…
 * @example
 * const corners: Points = new THREE.BoxGeometry().attributes.position.array;
 */
export type Points = ArrayLike<Vec3Like> | ArrayLike<number>;

/**
 * 4 x 4, column-major, with a last row of 0, 0, 0, 1. A three.js `matrixWorld` fits.
 * @example
 * const transform: Matrix = new THREE.Object3D().matrixWorld;
 * overlaps({ shape: crate, transform }, ball);
 */
export interface Matrix {
  elements: ArrayLike<number>;
}

/**
 * As in three.js: scaled, then rotated, then translated.
 * @example
 * const pose: Pose = { position: [0, 5, 0], scale: 2 };
 */
export interface Pose {
  position?: Vec3Like | undefined;
  quaternion?: QuaternionLike | undefined;
  scale?: number | Vec3Like | undefined;
}

/**
 * What `sphere()` returns.
 * @example
 * const larger: Sphere = { ...ball, radius: 2 };
 */
export interface Sphere {
  readonly kind: 'sphere';
  readonly center: Readonly<Vec3>;
  readonly radius: number;
}

/**
 * A box, rotated about its centre.
 * @example
 * const around: Box | null = bounds(robot);
 */
export interface Box {
  readonly kind: 'box';
  readonly min: Readonly<Vec3>;
  readonly max: Readonly<Vec3>;
  readonly quaternion: Readonly<Quaternion>;
}

/**
 * What `capsule()` returns.
 * @example
 * const limb: Capsule = capsule([0, 0, 0], [0, 1, 0], 0.2);
 */
export interface Capsule {
  readonly kind: 'capsule';
  readonly p: Readonly<Vec3>;
  readonly q: Readonly<Vec3>;
  readonly radius: number;
}

/**
 * The hull of its points. They are read once, so to change them, make a new one.
 * @example
 * const corner: Convex = { kind: 'convex', points: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]] };
 */
export interface Convex {
  readonly kind: 'convex';
  readonly points: readonly (readonly [x: number, y: number, z: number])[];
}

/**
 * The shapes that are classes, by kind. Each class's file adds its own entry, since those files import this one.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ShapeClasses {}

/**
 * Any shape, without a pose. Its `kind` tells which. `ShapeClasses` stands for `Mesh`, `Compound` and `Hierarchy`.
 * @example
 * const isRound = (shape: Shape) => shape.kind === 'sphere' || shape.kind === 'capsule';
 */
export type Shape = Sphere | Box | Capsule | Convex | ShapeClasses[keyof ShapeClasses];

/**
 * A shape as it is, or under a pose or a matrix.
 * @example
 * const lifted: Placed = { shape: crate, position: [0, 5, 0] };
 */
export type Placed = Shape | ({ shape: Placed } & Pose) | { shape: Placed; transform: Matrix };
