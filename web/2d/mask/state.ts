import { checkMaskSize, checkWhole } from '../../runtime/check.js';
import { handleOf } from '../handle.js';
import { core, views } from '../instance.js';
import type { Link } from '../../runtime/runtime.js';
import type { Size } from '../types.js';
import { MAX_MASK_SIDE } from '../../runtime/limits.js';
import type { CompositeOperation } from './operations.js';

/** What a Mask knows without asking the module. */
export interface MaskState extends Link, Size {
  pixelSize: number;
  operation: CompositeOperation;
}

/** For a mask that is new, or was resized. */
export function measure(state: MaskState): void {
  core().measure(state.handle);
  const { results } = views();
  state.width = results[0] | 0;
  state.height = results[1] | 0;
  state.pixelSize = results[2];
}

/** The handle of the mask whose method was called. */
export function own(caller: string, mask: unknown): number {
  return handleOf(caller, 'this mask', mask);
}

export function checkSize(caller: string, width: unknown, height: unknown): Size {
  const size = {
    width: checkWhole(caller, 'width', width, 0, MAX_MASK_SIDE),
    height: checkWhole(caller, 'height', height, 0, MAX_MASK_SIDE),
  };
  checkMaskSize(caller, 'width x height', size.width, size.height);
  return size;
}
