import { runtimeOf } from '../runtime/runtime.js';
import { channel } from './channel.js';
import * as core from './core.generated.js';

// The one instance of the 2D module, with the lifetimes of its objects.

export const runtime = runtimeOf(channel, {
  bytesInUse: core.bytesInUse,
  releaseObject: core.releaseObject,
  releaseShape: core.releaseShape,
});

export const { watch, release } = runtime;
