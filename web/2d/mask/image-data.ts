import { wrongValue } from '../../runtime/check.js';
import { call } from '../channel.js';
import { checkMaskSize, checkPoint, checkRect, uprightRegion } from '../check.js';
import * as core from '../core.generated.js';
import { useThenRelease } from '../handle.js';
import { DEFAULT_READ_OPTIONS } from '../image/options.js';
import { readSource } from '../image/read.js';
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

export function putImageData(mask: unknown, image: unknown, x: number, y: number): void {
  const caller = 'Mask.putImageData';
  checkPoint(caller, x, y);
  useThenRelease(readSource(caller, inspectSource(caller, 'image', image), DEFAULT_READ_OPTIONS), (source) =>
    call(caller, () => core.putMask(handleOfThis(caller, mask), source, Math.trunc(x), Math.trunc(y))),
  );
}
