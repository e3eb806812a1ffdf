import { checkChoice, checkObject, wrongType, wrongValue } from '../../runtime/check.js';
import type { Context } from '../canvas.js';
import { checkMaskSize } from '../check.js';
import { inPage } from '../image/draw-within.js';
import { checkPixelSize, DEFAULT_READ_OPTIONS } from '../image/options.js';
import { readSource } from '../image/read.js';
import { checkCanvasSize, makeContext } from '../image/scratch.js';
import { adopt, type Mask } from './mask.js';

/**
 * How `text` draws.
 * @example
 * const options: TextOptions = { font: 'bold 24px serif', align: 'center', baseline: 'middle' };
 */
export interface TextOptions {
  /** As `ctx.font` takes it. A web font must have loaded. */
  font: string;
  /** As `ctx.textAlign` and `ctx.textBaseline`, with the same defaults. */
  align?: 'start' | 'end' | 'left' | 'right' | 'center' | undefined;
  baseline?: 'alphabetic' | 'top' | 'hanging' | 'middle' | 'ideographic' | 'bottom' | undefined;
  /** Units per pixel of the mask. By default 1. */
  pixelSize?: number | undefined;
}

const CALLER = 'text';
/** A canvas up to this area is kept for the next call. */
const KEPT_PIXELS = 1024 * 512;
/** Smoothing and hinting can put ink this many pixels beyond the measured bounds. */
const MARGIN = 2;
const NO_FONT = '1px none';

/** It has a canvas of its own, since resetting one for each word would take longer than drawing the word. */
let kept: Context | undefined;
let lastValidFont: string | undefined;

const oneOf = <Name extends string>(name: string, value: unknown, names: Name[]): Name =>
  checkChoice(CALLER, name, value, Object.fromEntries(names.map((each) => [each, each])));

/** A canvas silently ignores a font that it cannot parse. */
function checkFont(ctx: Context, font: unknown): string {
  const expected = "a CSS font with a size and a family, such as '16px serif'";
  if (typeof font !== 'string') throw wrongType(CALLER, 'font', expected, font);
  const resolved = inPage(ctx, 'font', font);
  if (resolved === lastValidFont) return resolved;
  ctx.font = NO_FONT;
  ctx.font = resolved;
  if (ctx.font === NO_FONT) throw wrongValue(CALLER, 'font', expected, font);
  return (lastValidFont = resolved);
}

/**
 * The ink of `ctx.fillText(string, 0, 0)`, as a placed mask. It needs a canvas, as in a page or a worker.
 * @example
 * const word = text('Lisbon', { font: 'bold 24px serif' });
 * overlaps({ shape: word, x: 40, y: 60 }, circle(50, 50, 4));
 */
export function text(string: string, options: TextOptions): { shape: Mask; x: number; y: number } {
  if (typeof string !== 'string') throw wrongType(CALLER, 'string', 'a string', string);
  const { font: givenFont, align, baseline } = checkObject(CALLER, 'options', options);
  const textAlign = oneOf('align', align, ['start', 'end', 'left', 'right', 'center']);
  const textBaseline = oneOf('baseline', baseline, ['alphabetic', 'top', 'hanging', 'middle', 'ideographic', 'bottom']);
  const pixelSize = checkPixelSize(CALLER, options);
  const ctx = (kept ??= makeContext(CALLER));
  const style = { font: checkFont(ctx, givenFont), textAlign, textBaseline };
  const metrics = Object.assign(ctx, style).measureText(string);
  const [left, right, top, bottom] = [
    metrics.actualBoundingBoxLeft,
    metrics.actualBoundingBoxRight,
    metrics.actualBoundingBoxAscent,
    metrics.actualBoundingBoxDescent,
  ].map((units) => Math.ceil(units / pixelSize + MARGIN / Math.min(pixelSize, 1)));
  const [width, height] = [Math.max(left + right, 1), Math.max(top + bottom, 1)];
  checkMaskSize(CALLER, 'the text', width, height);
  checkCanvasSize(CALLER, 'the text', { width, height });

  const { canvas } = ctx;
  if (width > canvas.width || height > canvas.height) {
    Object.assign(canvas, { width: Math.max(width, 512), height: Math.max(height, 128) });
    Object.assign(ctx, style);
  }
  if (canvas.width * canvas.height > KEPT_PIXELS) kept = undefined;
  ctx.resetTransform();
  ctx.clearRect(0, 0, width, height);
  ctx.setTransform(1 / pixelSize, 0, 0, 1 / pixelSize, left, top);
  ctx.fillText(string, 0, 0);
  const handle = readSource(
    CALLER,
    { name: 'the text', width, height, context: ctx },
    { ...DEFAULT_READ_OPTIONS, pixelSize },
  );
  return { shape: adopt(handle), x: 0 - left * pixelSize, y: 0 - top * pixelSize };
}
