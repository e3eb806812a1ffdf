import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { coderIn, encode } from './encode.mjs';

/** Turns Emscripten's script and binary into an ES module that does nothing until `link` is called. */
export function embed(folder, name) {
  const read = (extension, encoding) => readFileSync(join(folder, `${name}.${extension}`), encoding);
  // The minimal runtime keeps plain exports in local variables, whose names the generated types give.
  const plainExports = read('d.ts', 'utf8').match(/(?<=^ {2})_\w+(?=\()/gm);
  const link = `export function link(Module, WebAssembly) {\n${read('js', 'utf8')}\nreturn { ${plainExports} };\n}\n`;
  // Packed for pages, which download it. For Node, base64 starts sooner.
  const forms = { embedded: encode(read('wasm'), coderIn(folder)), plain: read('wasm', 'base64') };
  for (const [form, binary] of Object.entries(forms)) {
    writeFileSync(join(folder, `${name}-${form}.js`), `export const binary = ${JSON.stringify(binary)};\n${link}`);
  }
  writeFileSync(
    join(folder, `${name}-embedded.d.ts`),
    `import type { MainModule } from './${name}.js';
export type PlainExports = Pick<MainModule, keyof MainModule & \`_\${string}\`>;
export type EmbindExports = Omit<MainModule, keyof PlainExports>;
export const binary: import('../../web/runtime/decode.js').Encoded;
export function link(module: object, webAssembly: object): PlainExports;\n`,
  );
}
