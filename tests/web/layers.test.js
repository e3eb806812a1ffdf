import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** As in docs/architecture.md, from the bottom up. A folder may include from itself and from those before it. */
const LAYERS = [
  'core',
  'geometry',
  'spatial',
  'fit',
  'mask',
  'narrow',
  'shape',
  'query',
  'layout',
  'world',
  'space',
  'unpack',
  'bindings',
];

/** Within space/, the same order holds, but that its shapes come before what is fitted to them. */
const SPACE_LAYERS = ['geometry', 'narrow', 'shape', 'fit', 'query', 'world'];

function mayInclude(from, to) {
  const [[fromTop, fromInner], [toTop, toInner]] = [from.split('/'), to.split('/')];
  if (fromTop === 'space' && toTop === 'space') return SPACE_LAYERS.indexOf(toInner) <= SPACE_LAYERS.indexOf(fromInner);
  return LAYERS.includes(toTop) && LAYERS.indexOf(toTop) <= LAYERS.indexOf(fromTop);
}

test('C++ includes run one way', () => {
  const files = readdirSync('cpp', { recursive: true }).filter((name) => /\.[ch]pp$/.test(name));
  const includes = files.flatMap((name) =>
    [...readFileSync(`cpp/${name}`, 'utf8').matchAll(/#include "(.+)"/g)].map(([, path]) => [name, path]),
  );
  expect(includes.length).toBeGreaterThan(files.length);
  expect(includes.filter(([from, to]) => !mayInclude(from, to))).toEqual([]);
});
