/**
 * Everything in 2D: shapes, masks, queries, worlds, characters, bounding shapes and chart layouts.
 * @module hitmask
 */

export { compositeCollision, pixelCollision } from './2d/sprite/collision.js';
export { drawShape } from './2d/shape/draw.js';
export { fitBest } from './2d/fit/best.js';
export { fitCapsule, fitCircle, fitDop, fitHull, fitOrientedRect, fitRect } from './2d/fit/enclosing.js';
export { fitHierarchy } from './2d/fit/hierarchy.js';
export { refine } from './2d/fit/refine.js';
export { fitConvexParts, fitFootprint, fitHitbox } from './2d/fit/sprite.js';
export { beeswarm } from './charts/beeswarm.js';
export { placeLabels } from './charts/labels.js';
export { pack } from './charts/pack.js';
export { spread } from './charts/spread.js';
export { Mask } from './2d/mask/mask.js';
export { text } from './2d/mask/text.js';
export { Quadtree } from './2d/world/quadtree.js';
export { normalAt } from './2d/query/normal.js';
export { raycast, sweep } from './2d/query/casts.js';
export { intersection, separatingAxis } from './2d/query/convex.js';
export { area, bounds, contains, covers, overlapArea } from './2d/query/measure.js';
export { closestPoints, contact, distance, overlaps } from './2d/query/proximity.js';
export { compound } from './2d/shape/compound.js';
export { capsule, circle, ellipse, point, polygon, polyline, rect, segment } from './2d/shape/plain.js';
export { path } from './2d/shape/curved.js';
export { tilemap } from './2d/shape/tilemap.js';
export { World } from './2d/world/world.js';

export type { CompositeResult } from './2d/sprite/collision.js';
export type { Sprite } from './2d/sprite/sprite.js';
export type { MaskSource } from './2d/canvas.js';
export type { BestFit, FitCandidate } from './2d/fit/best.js';
export type { Refinement, RefineOptions } from './shared/fit/refine.js';
export type { Hierarchy, HierarchyOptions } from './2d/fit/hierarchy.js';
export type { HierarchyNode } from './shared/fit/levels.js';
export type { FitSource } from './2d/fit/source.js';
export type { Matrix, Placed, Points, Pose, Region, Shape, Vec } from './2d/types.js';
export type { Capsule, Circle, Ellipse, Point, Polygon, Polyline, Rect, Segment } from './2d/types.js';
export type { Accessor, BeeswarmLayout, BeeswarmOptions } from './charts/options.js';
export type { LabelLayout, LabelOptions, LabelPosition } from './charts/labels.js';
export type { PackLayout, PackOptions } from './charts/pack.js';
export type { SpreadOptions } from './charts/spread.js';
export type { PathOptions } from './2d/shape/curved.js';
export type { PathContext } from './2d/shape/path-recorder.js';
export type { TextOptions } from './2d/mask/text.js';
export type { CompositeOperation } from './2d/mask/operations.js';
export type { MaskOptions, SheetOptions } from './2d/image/options.js';
export type { OutlineOptions } from './2d/mask/outline.js';
export type { QuadtreeCell, QuadtreeOptions } from './2d/world/quadtree.js';
export type { Motion, Ray, RayHit, SweepHit, SweepOptions } from './2d/query/casts.js';
export type { SeparatingAxis } from './2d/query/convex.js';
export type { ClosestPoints, Contact } from './2d/query/proximity.js';
export type { PolygonOptions } from './2d/shape/join.js';
export type { Compound } from './2d/shape/compound.js';
export type { Tilemap, TilemapOptions } from './2d/shape/tilemap.js';
export type { RayHits } from './2d/world/rays.js';
export type { Body } from './2d/world/body.js';
export type { BodyOptions, WorldDrawOptions, WorldOptions } from './2d/world/options.js';
export type { Detection, Pairs } from './2d/world/results.js';
export type { MoveHit, MoveOptions, MoveResult, PushOptions, PushResult } from './2d/world/character.js';
export type { Filter } from './2d/world/world.js';
export type { WorldStats } from './shared/world/stats.js';
