export { shapeOf } from './engines/phaser/shape-of.js';

export type { ShapeOptions } from './engines/phaser/shape-of.js';
