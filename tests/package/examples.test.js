import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { outputOf, root } from '../../scripts/setup/process.mjs';
import { BLOCKS, PAGES, isInTutorial } from './examples/manual.js';
import { useExamples } from './examples/run.js';

const runExample = useExamples();
const EXAMPLES = BLOCKS.filter((block) => block.language === 'js' && !isInTutorial(block));

test.each(EXAMPLES)('$file:$line runs, and gives what its comments say', async ({ code }) => {
  await runExample(code);
});

test("every other block is a list of commands or a tutorial's page, and no fence is missed", () => {
  const isKnown = (block) =>
    ['js', 'sh'].includes(block.language) || (block.language === 'html' && isInTutorial(block));
  expect(BLOCKS.filter((block) => !isKnown(block))).toEqual([]);
  expect(PAGES.filter(({ prose }) => /```|~~~/.test(prose)).map(({ file }) => file)).toEqual([]);
});

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const named = PAGES.flatMap(({ text }) => text.match(/(?<=npm run )[\w:-]+|(?<=npm )(start|test)/g) ?? []);
  expect(named).toContain('start');
  expect(named.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
});

test.each(PAGES)('every link in $file leads to a file and a heading', ({ file, prose }) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = Array.from(prose.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)).filter(([, path, anchor]) => {
    const target = path ? posix.join(posix.dirname(file), path) : file;
    if (!anchor) return !existsSync(join(root, target));
    return !PAGES.some((page) => page.file === target && page.headings.map(anchorOf).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's picture can be drawn again", () => {
  expect(outputOf(process.execPath, [join(root, 'docs/picture.mjs')])).toMatch(/^<svg .*<\/svg>\s*$/s);
});
