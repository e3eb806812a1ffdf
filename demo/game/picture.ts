import { Mask } from 'hitmask';
import { type Context, offscreenContext } from '../common/dom.js';

/** Pixels to a unit in the pictures, so that they stay sharp on a dense screen. */
const DENSITY = 2;

export interface Sprite {
  picture: OffscreenCanvas;
  mask: Mask;
  size: number;
}

/** A canvas that is drawn on in the stage's units. */
export function makePicture(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const ctx = offscreenContext(DENSITY * width, DENSITY * height);
  ctx.scale(DENSITY, DENSITY);
  return ctx;
}

/** `draw` paints around the origin. The mask is read from the picture, so what is seen is what collides. */
export function makeSprite(size: number, draw: (ctx: Context) => void): Sprite {
  const ctx = makePicture(size, size);
  ctx.translate(size / 2, size / 2);
  draw(ctx);
  return { picture: ctx.canvas, mask: Mask.from(ctx.canvas, { threshold: 127, pixelSize: 1 / DENSITY }), size };
}

export function fillPath(ctx: Context, path: string, style: string | CanvasGradient): void {
  ctx.fillStyle = style;
  ctx.fill(new Path2D(path));
}

/** Spreads the colours evenly along the gradient. */
export function blend(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [i, color] of colors.entries()) gradient.addColorStop(i / (colors.length - 1), color);
  return gradient;
}
