import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../../scripts/setup/process.mjs';

/** Packs dist/ as it is, once for all files. `npm test` has built it, and git.test.js covers `prepare`. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'hitmask-tarball-'));
  execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { cwd: root, stdio: 'pipe' });
  project.provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
