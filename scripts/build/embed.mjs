import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Printable ASCII that needs no escape in a string or in an inline script. web/core/decode.ts reads this format.
const SAFE = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)).filter((c) => !'"\'`\\<$'.includes(c));
const [DIGITS, PREFIXES] = [SAFE.slice(0, -2), SAFE.slice(-2)];

/**
 * Bytes as text: one character for the commonest values, and a prefix and a character for the rest.
 * Base64 spreads a byte over its neighbours' characters, which hides repeats from gzip; this does not.
 */
function encode(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranked = counts.map((_, byte) => byte).sort((a, b) => counts[b] - counts[a] || a - b);
  const codes = [];
  ranked.forEach((byte, rank) => {
    codes[byte] = ['', ...PREFIXES][Math.floor(rank / DIGITS.length)] + DIGITS[rank % DIGITS.length];
  });
  return { length: bytes.length, codes, text: Array.from(bytes, (byte) => codes[byte]).join('') };
}

/** Turns Emscripten's script and binary into an ES module that does nothing until `link` is called. */
export function embed(folder) {
  const read = (name, encoding) => readFileSync(join(folder, name), encoding);
  // The minimal runtime keeps plain exports in local variables, whose names the generated types give.
  const plainExports = read('core.d.ts', 'utf8').match(/(?<=^ {2})_\w+(?=\()/gm);
  writeFileSync(
    join(folder, 'embedded.js'),
    `export const binary = ${JSON.stringify(encode(read('core.wasm')))};
export function link(Module, WebAssembly) {\n${read('core.js', 'utf8')}\nreturn { ${plainExports} };\n}\n`,
  );
  writeFileSync(
    join(folder, 'embedded.d.ts'),
    `import type { MainModule } from './core.js';
export type PlainExports = Pick<MainModule, keyof MainModule & \`_\${string}\`>;
export type EmbindExports = Omit<MainModule, keyof PlainExports>;
export const binary: { length: number; codes: string[]; text: string };
export function link(module: object, webAssembly: object): PlainExports;\n`,
  );
}
