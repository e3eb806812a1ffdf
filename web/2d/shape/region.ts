import type { Context } from '../canvas.js';
import type { Region } from '../types.js';
import { newPath } from './path.js';

// Painting only a region of a context.

/** The operations that also clear what a shape misses. */
const UNBOUNDED = ['copy', 'source-in', 'source-out', 'destination-in', 'destination-atop'];

/** Whether the context's style lets any part of a path affect the pixels far from it. Dashes do, by their phase. */
function paintsAfar(ctx: Context): boolean {
  const hasShadow = Boolean(ctx.shadowBlur || ctx.shadowOffsetX || ctx.shadowOffsetY);
  // Safari's contexts have no filter.
  const { filter = 'none' } = ctx as { filter?: string };
  return (
    hasShadow || filter !== 'none' || ctx.getLineDash().length > 0 || UNBOUNDED.includes(ctx.globalCompositeOperation)
  );
}

/** How far from a path the context may paint, in its own coordinates: by a stroke's corners, and by antialiasing. */
export function paintingReach(ctx: Context): number {
  const { a, b, c, d } = ctx.getTransform();
  // A bound on the size of a canvas pixel. A collapsed transform makes it infinite or NaN.
  const pixel = Math.hypot(a, b, c, d) / Math.abs(a * d - b * c);
  // In half line widths. The dot that stands for a point reaches 2.
  const corner = Math.max(2, ctx.miterLimit);
  const reach = (corner * ctx.lineWidth) / 2 + 2 * pixel;
  return reach > 0 && !paintsAfar(ctx) ? reach : Infinity;
}

/** Runs paint() with the context clipped to the region. */
export function withClip(ctx: Context, { x, y, width, height }: Region, paint: () => void): void {
  const path = newPath(ctx);
  (path ?? ctx).rect(x, y, width, height);
  ctx.save();
  try {
    if (path) ctx.clip(path);
    else ctx.clip();
    paint();
  } finally {
    ctx.restore();
  }
}
