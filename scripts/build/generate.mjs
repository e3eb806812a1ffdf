// Writes the files of web/ that come from the C++. Git ignores them.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, root } from '../setup/process.mjs';
import { embedModule } from './pieces/index.mjs';

/** Takes the folder of the WebAssembly build. */
export function generateSources(built) {
  const write = (folder, name, text) => writeFileSync(join(root, 'web', folder, name), text);
  for (const folder of ['runtime', '2d', '3d']) {
    write(folder, 'abi.generated.ts', read(process.execPath, [join(built, 'abi.cjs'), folder]));
  }
  for (const dimension of ['2d', '3d']) {
    const { inPieces, whole, declarations } = embedModule(join(built, `core-${dimension}`));
    write(dimension, 'core.generated.js', inPieces);
    write(dimension, 'core.generated.node.js', whole);
    write(dimension, 'core.generated.d.ts', declarations);
  }
}
