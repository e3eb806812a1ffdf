import { Limit } from './abi.generated.js';
import type { Linker } from './linker.js';
import { errorOf, statusOf } from './status.js';

// Calls into one WebAssembly module, 2D or 3D, and views of its memory. Data crosses in the operands (the placed shapes
// that a query reads), a request struct, a reply struct and a list of any length: see cpp/wasm/channel.hpp.

/** The bindings that both modules have. */
interface ChannelCore {
  operandsAddress: () => number;
  requestAddress: () => number;
  replyAddress: () => number;
  listAddress: () => number;
  resizeList: (length: number) => number;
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

export interface Channel<Extra = unknown> {
  /**
   * Runs a job that calls a binding, and returns its result. A negative Status is thrown as an error instead. Passing
   * the binding itself, and its arguments, spares the garbage of a closure.
   */
  call: <Args extends unknown[]>(caller: string, job: (...args: Args) => number, ...args: Args) => number;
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
}

/** A list of up to this many numbers is not worth a call to free it. The next list replaces it. */
const SHORT_LIST = 256;

export function channelOf<Extra>(
  linker: Linker,
  core: ChannelCore,
  operandsSize: number,
  extraViews: (buffer: ArrayBuffer) => Extra,
): Channel<Extra> {
  const { listAddress, resizeList } = core;
  let current: (Views & Extra) | undefined;

  function makeViews(): Views & Extra {
    const { buffer } = linker.start().memory;
    return {
      operands: new Float64Array(buffer, core.operandsAddress(), operandsSize),
      request: new Float64Array(buffer, core.requestAddress(), Limit.messageSize),
      reply: new Float64Array(buffer, core.replyAddress(), Limit.messageSize),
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

  return {
    views,
    listView,
    call(caller, job, ...args) {
      let answer;
      try {
        answer = job(...args);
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
  };
}
