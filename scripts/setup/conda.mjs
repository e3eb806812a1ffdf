import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, run, say } from './process.mjs';

// Outside the checkout, so that a clean clone and an install from a git URL reuse it.
const cache = process.env.HITMASK_TOOLS ?? join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hitmask');

/** The folder that holds these conda-forge packages, made on first use; null if there is nothing to make it with. */
export function condaPrefix(name, packages) {
  const prefix = join(cache, `${name}-${createHash('sha256').update(packages.join()).digest('hex').slice(0, 8)}`);
  const finished = join(prefix, '.finished');
  if (existsSync(finished)) return prefix;

  const manager = findProgram('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!manager) return null;
  say(`installing ${packages.join(' ')} in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  run(manager, ['create', '--yes', '--quiet', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
  writeFileSync(finished, '');
  return prefix;
}
