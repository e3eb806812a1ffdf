/// <reference lib="esnext.disposable" />
import { Collector } from './collector.js';
import { compile } from './compile.js';
import type { Encoded } from './decode.js';
import { Abandoned, refusal, statusOf } from './status.js';

// One module, 2D or 3D, which its first use instantiates.

/** What both export. See cpp/wasm/channel.hpp. */
export interface Channel {
  operandsAddress(): number;
  resultsAddress(): number;
  listAddress(): number;
  resizeList(length: number): number;
  bytesInUse(): number;
  releaseObject(handle: number): number;
  releaseShape(code: number, handle: number): number;
}

export interface Views {
  operands: Float64Array;
  results: Float64Array;
  /** All of the memory, in two ways. */
  numbers: Float64Array;
  words: Uint32Array;
}

/** Ties a JavaScript object to what it owns in the module. */
export interface Link {
  /** Its kind. Left out for what is not a shape. */
  readonly code?: number;
  /** 0 once disposed. */
  handle: number;
}

/** The key under which a hierarchy holds its Link. */
export const HIERARCHY_LINK = Symbol('hitmask hierarchy');

export interface HierarchyLink extends Link {
  /** In 2D only: what queries take in its place. Any handle in it lasts as long as the hierarchy. */
  readonly source?: unknown;
}

export interface Runtime<Core extends Channel = Channel, Direct = unknown, Extra = unknown> {
  /** The module's functions. */
  core: () => Core;
  /** The calls that bypass embind. They exist once there is a handle or a staged operand to call them with. */
  direct: Direct;
  /** Runs one call into the module. Returns its answer, or throws its refusal. */
  call: (caller: string, job: (core: Core) => number) => number;
  /** Views of the shared memory. They last until memory grows, so do not hold them across a call that allocates. */
  views: () => Views & Extra;
  /** A view of the list through which any number of numbers travel. It lasts until the next call. */
  listView: (length: number) => Float64Array;
  /** Fills that list with these, one after another. Call it within `call`. */
  sendList: (...parts: ArrayLike<number>[]) => void;
  /** Takes the list that the last call replied with. */
  takeList: (length: number) => Float64Array;
  /** Takes that list as one value for each `stride` numbers. make() must not call the module. */
  mapList: <T>(length: number, stride: number, make: (numbers: Float64Array, at: number) => T) => T[];
  /** Frees the handle some time after the owner is dropped, unless it is released first. */
  watch: (owner: object, link: Link) => void;
  release: (link: Link) => void;
}

interface Embedded<Direct> {
  binary: Encoded | string;
  link: (module: object, webAssembly: object) => Direct;
}

const RESULTS_SIZE = 12;

/** Makes `using` call the class's dispose(). Compilers fall back on the registered symbol where the engine has none. */
export function aliasDispose(prototype: object): void {
  const key = (Symbol.dispose as symbol | undefined) ?? Symbol.for('Symbol.dispose');
  Reflect.set(prototype, key, Reflect.get(prototype, 'dispose'));
}

/**
 * Gives an object its state, under a key that a spread or a log leaves out. It is writable only because a reactive
 * store, which wraps what is read through it, must otherwise throw.
 */
export function attach(owner: object, key: symbol, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true });
}

export function liveHandle(caller: string, name: string, link: Link): number {
  if (link.handle === 0) throw new TypeError(`${caller}: ${name} was disposed`);
  return link.handle;
}

export function runtimeOf<Core extends Channel, Direct extends object, Extra>(
  { binary, link }: Embedded<Direct>,
  operandsSize: number,
  extraViews: (core: Core, buffer: ArrayBuffer) => Extra,
): Runtime<Core, Direct, Extra> {
  const direct = {} as Direct;
  let started: Core | undefined;
  let memory: WebAssembly.Memory;
  let current: (Views & Extra) | undefined;
  let collector: Collector<Link> | undefined;

  function start(): Core {
    const module = { wasm: compile(binary), abandoned: (status: number) => new Abandoned(status) };
    // Emscripten's script ends in `WebAssembly.instantiate(...).then(...)`. This stand-in makes that synchronous.
    const instantiate = (compiled: WebAssembly.Module, imports: WebAssembly.Imports): object => ({
      then(finish: (output: { instance: WebAssembly.Instance; exports: WebAssembly.Exports }) => void): void {
        const instance = new WebAssembly.Instance(compiled, imports);
        for (const exported of Object.values(instance.exports)) {
          if (exported instanceof WebAssembly.Memory) memory = exported;
        }
        finish({ instance, exports: instance.exports });
      },
    });
    Object.assign(direct, link(module, { instantiate }));
    return module as unknown as Core;
  }

  const core = (): Core => (started ??= start());

  function makeViews(): Views & Extra {
    const module = core();
    const { buffer } = memory;
    return {
      operands: new Float64Array(buffer, module.operandsAddress(), operandsSize),
      results: new Float64Array(buffer, module.resultsAddress(), RESULTS_SIZE),
      numbers: new Float64Array(buffer),
      words: new Uint32Array(buffer),
      ...extraViews(module, buffer),
    };
  }

  function views(): Views & Extra {
    if (current === undefined || current.operands.length === 0) current = makeViews();
    return current;
  }

  const listView = (length: number): Float64Array => new Float64Array(memory.buffer, core().listAddress(), length);

  function free(owned: Link): void {
    if (owned.handle === 0) return;
    if (owned.code === undefined) core().releaseObject(owned.handle);
    else core().releaseShape(owned.code, owned.handle);
    owned.handle = 0;
  }

  return {
    core,
    direct,
    views,
    listView,
    call(caller, job) {
      let answer;
      try {
        answer = job(core());
      } catch (error) {
        answer = statusOf(error);
      }
      if (answer < 0) throw refusal(caller, answer);
      return answer;
    },
    sendList(...parts) {
      const list = listView(core().resizeList(parts.reduce((sum, { length }) => sum + length, 0)));
      let at = 0;
      for (const part of parts) {
        // One that was detached is empty, and cannot be copied.
        if (part.length > 0) list.set(part, at);
        at += part.length;
      }
    },
    takeList(length) {
      const list = listView(length).slice();
      core().resizeList(0);
      return list;
    },
    mapList(length, stride, make) {
      const made: ReturnType<typeof make>[] = [];
      if (length === 0) return made;
      const { numbers } = views();
      const first = core().listAddress() / 8;
      for (let at = first; at < first + length; at += stride) made.push(make(numbers, at));
      // A short list is not worth a call. The next reply frees it.
      if (length > 256) core().resizeList(0);
      return made;
    },
    watch(owner, owned) {
      (collector ??= new Collector(free)).watch(owner, owned, core().bytesInUse());
    },
    release(owned) {
      collector?.forget(owned);
      free(owned);
    },
  };
}
