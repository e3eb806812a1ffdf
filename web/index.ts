export { compositeCollision, pixelCollision } from './canvas/collision.js';
export { drawShape } from './canvas/draw-shape.js';
export { Mask } from './mask/mask.js';
export { area, bounds, contains, overlapArea, overlaps } from './queries.js';

export type { CompositeResult } from './canvas/collision.js';
export type { Sprite } from './canvas/sprite.js';
export type { MaskSource } from './canvas/types.js';
export type { Matrix, Placed, Pose, Rect, Shape, Vec } from './geometry.js';
export type { CompositeOperation } from './mask/operations.js';
export type { MaskOptions, SheetOptions } from './mask/options.js';
