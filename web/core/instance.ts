import { type EmbindExports, link, type PlainExports } from '../../build/wasm/embedded.js';
import { MAX_NESTING } from '../limits.js';
import { compile } from './compile.js';

// The layout of cpp/bindings/exchange.hpp, counted in float64s.
export const LAYER_SIZE = 8;
export const OPERAND_HEADER = 8;
export const OPERAND_SIZE = OPERAND_HEADER + MAX_NESTING * LAYER_SIZE;
const RESULTS_START = 2 * OPERAND_SIZE;
const RESULTS_SIZE = 12;
export const TRANSFER_BYTES = 4 << 13;

/** What the module throws, through its own frames, when it abandons a call. It has no stack to collect. */
export class Abandoned {
  constructor(readonly status: number) {}
}

export type Core = EmbindExports;

interface Views {
  operands: Float64Array;
  results: Float64Array;
  transfer: Uint8Array;
  /** All of the memory, in two ways. */
  numbers: Float64Array;
  words: Uint32Array;
}

let started: Core | undefined;
/** The calls that bypass embind. They exist once there is a handle or a staged operand to call them with. */
export let direct: PlainExports;
let memory: WebAssembly.Memory;
let current: Views | undefined;

function start(): Core {
  const module = { wasm: compile(), abandoned: (status: number) => new Abandoned(status) };
  // Emscripten's script ends in `WebAssembly.instantiate(...).then(...)`. This stand-in makes that synchronous.
  direct = link(module, {
    instantiate: (compiled: WebAssembly.Module, imports: WebAssembly.Imports) => ({
      then(finish: (output: { instance: WebAssembly.Instance; exports: WebAssembly.Exports }) => void): void {
        const instance = new WebAssembly.Instance(compiled, imports);
        for (const exported of Object.values(instance.exports)) {
          if (exported instanceof WebAssembly.Memory) memory = exported;
        }
        finish({ instance, exports: instance.exports });
      },
    }),
  });
  return module as unknown as Core;
}

/** The module's functions. The first call instantiates it. */
export function core(): Core {
  return (started ??= start());
}

function makeViews(): Views {
  const operandsAddress = core().operandsAddress();
  const exchange = new Float64Array(memory.buffer, operandsAddress, RESULTS_START + RESULTS_SIZE);
  return {
    operands: exchange.subarray(0, RESULTS_START),
    results: exchange.subarray(RESULTS_START),
    transfer: new Uint8Array(memory.buffer, core().transferAddress(), TRANSFER_BYTES),
    numbers: new Float64Array(memory.buffer),
    words: new Uint32Array(memory.buffer),
  };
}

/** Views of the shared memory. They last until memory grows, so do not hold them across a call that allocates. */
export function views(): Views {
  if (current === undefined || current.operands.length === 0) current = makeViews();
  return current;
}

/** A view of the list through which any number of numbers travel. It lasts until the next call. */
export function listView(length: number): Float64Array {
  return new Float64Array(memory.buffer, core().listAddress(), length);
}

/** Takes the list that the last call replied with. */
export function takeList(length: number): Float64Array {
  const list = listView(length).slice();
  core().resizeList(0);
  return list;
}

/** Takes that list as one value for each `stride` numbers. make() must not call the module. */
export function mapList<T>(length: number, stride: number, make: (numbers: Float64Array, at: number) => T): T[] {
  const made: T[] = [];
  if (length === 0) return made;
  const { numbers } = views();
  const start = core().listAddress() / 8;
  for (let at = start; at < start + length; at += stride) made.push(make(numbers, at));
  // A short list is not worth a call. The next reply frees it.
  if (length > 256) core().resizeList(0);
  return made;
}
