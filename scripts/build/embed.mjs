import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coderIn, encode } from './encode.mjs';

/** Turns Emscripten's script and binary into an ES module that does nothing until `link` is called. */
export function embed(folder) {
  const read = (name, encoding) => readFileSync(join(folder, name), encoding);
  // The minimal runtime keeps plain exports in local variables, whose names the generated types give.
  const plainExports = read('core.d.ts', 'utf8').match(/(?<=^ {2})_\w+(?=\()/gm);
  writeFileSync(
    join(folder, 'embedded.js'),
    `export const binary = ${JSON.stringify(encode(read('core.wasm'), coderIn(folder)))};
export function link(Module, WebAssembly) {\n${read('core.js', 'utf8')}\nreturn { ${plainExports} };\n}\n`,
  );
  writeFileSync(
    join(folder, 'embedded.d.ts'),
    `import type { MainModule } from './core.js';
export type PlainExports = Pick<MainModule, keyof MainModule & \`_\${string}\`>;
export type EmbindExports = Omit<MainModule, keyof PlainExports>;
export const binary: import('../../web/core/decode.js').Encoded;
export function link(module: object, webAssembly: object): PlainExports;\n`,
  );
}
