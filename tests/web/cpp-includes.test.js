// dependency-cruiser checks the imports of TypeScript, but cannot read C++.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The layers of docs/architecture.md, from the bottom up. A folder may include from itself and from those before it. */
const COMMON = ['base', 'math', 'broadphase', 'shared'];
const STACKS = [
  [
    ...COMMON,
    '2d/geometry',
    '2d/fit',
    '2d/mask',
    '2d/narrowphase',
    '2d/shape',
    '2d/query',
    'layout',
    '2d/world',
    'wasm',
  ],
  [...COMMON, '3d/geometry', '3d/narrowphase', '3d/shape', '3d/fit', '3d/query', '3d/world', 'wasm'],
];

const mayInclude = (from, to) =>
  STACKS.some((stack) => {
    const [above, below] = [from, to].map((path) => stack.findIndex((folder) => path.startsWith(`${folder}/`)));
    return below >= 0 && below <= above;
  });

const files = readdirSync('cpp', { recursive: true }).filter((name) => /\.[ch]pp$/.test(name));

test('C++ includes run one way', () => {
  const includes = files.flatMap((name) =>
    [...readFileSync(`cpp/${name}`, 'utf8').matchAll(/#include "(.+)"/g)].map(([, path]) => [name, path]),
  );
  expect(includes.length).toBeGreaterThan(files.length);
  expect(includes.filter(([from, to]) => !mayInclude(from, to))).toEqual([]);
});

test('only cpp/wasm includes Emscripten', () => {
  const users = files.filter((name) => readFileSync(`cpp/${name}`, 'utf8').includes('#include <emscripten'));
  expect(new Set(users.map((name) => name.split('/')[0]))).toEqual(new Set(['wasm']));
});
