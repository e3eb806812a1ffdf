import { checkCoordinate } from '../../runtime/check.js';
import { DrawImageRequest } from '../abi.generated.js';
import { call, views } from '../channel.js';
import { uprightRegion } from '../check.js';
import * as core from '../core.generated.js';
import { handleOf, maskRefOf, useThenRelease } from '../handle.js';
import { cacheMask, findCachedMask } from '../image/cache.js';
import { DEFAULT_READ_OPTIONS } from '../image/options.js';
import { readSource } from '../image/read.js';
import { pixelsWithin } from '../image/regions.js';
import { inspectSource } from '../image/source.js';
import { putVec } from '../messages.js';
import type { Size } from '../types.js';

const CALLER = 'Mask.drawImage';
const NAMES = ['sx', 'sy', 'sWidth', 'sHeight', 'dx', 'dy', 'dWidth', 'dHeight'];

/** Expands the 2, 4 or 8 numbers of a drawImage call to the 8-number form. */
function expandArguments(numbers: unknown[], { width, height }: Size): number[] {
  if (numbers.length !== 2 && numbers.length !== 4 && numbers.length !== 8) {
    throw new TypeError(`${CALLER}: the source must be followed by 2, 4 or 8 numbers, but got ${numbers.length}`);
  }
  const all = [0, 0, width, height, 0, 0, width, height];
  const first = numbers.length === 8 ? 0 : 4;
  numbers.forEach((value, i) => (all[first + i] = checkCoordinate(CALLER, NAMES[first + i], value)));
  return all;
}

export function drawImage(target: number, blend: number, image: unknown, numbers: unknown[]): void {
  const source = maskRefOf(image) ? undefined : inspectSource(CALLER, 'source', image);
  const [sx, sy, sw, sh, dx, dy, dw, dh] = expandArguments(numbers, source ?? (image as Size));
  const paint = (handle: number, x: number, y: number): void => {
    const { request } = views();
    putVec(request, DrawImageRequest.sourceCorner, x, y);
    putVec(request, DrawImageRequest.sourceSize, sw, sh);
    putVec(request, DrawImageRequest.corner, dx, dy);
    putVec(request, DrawImageRequest.size, dw, dh);
    call(CALLER, () => core.paintImage(target, blend, handle));
  };
  if (!source) {
    paint(handleOf(CALLER, 'source', image), sx, sy);
    return;
  }
  const crop = pixelsWithin(uprightRegion(sx, sy, sw, sh), source);
  const readOptions = { ...DEFAULT_READ_OPTIONS, crop };
  const paintPart = (handle: number): void => {
    paint(handle, sx - crop.x, sy - crop.y);
  };
  const cached = findCachedMask(image, readOptions, crop) ?? cacheMask(CALLER, source, readOptions, crop);
  if (cached) paintPart(handleOf(CALLER, 'source', cached));
  else useThenRelease(readSource(CALLER, source, readOptions), paintPart);
}
