import { checkBoolean, checkOptions, isObject, wrongType } from '../check.js';
import { takeList } from '../core/instance.js';
import { stageOne } from '../core/operands.js';
import { call } from '../core/status.js';
import type { Placed } from '../geometry.js';
import type { Context } from './types.js';

/** Chromium's closePath takes time in proportion to the path so far, so only this many rings use it. */
const MAX_CLOSES = 256;

/** `rings` holds each ring's number of corners, then their coordinates. */
function addRings(path: CanvasPath, rings: Float64Array): void {
  for (let at = 0, count = 0; at < rings.length; count++) {
    const [first, end] = [at + 1, at + 1 + 2 * rings[at]];
    path.moveTo(rings[first], rings[first + 1]);
    for (at += 3; at < end; at += 2) path.lineTo(rings[at], rings[at + 1]);
    // Going over the first edge again gives a stroke the same join.
    if (count < MAX_CLOSES) path.closePath();
    else for (const again of [first, first + 2]) path.lineTo(rings[again], rings[again + 1]);
  }
}

/**
 * Paints a shape in the context's current style and transform. The context's own path is left as it is.
 * @example
 * ctx.strokeStyle = 'red';
 * drawShape(ctx, { shape: ship, x, y, rotation }, { fill: false, stroke: true });
 */
export function drawShape(
  ctx: Context,
  shape: Placed,
  options?: { fill?: boolean | undefined; stroke?: boolean | undefined },
): void {
  const caller = 'drawShape';
  if (!isObject(ctx) || typeof ctx.fill !== 'function' || typeof ctx.lineTo !== 'function') {
    throw wrongType(caller, 'ctx', 'a 2D canvas context', ctx);
  }
  const { fill = true, stroke = false } = checkOptions(caller, options);
  const [fills, strokes] = [checkBoolean(caller, 'fill', fill), checkBoolean(caller, 'stroke', stroke)];
  stageOne(caller, 'shape', shape);
  const rings = takeList(call(caller, (core) => core.listBoundary()));

  // Canvas libraries for Node have no global Path2D, so there the context's path is used after all.
  if (typeof Path2D === 'undefined') {
    ctx.beginPath();
    addRings(ctx, rings);
    if (fills) ctx.fill('evenodd');
    if (strokes) ctx.stroke();
    return;
  }
  const path = new Path2D();
  addRings(path, rings);
  if (fills) ctx.fill(path, 'evenodd');
  if (strokes) ctx.stroke(path);
}
