/**
 * The shapes of three.js objects.
 * @module hitmask/three
 */

export { shapeOf } from './engines/three/shape-of.js';

export type { ShapeOptions } from './engines/three/shape-of.js';
