import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { condaPrefix } from './conda.mjs';
import { SetupError, findProgram, outputOf, read } from './process.mjs';

const EMSCRIPTEN = '4.0.9';
const BINARYEN = 121;
const CLANG = 21;

function missing(what) {
  return new SetupError(
    'a build tool is missing. Install micromamba, mamba or conda, and this command will fetch the rest. ' +
      `Or install ${what}`,
  );
}

/** Emscripten 4.0 from the pinned patch on, with a Binaryen that knows the options it passes at -O3. */
function hasSuitableEmscripten() {
  const patch = outputOf('emcc', ['-dumpversion'])?.match(/^4\.0\.(\d+)/)?.[1];
  if (!(Number(patch) >= Number(EMSCRIPTEN.split('.')[2]))) return false;
  const optimizer = join(outputOf('em-config', ['BINARYEN_ROOT']) ?? '', 'bin', 'wasm-opt');
  return Number(outputOf(optimizer, ['--version'])?.match(/version (\d+)/)?.[1]) >= BINARYEN;
}

/** `emcmake`, and the environment it needs. */
export function emscripten() {
  if (hasSuitableEmscripten()) return { emcmake: findProgram('emcmake'), env: process.env };
  const prefix = condaPrefix('emscripten', [`emscripten=${EMSCRIPTEN}`]);
  // That package pins an older Binaryen than it can work with, so this one gets a prefix of its own.
  const binaryen = prefix && condaPrefix('binaryen', [`binaryen=${BINARYEN}`]);
  if (!binaryen) {
    throw missing(
      `Emscripten ${EMSCRIPTEN}: emsdk install ${EMSCRIPTEN} && emsdk activate ${EMSCRIPTEN}, with emcc on PATH.`,
    );
  }
  // Settings of another Emscripten would point this one at the wrong compiler and libraries.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(EM_|EMSDK)/.test(name));
  const PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
  return {
    emcmake: join(prefix, 'bin', 'emcmake'),
    env: { ...Object.fromEntries(inherited), PATH, EM_BINARYEN_ROOT: binaryen },
  };
}

/** A path within one of the folders that Emscripten is configured with: LLVM_ROOT, BINARYEN_ROOT or CACHE. */
export function emscriptenPath(setting, path) {
  return join(read('em-config', [setting], { env: emscripten().env }).trim(), path);
}

/** CMake, and the arguments that give it Ninja and GLM. */
export function buildTools() {
  const prefix = condaPrefix('build', ['glm=1.0.3', 'cmake=4', 'ninja=1']);
  const [cmake, ninja] = ['cmake', 'ninja'].map((name) => (prefix ? join(prefix, 'bin', name) : findProgram(name)));
  const glm = (prefix ? [prefix] : [process.env.GLM_PREFIX, '/usr/local', '/usr', '/opt/homebrew'])
    .map((folder) => folder && join(folder, 'include', 'glm'))
    .find((folder) => folder && existsSync(folder));
  if (!cmake || !ninja || !glm) {
    throw missing(
      'CMake 3.25+, Ninja and GLM: apt install cmake ninja-build libglm-dev, or brew install cmake ninja glm.',
    );
  }
  return { cmake, configureArguments: ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${ninja}`, `-DGLM_FOLDER=${glm}`] };
}

/** The native compiler and linters, and the CMake arguments that select them and Catch2. */
export function nativeTools() {
  const packages = [...['clangxx', 'clang-tools', 'compiler-rt'].map((name) => `${name}=${CLANG}`), 'catch2=3'];
  const prefix = condaPrefix('native', packages);
  const [compiler, clangFormat, clangTidy] = ['clang++', 'clang-format', 'clang-tidy'].map((name) =>
    prefix ? join(prefix, 'bin', name) : findProgram(`${name}-${CLANG}`, name),
  );
  if (
    ![compiler, clangFormat, clangTidy].every(
      (tool) => tool && outputOf(tool, ['--version'])?.includes(`version ${CLANG}.`),
    )
  ) {
    throw missing(`clang++, clang-format and clang-tidy ${CLANG} with the sanitizer runtimes, and Catch2 3.`);
  }
  const configureArguments = [`-DCMAKE_CXX_COMPILER=${compiler}`];
  if (prefix) configureArguments.push(`-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_BUILD_RPATH=${join(prefix, 'lib')}`);
  return { clangFormat, clangTidy, configureArguments };
}
