import { drawShape, type Placed, type Vec } from 'hitmask';
import type { Context } from '../common/dom.js';
import { paintDot } from '../common/paint.js';
import { color } from '../common/stage.js';

export const along = (from: Vec, way: Vec, length: number): Vec => ({
  x: from.x + way.x * length,
  y: from.y + way.y * length,
});

/** Paints a dashed outline, to show where a shape would be. */
export function paintGhost(ctx: Context, shape: Placed, tint: string): void {
  ctx.strokeStyle = color(tint);
  ctx.lineWidth = 1;
  ctx.setLineDash([4, 3]);
  drawShape(ctx, shape, { fill: false, stroke: true });
  ctx.setLineDash([]);
}

export function paintLine(ctx: Context, from: Vec, to: Vec, tint: string, width = 1.5): void {
  ctx.strokeStyle = color(tint);
  ctx.lineWidth = width;
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.stroke();
}

export function paintArrow(ctx: Context, from: Vec, way: Vec, length: number, tint: string): void {
  const tip = along(from, way, length);
  paintLine(ctx, from, tip, tint, 2);
  for (const side of [-4, 4]) paintLine(ctx, tip, along(along(tip, way, -7), { x: -way.y, y: way.x }, side), tint, 2);
  paintDot(ctx, from, tint);
}
