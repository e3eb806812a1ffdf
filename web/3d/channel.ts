import { channelOf } from '../runtime/channel.js';
import { Operand } from './abi.generated.js';
import * as core from './core.generated.js';

// Calls into the 3D module, and views of its memory.

// The bindings are named one by one: passing the whole `core` namespace would make a bundler keep all of them.
const bindings = {
  operandsAddress: core.operandsAddress,
  requestAddress: core.requestAddress,
  replyAddress: core.replyAddress,
  listAddress: core.listAddress,
  resizeList: core.resizeList,
};

export const channel = channelOf(core.linker, bindings, 2 * Operand.SIZE, () => ({}));

export const { call, views, sendList, takeList } = channel;
