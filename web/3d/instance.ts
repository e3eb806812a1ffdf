import { binary, type EmbindExports, link, type PlainExports } from '../../build/wasm/space-embedded.js';
import { runtimeOf } from '../runtime/runtime.js';
import { MAX_NESTING } from '../runtime/limits.js';

// The 3D module. The layout is that of cpp/wasm/3d/operands.cpp, counted in float64s.
export const LAYER_SIZE = 13;
export const OPERAND_HEADER = 13;
export const OPERAND_SIZE = OPERAND_HEADER + MAX_NESTING * LAYER_SIZE;

type Core = EmbindExports;

export const runtime = runtimeOf<Core, PlainExports, object>({ binary, link }, 2 * OPERAND_SIZE, () => ({}));

export const { core, direct, call, views, sendList, takeList, watch, release } = runtime;
