import { drawShape, type Placed, type Vec } from 'hitmask';
import type { Context } from './dom.js';
import { color } from './stage.js';

export interface Placement extends Vec {
  rotation: number;
  scaleX: number;
  scaleY: number;
}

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

export function paintDot(ctx: Context, { x, y }: Vec, tint: string, radius = 3.5): void {
  fillDisc(ctx, x, y, radius, color(tint));
}
