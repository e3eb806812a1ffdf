import { readFileSync, readdirSync } from 'node:fs';
import { expect, inject, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { JOB, useProject } from './support/project.js';

const project = useProject();
const read = (name) => readFileSync(project.path('node_modules/hitmask', name), 'utf8');

test('it brings no other package, and only hitmask/plot needs one', async () => {
  expect(readdirSync(project.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['hitmask']);
  const code = `import * as H from 'hitmask'; import 'hitmask/d3'; import 'hitmask/3d'; ${JOB} console.log(hit);`;
  expect(await project.runModule(code)).toBe('true');
});

test('it holds the build and the licences, and no source', () => {
  const names = readdirSync(project.path('node_modules/hitmask'));
  expect(names.sort()).toEqual(['LICENSE', 'README.md', 'THIRD-PARTY.md', 'dist', 'package.json']);
});

test.each(['shared.js', 'shared.cjs', '3d.js', '3d.cjs'])('%s looks for no files, and has no eval', (name) => {
  const code = read(`dist/${name}`);
  expect(code).not.toMatch(/import\.meta|new URL\(|\.wasm["']|new Function|\beval\(/);
  expect(code).not.toContain(root);
});

test('publint has nothing to say', async () => {
  expect(await project.runTool('publint', '--strict', inject('tarball'))).toContain('All good');
});

test('the types are right under every resolution', async () => {
  expect(await project.runTool('attw', '--no-definitely-typed', inject('tarball'))).toContain('No problems found');
});
