import { drawShape, type Placed, type Vec } from 'hitmask';
import type { Context } from './dom.js';
import { color } from './stage.js';

export interface Placement extends Vec {
  rotation: number;
  scaleX: number;
  scaleY: number;
}

export const along = (from: Vec, way: Vec, length: number): Vec => ({
  x: from.x + way.x * length,
  y: from.y + way.y * length,
});

export function paintAt(ctx: Context, at: Placement, paint: () => void): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(at.rotation);
  ctx.scale(at.scaleX, at.scaleY);
  paint();
  ctx.restore();
}

export function fillDisc(ctx: Context, x: number, y: number, radius: number, style: string | CanvasGradient): void {
  ctx.fillStyle = style;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

export function paintShape(ctx: Context, shape: Placed, tint: string, opacity = 0.25): void {
  ctx.fillStyle = ctx.strokeStyle = color(tint);
  ctx.lineWidth = 2;
  ctx.globalAlpha = opacity;
  drawShape(ctx, shape);
  ctx.globalAlpha = 1;
  drawShape(ctx, shape, { fill: false, stroke: true });
}

/** Where a shape would be. */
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

export function paintDot(ctx: Context, { x, y }: Vec, tint: string, radius = 3.5): void {
  fillDisc(ctx, x, y, radius, color(tint));
}
