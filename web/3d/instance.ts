import { runtimeOf } from '../runtime/runtime.js';
import { Operand } from './abi.generated.js';
import * as core from './core.generated.js';

// The one instance of the 3D module.

// Named one by one: a bundler that saw the whole namespace passed on would have to keep every binding.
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
