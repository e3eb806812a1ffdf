import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from '../../../scripts/setup/process.mjs';

export const MANIFEST = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Every name by which the package's code can be imported. */
export const ENTRIES = Object.keys(MANIFEST.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => posix.join(MANIFEST.name, path));

/** Pixi itself cannot be loaded in Node 20, which has no `navigator`. */
export const NODE_ENTRIES = ENTRIES.filter((entry) => entry !== 'hitmask/pixi');
