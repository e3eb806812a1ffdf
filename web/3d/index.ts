/**
 * Shapes, meshes, queries, worlds and characters in 3D.
 * @module hitmask/3d
 */

export { raycast, sweep } from './query/casts.js';
export { compound } from './shape/compound.js';
export { intersection, overlapVolume, separatingAxis } from './query/convex.js';
export { bounds, fitBest, fitBox, fitCapsule, fitDop, fitHull, fitOrientedBox, fitSphere } from './fit/enclosing.js';
export { fitHierarchy } from './fit/hierarchy.js';
export { refine } from './fit/refine.js';
export { contains, volume } from './query/measure.js';
export { mesh } from './shape/mesh.js';
export { box, capsule, convex, sphere } from './shape/plain.js';
export { closestPoints, contact, distance, overlaps, PairCache } from './query/proximity.js';
export { World } from './world/world.js';

export type { Refinement, RefineOptions } from '../shared/fit/refine.js';
export type { HierarchyNode } from '../shared/fit/levels.js';
export type { WorldStats } from '../shared/world/stats.js';
export type { Body, BodyOptions } from './world/body.js';
export type { Motion, Ray, RayHit, SweepHit, SweepOptions } from './query/casts.js';
export type { Compound } from './shape/compound.js';
export type { SeparatingAxis } from './query/convex.js';
export type { BestFit, FitCandidate, FitSource } from './fit/enclosing.js';
export type { Hierarchy, HierarchyOptions } from './fit/hierarchy.js';
export type { Mesh, MeshOptions } from './shape/mesh.js';
export type { ClosestPoints, Contact, OverlapOptions } from './query/proximity.js';
export type { Matrix, Placed, Points, Pose, Quaternion, QuaternionLike, Shape, Vec3, Vec3Like } from './types.js';
export type { Box, Capsule, Convex, Sphere } from './types.js';
export type { MoveHit, MoveOptions, MoveResult, PushOptions, PushResult } from './world/character.js';
export type { Detection, Filter, Pairs, WorldOptions } from './world/world.js';
