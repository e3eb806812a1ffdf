import { isObject } from '../../runtime/check.js';
import type { Context } from '../canvas.js';
import type { Region } from '../types.js';
import { hasCanvas, withScratch } from './scratch.js';

// Reading pixels back from a canvas, which privacy settings may falsify.

const PROBE_SIDE = 16;
/** Browsers that add noise move a channel by at most this much. */
const NOISE = 3;

let knownNoise: number | undefined;

/** The largest error in a channel when a known opaque pattern is read back. */
function measureReadback(caller: string): number {
  return withScratch(caller, { width: PROBE_SIDE, height: PROBE_SIDE }, (ctx) => {
    const pattern = ctx.createImageData(PROBE_SIDE, PROBE_SIDE);
    pattern.data.forEach((_, i) => (pattern.data[i] = i % 4 === 3 ? 255 : (i * 37) % 251));
    ctx.putImageData(pattern, 0, 0);
    const { data } = ctx.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE);
    return data.reduce((worst, value, i) => Math.max(worst, Math.abs(value - pattern.data[i])), 0);
  });
}

/** How far a channel read from a canvas may be from the truth. Throws if the browser makes the pixels up. */
export function readbackNoise(caller: string): number {
  if (knownNoise !== undefined || !hasCanvas()) return knownNoise ?? 0;
  const error = measureReadback(caller);
  // This failure is not cached: the user may yet grant the permission.
  if (error > 2 * NOISE) {
    throw new RangeError(
      `${caller}: this browser replaces the pixels read from a canvas, to resist fingerprinting. ` +
        'Allow canvas access for this site, or ship masks made with toBits() and open them with Mask.fromBits()',
    );
  }
  return (knownNoise = error === 0 ? 0 : Math.max(error, NOISE));
}

export function readBack(caller: string, name: string, ctx: Context, { x, y, width, height }: Region): ImageData {
  try {
    return ctx.getImageData(x, y, width, height);
  } catch (cause) {
    if (!isObject(cause) || cause.name !== 'SecurityError') throw cause;
    throw new RangeError(
      `${caller}: ${name} holds a cross-origin image, whose pixels the browser hides. Serve the image with CORS ` +
        "(Access-Control-Allow-Origin) and set crossOrigin = 'anonymous' before its src, or use Mask.load(url)",
      { cause },
    );
  }
}
