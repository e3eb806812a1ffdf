import { runtimeOf } from '../runtime/runtime.js';
import { Operand } from './abi.generated.js';
import * as core from './core.generated.js';

// The one instance of the 3D module.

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

export const runtime = runtimeOf(core.linker, channel, 2 * Operand.SIZE, () => ({}));

export const { call, views, sendList, takeList, watch, release } = runtime;
