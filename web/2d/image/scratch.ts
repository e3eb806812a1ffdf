import type { Context } from '../canvas.js';
import type { Size } from '../types.js';

// Scratch canvases for reading pixels. The library never draws on a user's canvas to read it.

/** A canvas up to this area is kept for the next call. */
const KEPT_PIXELS = 512 * 512;
/** Every browser can make a canvas of this area. Beyond it, some hand out one that silently stays clear. */
const SAFE_PIXELS = 4096 * 4096;

let spare: Context | undefined;

export function hasCanvas(): boolean {
  return typeof OffscreenCanvas !== 'undefined' || typeof document !== 'undefined';
}

export function makeContext(caller: string): Context {
  if (!hasCanvas()) {
    throw new TypeError(
      `${caller}: there is no canvas to draw on here. Draw on a library’s canvas and pass that, ` +
        'or use Mask.from({ width, height, data }) with RGBA data',
    );
  }
  const settings: CanvasRenderingContext2DSettings = { willReadFrequently: true };
  const ctx: Context | null =
    typeof OffscreenCanvas === 'undefined'
      ? document.createElement('canvas').getContext('2d', settings)
      : new OffscreenCanvas(1, 1).getContext('2d', settings);
  if (!ctx) throw new RangeError(`${caller}: the browser gave no 2D canvas, perhaps for lack of memory`);
  return ctx;
}

/** Calls use() with a clear canvas in its default state. Calls may nest. */
export function withScratch<T>(caller: string, { width, height }: Size, use: (ctx: Context) => T): T {
  const ctx = spare ?? makeContext(caller);
  spare = undefined;
  // Setting a side resets the canvas, even to the same value.
  if (ctx.canvas.height !== height) ctx.canvas.height = height;
  ctx.canvas.width = width;
  // If this throws, the canvas may be tainted, and is not kept.
  const result = use(ctx);
  if (width * height > KEPT_PIXELS) ctx.canvas.width = 1;
  spare = ctx;
  return result;
}

/** Throws if this browser cannot draw on a canvas of that size. */
export function checkCanvasSize(caller: string, name: string, size: Size): void {
  if (size.width * size.height <= SAFE_PIXELS && Math.max(size.width, size.height) <= 8192) return;
  const works = withScratch(caller, size, (ctx) => {
    try {
      ctx.fillRect(size.width - 1, size.height - 1, 1, 1);
      return ctx.getImageData(size.width - 1, size.height - 1, 1, 1).data[3] > 0;
    } catch {
      return false;
    }
  });
  if (works) return;
  throw new RangeError(
    `${caller}: ${name} is ${size.width} x ${size.height} pixels, too large for a canvas in this browser. ` +
      'Use several smaller ones',
  );
}
