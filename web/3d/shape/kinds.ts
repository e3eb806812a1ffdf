// Kind in cpp/3d/shape/shape.hpp, and two more that only operands have.
export const SPHERE = 0;
export const BOX = 1;
export const CAPSULE = 2;
export const CONVEX = 3;
export const MESH = 4;
export const COMPOUND = 5;
export const HIERARCHY = 6;
export const BODY = 7;

/** In the order of the codes. */
export const KIND_NAMES = ['sphere', 'box', 'capsule', 'convex', 'mesh', 'compound', 'hierarchy'];

/** The key under which a mesh, a compound or a PairCache holds its Link. */
export const LINK = Symbol('hitmask 3d');
