import { drawShape, type Placed } from 'hitmask';
import { color, fromPixels, MIDDLE } from '../common/stage.js';
import { centred, type Source } from './source.js';

/** `lineWidth` is in CSS pixels, so that it shows on a thumbnail too. */
export function paintBounds(ctx: CanvasRenderingContext2D, shapes: Placed[], tint: string, lineWidth = 1.25): void {
  ctx.fillStyle = ctx.strokeStyle = color(tint);
  ctx.lineWidth = fromPixels(ctx.canvas, lineWidth);
  ctx.lineJoin = 'round';
  ctx.globalAlpha = 0.15;
  for (const shape of shapes) drawShape(ctx, shape);
  ctx.globalAlpha = 1;
  for (const shape of shapes) drawShape(ctx, shape, { fill: false, stroke: true });
}

/** Paints the source dimmed, so that lines show on the palest sprite. */
export function paintDimmed(ctx: CanvasRenderingContext2D, source: Source): void {
  ctx.globalAlpha = 0.65;
  source.paint(ctx);
  ctx.globalAlpha = 1;
}

/** The source under its bounds, in the middle of the canvas. */
export function paintFitted(ctx: CanvasRenderingContext2D, source: Source, shapes: Placed[], lineWidth?: number): void {
  ctx.translate(MIDDLE.x, MIDDLE.y);
  paintDimmed(ctx, source);
  paintBounds(ctx, shapes, 'accent', lineWidth);
}

/** The same for a fit that may not enclose the source: dashed, and with what it leaves out in pink. */
export function paintPartialFit(
  ctx: CanvasRenderingContext2D,
  source: Source,
  shapes: Placed[],
  lineWidth?: number,
): void {
  ctx.translate(MIDDLE.x, MIDDLE.y);
  ctx.fillStyle = color('hit');
  drawShape(ctx, centred(source));
  ctx.globalCompositeOperation = 'destination-out';
  for (const shape of shapes) drawShape(ctx, shape);
  ctx.globalCompositeOperation = 'destination-over';
  paintDimmed(ctx, source);
  ctx.globalCompositeOperation = 'source-over';
  ctx.setLineDash([5, 3].map((pixels) => fromPixels(ctx.canvas, pixels)));
  paintBounds(ctx, shapes, 'second', lineWidth);
}
