import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from './process.mjs';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isInstalled([name, version]) {
  const path = ['node_modules', name, 'package.json'];
  return existsSync(join(root, ...path)) && readJson(...path).version === version;
}

export function installPackages() {
  if (Object.entries(readJson('package.json').devDependencies).every(isInstalled)) return;
  say('installing npm packages');
  // The flags undo settings inherited from an outer npm command. Scripts are off because `prepare` is what calls this.
  run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global', '--no-audit', '--no-fund']);
}
