import { checkBetween, checkCoordinate, checkObject } from '../../runtime/check.js';
import { MAX_MASK_SIDE } from '../../runtime/limits.js';
import { call } from '../channel.js';
import * as core from '../core.generated.js';
import { makeAll, useThenRelease } from '../handle.js';
import { checkReadOptions } from '../image/options.js';
import { readSource } from '../image/read.js';
import { inspectSource } from '../image/source.js';

const CALLER = 'Mask.sheet';
const MAX_FRAMES = 2 ** 22;

/** Rounds down, but not a number that is whole save for floating-point error, such as 15 * (245 / 15). */
const floor = (value: number): number => Math.floor(value + 1e-9);

/** The handles of a grid's whole frames, in reading order. Each corner and size is rounded down, as in an atlas. */
export function cutSheet(image: unknown, options: unknown): number[] {
  const { frameWidth, frameHeight, margin = 0, spacing = 0 } = checkObject(CALLER, 'options', options);
  const width = checkBetween(CALLER, 'frameWidth', frameWidth, 1, MAX_MASK_SIDE);
  const height = checkBetween(CALLER, 'frameHeight', frameHeight, 1, MAX_MASK_SIDE);
  const start = checkCoordinate(CALLER, 'margin', margin);
  // Frames may overlap, so long as each starts a pixel after the last.
  const gap = checkBetween(CALLER, 'spacing', spacing, 1 - Math.min(width, height));
  const readOptions = checkReadOptions(CALLER, options);
  const source = inspectSource(CALLER, 'source', image);

  const sheet = readOptions.crop ?? source;
  const fitting = (side: number, frame: number): number => Math.max(0, floor((side - start + gap) / (frame + gap)));
  const columns = fitting(sheet.width, width);
  const count = columns * fitting(sheet.height, height);
  if (count === 0 || count > MAX_FRAMES) {
    throw new RangeError(
      `${CALLER}: frameWidth and frameHeight must give from 1 to 2^22 frames, but ${width} x ${height} ` +
        `gives ${count} in a source of ${sheet.width} x ${sheet.height}`,
    );
  }
  return useThenRelease(readSource(CALLER, source, readOptions), (whole) =>
    makeAll(new Array(count).keys(), (frame) => {
      const [x, y] = [start + (frame % columns) * (width + gap), start + Math.floor(frame / columns) * (height + gap)];
      return call(CALLER, () =>
        core.cropMask(whole, floor(x), floor(y), floor(width), floor(height), readOptions.pixelSize),
      );
    }),
  );
}
