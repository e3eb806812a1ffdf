/**
 * The shapes of PixiJS objects.
 * @module hitmask/pixi
 */

export { hitAreaOf, shapeOf } from './engines/pixi/shape-of.js';

export type { ShapeOptions } from './engines/pixi/shape-of.js';
export type { PosedShape } from './engines/posed.js';
