import { mkdirSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { SetupError, root, run, say } from '../setup/process.mjs';
import { buildNative } from './cmake.mjs';

export const FUZZ_TARGETS = readdirSync(join(root, 'tests/fuzz'))
  .filter((file) => file.endsWith('.cpp'))
  .map((file) => parse(file).name);

/**
 * Without `seconds`, each target gets the same few thousand inputs every time. With it, each searches for that long,
 * from what earlier searches kept in build/fuzz/.
 */
export function fuzz({ targets = FUZZ_TARGETS, seconds } = {}) {
  const unknown = targets.find((name) => !FUZZ_TARGETS.includes(name));
  if (unknown) throw new SetupError(`there is no fuzzer "${unknown}". The fuzzers are: ${FUZZ_TARGETS.join(', ')}`);
  const built = buildNative();
  for (const name of targets) {
    const corpus = join(root, 'build/fuzz', name);
    mkdirSync(corpus, { recursive: true });
    const common = [
      '-max_len=400',
      '-len_control=0',
      '-timeout=120',
      '-verbosity=0',
      '-print_funcs=0',
      `-artifact_prefix=${corpus}-`,
    ];
    const search = [corpus, `-max_total_time=${seconds}`, '-entropic_scale_per_exec_time=1', '-print_final_stats=1'];
    say(`fuzzing ${name}`);
    run(join(built, `fuzz-${name}`), [...common, ...(seconds ? search : ['-seed=1', '-runs=3000'])]);
  }
}
