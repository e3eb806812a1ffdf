import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, inject, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { PAGES } from './examples/manual.js';
import { JOB, useProject } from './support/project.js';

const project = useProject();
const read = (name) => readFileSync(project.path('node_modules/hitmask', name), 'utf8');

test('it brings no other package, and only hitmask/plot and hitmask/pixi need one', async () => {
  expect(readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['hitmask']);
  const code = `import * as H from 'hitmask'; import 'hitmask/swarm'; import 'hitmask/d3'; import 'hitmask/3d';
    import 'hitmask/formats'; import 'hitmask/phaser'; import 'hitmask/three'; ${JOB} console.log(hit);`;
  expect(await project.runModule(code)).toBe('true');
});

test('it holds the build, the manual and the licences, and no source', () => {
  const names = readdirSync(project.path('node_modules/hitmask'));
  expect(names.sort()).toEqual([
    'CONTRIBUTING.md',
    'LICENSE',
    'README.md',
    'THIRD-PARTY.md',
    'dist',
    'docs',
    'package.json',
  ]);
});

test('it holds the picture and each file that the README and the manual link to', () => {
  const targets = PAGES.flatMap(({ file }) =>
    (read(file).match(/(?<=\]\()(?!https:)[^)#]+/g) ?? []).map((link) => posix.join(posix.dirname(file), link)),
  );
  expect(targets).toContain('docs/picture.svg');
  expect(targets.filter((file) => !existsSync(project.path('node_modules/hitmask', file)))).toEqual([]);
});

test('no script looks for files, has eval, or names a path of the checkout', () => {
  const names = readdirSync(project.path('node_modules/hitmask/dist'), { recursive: true });
  const scripts = names.filter((name) => /\.c?js$/.test(name));
  expect(scripts).toEqual(expect.arrayContaining(['core-2d.cjs', 'modules/3d/core.generated.js']));
  for (const name of scripts) {
    const code = read(`dist/${name}`);
    expect(/import\.meta|\.wasm["']|new Function|\beval\(/.exec(code)?.[0], name).toBeUndefined();
    // loadTiled looks for the files that the user names.
    if (!name.includes('formats')) expect(code.includes('new URL('), name).toBe(false);
    expect(code.includes(root), name).toBe(false);
  }
});

test('publint has nothing to say', async () => {
  expect(await project.runTool('publint', '--strict', inject('tarball'))).toContain('All good');
});

test('the types are right under every resolution', async () => {
  expect(await project.runTool('attw', '--no-definitely-typed', inject('tarball'))).toContain('No problems found');
});
