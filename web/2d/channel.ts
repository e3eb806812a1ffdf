import { Limit } from '../runtime/abi.generated.js';
import { channelOf } from '../runtime/channel.js';
import { Operand } from './abi.generated.js';
import * as core from './core.generated.js';

// Calls into the 2D module, and views of its memory.

// The bindings are named one by one: passing the whole `core` namespace would make a bundler keep all of them.
const bindings = {
  operandsAddress: core.operandsAddress,
  requestAddress: core.requestAddress,
  replyAddress: core.replyAddress,
  listAddress: core.listAddress,
  resizeList: core.resizeList,
};

/** The size of the buffer through which pixels are imported and exported. */
export const TRANSFER_BYTES = 4 * Limit.transferPixels;

export const channel = channelOf(core.linker, bindings, 2 * Operand.SIZE, (buffer) => ({
  transfer: new Uint8Array(buffer, core.transferAddress(), TRANSFER_BYTES),
}));

export const { call, views, listView, sendList, takeList, mapList } = channel;
