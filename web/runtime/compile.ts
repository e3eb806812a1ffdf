const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** A type section with one function type, which returns a 128-bit vector. */
const VECTOR_TYPE = [1, 5, 1, 0x60, 0, 1, 0x7b];
const ENGINES = 'Chrome or Edge 115, Firefox 93, Safari 16.4, Node 20, or later';

function compiles(bytes: number[]): boolean {
  try {
    new WebAssembly.Module(new Uint8Array(bytes));
    return true;
  } catch {
    return false;
  }
}

/** Engines word their errors differently, so the cause is found by trying smaller modules. */
function diagnose(): string {
  if (typeof WebAssembly === 'undefined') {
    return `needs WebAssembly, which is missing or switched off here. Use ${ENGINES}, without a lockdown or JIT-less mode`;
  }
  if (!compiles(HEADER)) {
    // Only Cloudflare's runtime has this class, and has it at every compatibility date.
    if ('WebSocketPair' in globalThis) {
      return 'needs WebAssembly, which Cloudflare Workers compile only at start-up. Make this call once at module level, with a compatibility_date of 2025-06-01 or later';
    }
    return "needs WebAssembly, which a policy blocks here. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy";
  }
  if (!compiles([...HEADER, ...VECTOR_TYPE])) {
    return `needs WebAssembly SIMD, which this engine or processor lacks. Use ${ENGINES}`;
  }
  return `could not compile its WebAssembly module. It needs ${ENGINES}`;
}

export function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(`hitmask ${diagnose()}.`, { cause });
  }
}
