import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../scripts/setup/process.mjs';

const FILES = ['README.md', 'CONTRIBUTING.md', ...readdirSync(join(root, 'docs')).map((file) => `docs/${file}`)];
const FENCE = /^ *(```+|~~~+)(.*)\n([^]*?)^ *\1$/gm;

const headingsOf = (text) => Array.from(text.replace(FENCE, '').matchAll(/^#+ (.*)$/gm), ([, heading]) => heading);

export const PAGES = FILES.filter((file) => file.endsWith('.md')).map((file) => {
  const text = readFileSync(join(root, file), 'utf8');
  return { file, text, prose: text.replace(FENCE, ''), headings: headingsOf(text) };
});

/** Every fenced block of the README and the manual, with the heading that it stands under. */
export const BLOCKS = PAGES.flatMap(({ file, text }) =>
  Array.from(text.matchAll(FENCE), ({ 2: language, 3: code, index }) => {
    const before = text.slice(0, index);
    return { file, line: before.split('\n').length, heading: headingsOf(before).at(-1), language, code };
  }),
);

/** A tutorial's blocks are the steps of one program, and do not run alone. */
export const isInTutorial = ({ file }) => file.startsWith('docs/tutorial-');
