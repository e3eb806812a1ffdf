import { binary, type EmbindExports, link, type PlainExports } from '../../build/wasm/core-embedded.js';
import { MAX_NESTING } from '../runtime/limits.js';
import { runtimeOf } from '../runtime/runtime.js';

// The 2D module. The layout is that of cpp/wasm/2d/exchange.hpp, counted in float64s.
export const LAYER_SIZE = 8;
export const OPERAND_HEADER = 8;
export const OPERAND_SIZE = OPERAND_HEADER + MAX_NESTING * LAYER_SIZE;
export const TRANSFER_BYTES = 4 << 13;

export type Core = EmbindExports;

export const runtime = runtimeOf<Core, PlainExports, { transfer: Uint8Array }>(
  { binary, link },
  2 * OPERAND_SIZE,
  (module, buffer) => ({ transfer: new Uint8Array(buffer, module.transferAddress(), TRANSFER_BYTES) }),
);

export const { core, direct, call, views, listView, sendList, takeList, mapList, watch, release } = runtime;
