import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../setup/process.mjs';
import { buildTools, emscripten, nativeTools } from '../setup/toolchain.mjs';

/** Builds in build/NAME, and returns that folder. A change of tools starts it afresh. */
function build(name, launcher, extraArguments, env) {
  const { cmake, configureArguments } = buildTools();
  const folder = join(root, 'build', name);
  const command = [...launcher, cmake, '-S', root, '-B', folder, ...configureArguments, ...extraArguments];
  const record = join(folder, 'configured-with.txt');
  if (!existsSync(record) || readFileSync(record, 'utf8') !== command.join(' ')) {
    rmSync(folder, { recursive: true, force: true });
    run(command[0], command.slice(1), { env });
    writeFileSync(record, command.join(' '));
  }
  run(cmake, ['--build', folder, '--', '-k0'], { env });
  return folder;
}

export function buildWasm() {
  const { emcmake, env } = emscripten();
  say('compiling the core. On a new toolchain Emscripten first builds its own libraries, which takes a few minutes');
  return build('wasm', [emcmake], [], env);
}

export function buildNative() {
  return build('native', [], nativeTools().configureArguments, process.env);
}
