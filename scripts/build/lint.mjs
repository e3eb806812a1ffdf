import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SetupError, root, run, runPackage } from '../setup/process.mjs';
import { emscriptenPath, nativeTools } from '../setup/toolchain.mjs';

function cppFiles() {
  return ['cpp', 'tests/cpp', 'tests/fuzz']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((name) => /\.[ch]pp$/.test(name));
}

export function format({ check }) {
  run(nativeTools().clangFormat, [...(check ? ['--dry-run', '--Werror'] : ['-i']), ...cppFiles()]);
  const cached = ['--cache', '--cache-location=build/cache/prettier'];
  runPackage('prettier', [check ? '--check' : '--write', ...cached, '--log-level=warn', '.']);
}

/** Needs both builds to be configured. The bindings exist only for WebAssembly, so they are read as that target. */
export async function tidy() {
  const { clangTidy } = nativeTools();
  const sysroot = emscriptenPath('CACHE', 'sysroot');
  const asWasm = [
    ...['--target=wasm32-unknown-emscripten', '-std=c++20', '-msimd128', `--sysroot=${sysroot}`, '-Icpp'],
    ...['-isystem', join(sysroot, 'include/compat'), '-isystem', 'build/wasm/include'],
  ];
  const waiting = cppFiles().filter((name) => name.endsWith('.cpp'));
  const failed = [];
  const work = async () => {
    for (let name; (name = waiting.pop());) {
      const flags = /^cpp.wasm/.test(name) ? ['--', ...asWasm] : ['-p', 'build/native'];
      const child = spawn(clangTidy, ['--quiet', name, ...flags], { cwd: root, stdio: ['ignore', 2, 2] });
      const [status] = await once(child, 'close');
      if (status !== 0) failed.push(name);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new SetupError(`clang-tidy found faults in ${failed.join(', ')}`);
}
