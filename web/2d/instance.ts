import { Limit } from '../runtime/abi.generated.js';
import { runtimeOf } from '../runtime/runtime.js';
import { Operand } from './abi.generated.js';
import * as core from './core.generated.js';

// The one instance of the 2D module.

// The bindings are named one by one: passing the whole `core` namespace would make a bundler keep all of them.
const channel = {
  operandsAddress: core.operandsAddress,
  requestAddress: core.requestAddress,
  replyAddress: core.replyAddress,
  listAddress: core.listAddress,
  resizeList: core.resizeList,
  bytesInUse: core.bytesInUse,
  releaseObject: core.releaseObject,
  releaseShape: core.releaseShape,
};

/** The size of the buffer through which pixels are imported and exported. */
export const TRANSFER_BYTES = 4 * Limit.transferPixels;

export const runtime = runtimeOf(core.linker, channel, 2 * Operand.SIZE, (buffer) => ({
  transfer: new Uint8Array(buffer, core.transferAddress(), TRANSFER_BYTES),
}));

export const { call, views, listView, sendList, takeList, mapList, watch, release } = runtime;
