import type { Channel } from './channel.js';
import { Collector } from './collector.js';
import type { Ref } from './ref.js';

/** The bindings that free what has a handle. */
interface StoreCore {
  bytesInUse: () => number;
  releaseObject: (handle: number) => number;
  releaseShape: (code: number, handle: number) => number;
}

/** A module's channel, and the lifetimes of its objects. Code that makes no objects needs only the channel. */
export interface Runtime extends Channel {
  /** Frees the ref's object some time after `owner` is garbage-collected, unless `release` frees it first. */
  watch: (owner: object, ref: Ref) => void;
  release: (ref: Ref) => void;
}

/** Compares `call` rather than the runtimes, since a reactive store wraps objects in proxies but not functions. */
export const isSameRuntime = (a: Runtime, b: Runtime): boolean => a.call === b.call;

export function runtimeOf(channel: Channel, core: StoreCore): Runtime {
  let collector: Collector<Ref> | undefined;

  function free(ref: Ref): void {
    if (ref.handle === 0) return;
    if (ref.code === undefined) core.releaseObject(ref.handle);
    else core.releaseShape(ref.code, ref.handle);
    ref.handle = 0;
  }

  return {
    ...channel,
    watch(owner, ref) {
      (collector ??= new Collector(free)).watch(owner, ref, core.bytesInUse());
    },
    release(ref) {
      collector?.forget(ref);
      free(ref);
    },
  };
}
