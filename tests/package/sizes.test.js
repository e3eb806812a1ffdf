// An app pays only for what it imports, whichever bundler builds it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { APPS, BUNDLERS, weigh } from '../support/apps.mjs';
import { useProject } from './support/project.js';

const project = useProject('@observablehq/plot');

const manual = readFileSync(join(root, 'docs/performance.md'), 'utf8')
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')));

function sizeInManual({ names, entry }, bundler) {
  const column = manual.find((cells) => cells[1] === 'An app that imports').indexOf(bundler);
  return Number(manual.find((cells) => cells[1] === names && cells[2] === entry)[column]);
}

describe.each(Object.keys(BUNDLERS))('with %s', (bundler) => {
  test.each(APPS)('$names from $entry works alone, within $budget kB', async (app) => {
    const { bundle, kilobytes } = await weigh(app, bundler, project.path('app'));
    expect(await project.run(process.execPath, bundle)).toBe('true');
    expect(kilobytes).toBeLessThanOrEqual(app.budget);
    const drift = Math.abs(kilobytes - sizeInManual(app, bundler));
    expect(drift, 'npm run sizes prints the table for docs/performance.md').toBeLessThan(0.1 + 0.03 * kilobytes);
  });
});
