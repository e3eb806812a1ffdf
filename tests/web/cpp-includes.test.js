import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** From the bottom up. A folder may include from itself and from those before it. */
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
  ['base', 'unpack'],
];

const mayInclude = (from, to) =>
  STACKS.some((stack) => {
    const [above, below] = [from, to].map((path) => stack.findIndex((folder) => path.startsWith(`${folder}/`)));
    return below >= 0 && below <= above;
  });

test('C++ includes run one way', () => {
  const files = readdirSync('cpp', { recursive: true }).filter((name) => /\.[ch]pp$/.test(name));
  const includes = files.flatMap((name) =>
    [...readFileSync(`cpp/${name}`, 'utf8').matchAll(/#include "(.+)"/g)].map(([, path]) => [name, path]),
  );
  expect(includes.length).toBeGreaterThan(files.length);
  expect(includes.filter(([from, to]) => !mayInclude(from, to))).toEqual([]);
});

/** For each TypeScript file in the folder, what it imports: a path from the root, or a package's name. */
function importsIn(folder, { withTypes }) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith('.ts') && !name.endsWith('.d.ts'),
  );
  const importsOf = (path) => {
    const source = readFileSync(path, 'utf8');
    const code = withTypes
      ? source
      : ts.transpile(source, { module: ts.ModuleKind.ESNext, verbatimModuleSyntax: true });
    const names = ts.preProcessFile(code).importedFiles.map(({ fileName }) => fileName);
    return names.map((name) => (name.startsWith('.') ? join(dirname(path), name).replace(/\.js$/, '.ts') : name));
  };
  return new Map(files.map((name) => join(folder, name)).map((path) => [path, importsOf(path)]));
}

test('imports of values in web/ make no cycle', () => {
  const imports = importsIn('web', { withTypes: false });
  const [done, cycles] = [new Set(), []];
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    else if (!done.has(file)) for (const next of imports.get(file) ?? []) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  expect([...imports.values()].flat().length).toBeGreaterThan(imports.size);
  expect(cycles).toEqual([]);
});

test('each entry reaches its own module, and not the other', () => {
  const imports = importsIn('web', { withTypes: false });
  const modulesOf = (entry) => {
    const reached = new Set([entry]);
    for (const file of reached) for (const next of imports.get(file) ?? []) reached.add(next);
    return [...reached].filter((file) => file.startsWith('build/'));
  };
  expect(modulesOf('web/shared.ts')).toEqual(['build/wasm/core-embedded.ts']);
  expect(modulesOf('web/3d/index.ts')).toEqual(['build/wasm/space-embedded.ts']);
});

test('the demo takes the library only from its public entries', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.keys(exports).map((path) => join('hitmask', path));
  const names = [...importsIn('demo', { withTypes: true }).values()].flat();
  const isOfTheLibrary = (name) => /^(hitmask|web|dist|build|cpp|scripts|tests)(\/|$)/.test(name);
  expect(names).toContain('hitmask');
  expect(names.filter((name) => isOfTheLibrary(name) && !entries.includes(name))).toEqual([]);
});
