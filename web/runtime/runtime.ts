import { Limit } from './abi.generated.js';
import { Collector } from './collector.js';
import type { Linker } from './linker.js';
import type { Ref } from './ref.js';
import { errorOf, statusOf } from './status.js';

// Calls into one WebAssembly module, 2D or 3D, and views of its memory. Data crosses in the operands (the placed shapes
// that a query reads), a request struct, a reply struct and a list of any length: see cpp/wasm/channel.hpp.

/** The bindings that both modules have. */
interface Channel {
  operandsAddress: () => number;
  requestAddress: () => number;
  replyAddress: () => number;
  listAddress: () => number;
  resizeList: (length: number) => number;
  bytesInUse: () => number;
  releaseObject: (handle: number) => number;
  releaseShape: (code: number, handle: number) => number;
}

export interface Views {
  /** The one or two placed shapes of the next call. */
  operands: Float64Array;
  /** The request struct of the next call. */
  request: Float64Array;
  /** The reply struct of the last call. A reply of one number is at index 0. */
  reply: Float64Array;
  /** All of the memory, as float64s and as 32-bit words. */
  numbers: Float64Array;
  words: Uint32Array;
}

export interface Runtime<Extra = unknown> {
  /** Runs a job that calls a binding, and returns its result. A negative Status is thrown as an error instead. */
  call: (caller: string, job: () => number) => number;
  /** Views of the module's memory. They last until memory grows, so do not hold them across a call that allocates. */
  views: () => Views & Extra;
  /** A view of the list, the buffer through which any number of numbers travel. It lasts until the next call. */
  listView: (length: number) => Float64Array;
  /** Fills the list with these arrays, one after another. Call this within `call`, since it may run out of memory. */
  sendList: (...parts: ArrayLike<number>[]) => void;
  /** Copies out the list that the last call left, and frees it. */
  takeList: (length: number) => Float64Array;
  /** Reads the list that the last call left as records of `stride` numbers. make() must not call the module. */
  mapList: <T>(length: number, stride: number, make: (numbers: Float64Array, at: number) => T) => T[];
  /** Frees the ref's object some time after `owner` is garbage-collected, unless `release` frees it first. */
  watch: (owner: object, ref: Ref) => void;
  release: (ref: Ref) => void;
}

/** Compares `call` rather than the runtimes, since a reactive store wraps objects in proxies but not functions. */
export const isSameRuntime = (a: Runtime, b: Runtime): boolean => a.call === b.call;

/** A list of up to this many numbers is not worth a call to free it. The next list replaces it. */
const SHORT_LIST = 256;

export function runtimeOf<Extra>(
  linker: Linker,
  channel: Channel,
  operandsSize: number,
  extraViews: (buffer: ArrayBuffer) => Extra,
): Runtime<Extra> {
  const { listAddress, resizeList } = channel;
  let current: (Views & Extra) | undefined;
  let collector: Collector<Ref> | undefined;

  function makeViews(): Views & Extra {
    const { buffer } = linker.start().memory;
    return {
      operands: new Float64Array(buffer, channel.operandsAddress(), operandsSize),
      request: new Float64Array(buffer, channel.requestAddress(), Limit.messageSize),
      reply: new Float64Array(buffer, channel.replyAddress(), Limit.messageSize),
      numbers: new Float64Array(buffer),
      words: new Uint32Array(buffer),
      ...extraViews(buffer),
    };
  }

  function views(): Views & Extra {
    // Growing the memory detaches its buffer, which empties every view.
    if (current === undefined || current.operands.length === 0) current = makeViews();
    return current;
  }

  const listView = (length: number): Float64Array =>
    new Float64Array(linker.start().memory.buffer, listAddress(), length);

  function free(ref: Ref): void {
    if (ref.handle === 0) return;
    if (ref.code === undefined) channel.releaseObject(ref.handle);
    else channel.releaseShape(ref.code, ref.handle);
    ref.handle = 0;
  }

  return {
    views,
    listView,
    call(caller, job) {
      let answer;
      try {
        answer = job();
      } catch (thrown) {
        answer = statusOf(thrown);
      }
      if (answer < 0) throw errorOf(caller, answer);
      return answer;
    },
    sendList(...parts) {
      const list = listView(resizeList(parts.reduce((sum, { length }) => sum + length, 0)));
      let at = 0;
      for (const part of parts) {
        // A detached array is empty, and set() would throw for it.
        if (part.length > 0) list.set(part, at);
        at += part.length;
      }
    },
    takeList(length) {
      const list = listView(length).slice();
      resizeList(0);
      return list;
    },
    mapList(length, stride, make) {
      const made: ReturnType<typeof make>[] = [];
      if (length === 0) return made;
      const { numbers } = views();
      const first = listAddress() / 8;
      for (let at = first; at < first + length; at += stride) made.push(make(numbers, at));
      if (length > SHORT_LIST) resizeList(0);
      return made;
    },
    watch(owner, ref) {
      (collector ??= new Collector(free)).watch(owner, ref, channel.bytesInUse());
    },
    release(ref) {
      collector?.forget(ref);
      free(ref);
    },
  };
}
