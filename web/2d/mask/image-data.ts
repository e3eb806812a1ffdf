import { checkCoordinate, wrongValue } from '../../runtime/check.js';
import { call } from '../channel.js';
import { checkMaskSize, checkPoint, checkRect, uprightRegion } from '../check.js';
import * as core from '../core.generated.js';
import { useThenRelease } from '../handle.js';
import { DEFAULT_READ_OPTIONS } from '../image/options.js';
import { readSource } from '../image/read.js';
import { pixelsWithin } from '../image/regions.js';
import { exportRgba, type Rgba } from '../image/rgba.js';
import { inspectSource } from '../image/source.js';
import { handleOfThis } from './state.js';

export function getImageData(mask: unknown, x: number, y: number, width: number, height: number): Rgba {
  const caller = 'Mask.getImageData';
  checkRect(caller, x, y, width, height);
  if (Math.abs(width) < 1) throw wrongValue(caller, 'width', 'at least one pixel', width);
  if (Math.abs(height) < 1) throw wrongValue(caller, 'height', 'at least one pixel', height);
  const region = uprightRegion(Math.trunc(x), Math.trunc(y), Math.trunc(width), Math.trunc(height));
  checkMaskSize(caller, 'width x height', region.width, region.height);
  return exportRgba(caller, handleOfThis(caller, mask), region);
}

export function putImageData(mask: unknown, image: unknown, x: number, y: number, dirty: unknown[]): void {
  const caller = 'Mask.putImageData';
  checkPoint(caller, x, y);
  const source = inspectSource(caller, 'image', image);
  const [left, top, width, height] = dirty.every((value) => value === undefined)
    ? [0, 0, source.width, source.height]
    : ['X', 'Y', 'Width', 'Height'].map((key, i) => Math.trunc(checkCoordinate(caller, `dirty${key}`, dirty[i])));
  const crop = pixelsWithin(uprightRegion(left, top, width, height), source);
  useThenRelease(readSource(caller, source, { ...DEFAULT_READ_OPTIONS, crop }), (part) =>
    call(caller, () => core.putMask(handleOfThis(caller, mask), part, Math.trunc(x) + crop.x, Math.trunc(y) + crop.y)),
  );
}
