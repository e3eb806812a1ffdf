import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './process.mjs';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

/** The development packages that are not installed at the locked version. `package.json` may hold an alias instead. */
export function stalePackages() {
  const { packages } = readJson('package-lock.json');
  return Object.keys(readJson('package.json').devDependencies).filter((name) => {
    const folder = `node_modules/${name}`;
    const isPresent = existsSync(join(root, folder, 'package.json'));
    return !isPresent || readJson(folder, 'package.json').version !== packages[folder]?.version;
  });
}

export function installPackages() {
  if (stalePackages().length === 0) return;
  say('installing npm packages');
  // The flags undo settings inherited from an outer npm command. Scripts are off because `prepare` is what calls this.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global', '--no-audit', '--no-fund']);
}
