import { checkBetween, tagOf, wrongType } from '../../runtime/check.js';
import type { Context } from '../canvas.js';
import { call } from '../channel.js';
import { checkMaskSize } from '../check.js';
import * as core from '../core.generated.js';
import type { Region, Size } from '../types.js';
import { drawWithin } from './draw-within.js';
import { checkReadOptions, type ReadOptions } from './options.js';
import { readSource } from './read.js';
import { checkCanvasSize, withScratch } from './scratch.js';

/** How many pixels cover a length in units. A count that is whole but for floating-point error is not rounded up. */
function pixelsFor(units: number, pixelSize: number): number {
  return Math.ceil((units / pixelSize) * (1 - 1e-12));
}

/** Makes a mask of what draw() paints, and returns its handle. draw() works in units, and `view` is in pixels. */
export function render(
  caller: string,
  name: string,
  view: Region,
  draw: (ctx: Context) => unknown,
  readOptions: ReadOptions,
): number {
  const size: Size = readOptions.crop ?? view;
  checkMaskSize(caller, name, view.width, view.height);
  if (view.width === 0 || view.height === 0) {
    return call(caller, () => core.createMask(size.width, size.height, readOptions.pixelSize));
  }
  checkCanvasSize(caller, name, view);
  return withScratch(caller, view, (ctx) => {
    const scale = 1 / readOptions.pixelSize;
    if (tagOf(drawWithin(ctx, new DOMMatrix([scale, 0, 0, scale, -view.x, -view.y]), draw)) === 'Promise') {
      throw new TypeError(
        `${caller}: draw returned a promise, but must finish at once. Await what it needs beforehand`,
      );
    }
    return readSource(caller, { name, width: view.width, height: view.height, context: ctx }, readOptions);
  });
}

/** Implements `Mask.render`: checks the arguments, and renders the whole drawing. The size is in units. */
export function renderWhole(width: unknown, height: unknown, draw: unknown, options: unknown): number {
  const caller = 'Mask.render';
  const readOptions = checkReadOptions(caller, options);
  const pixels = (name: string, units: unknown): number =>
    pixelsFor(checkBetween(caller, name, units, 0), readOptions.pixelSize);
  const view = { x: 0, y: 0, width: pixels('width', width), height: pixels('height', height) };
  if (typeof draw !== 'function') throw wrongType(caller, 'draw', 'a function', draw);
  return render(caller, 'the drawing', view, draw as (ctx: Context) => unknown, readOptions);
}
