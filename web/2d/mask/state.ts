import { checkWhole } from '../../runtime/check.js';
import { MAX_MASK_SIDE } from '../../runtime/limits.js';
import type { Ref } from '../../runtime/ref.js';
import { MaskSizeReply } from '../abi.generated.js';
import { views } from '../channel.js';
import { checkMaskSize } from '../check.js';
import * as core from '../core.generated.js';
import { handleOf } from '../handle.js';
import type { Size } from '../types.js';
import type { CompositeOperation } from './operations.js';

/** What a Mask knows without asking the module. */
export interface MaskState extends Ref, Size {
  pixelSize: number;
  operation: CompositeOperation;
}

/** Reads a MaskSizeReply into a mask's state. */
export function readSize(state: MaskState, numbers: Float64Array, at: number): void {
  state.width = numbers[at + MaskSizeReply.width] | 0;
  state.height = numbers[at + MaskSizeReply.height] | 0;
  state.pixelSize = numbers[at + MaskSizeReply.pixelSize];
}

/** Reads a new mask's size from the module into its state. */
export function measure(state: MaskState): void {
  core.measureMask(state.handle);
  readSize(state, views().reply, 0);
}

/** The handle of the mask whose method was called. Throws if it was disposed. */
export function handleOfThis(caller: string, mask: unknown): number {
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
