/**
 * The shapes of Phaser objects.
 * @module hitmask/phaser
 */

export { shapeOf } from './engines/phaser/shape-of.js';

export type { ShapeOptions } from './engines/phaser/shape-of.js';
export type { PosedShape } from './engines/posed.js';
