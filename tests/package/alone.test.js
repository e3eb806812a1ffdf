// A bundle keeps only the WebAssembly that its imports can reach, and a function that was wrongly left out traps. So
// each export is bundled alone, and must answer as it does in the whole package, which Node loads uncut.
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { random } from '../support/random.mjs';
import { ENTRIES } from './alone/jobs.js';
import { useProject } from './support/project.js';
import { exactly } from './workload/exactly.js';

const project = useProject();
const whole = (entry) => createRequire(project.path('package.json'))(entry);

/** A new instance of the package, with nothing but those exports. */
async function only(entry, names) {
  const stdin = { contents: `export { ${[...new Set(names)]} } from '${entry}';`, resolveDir: project.folder };
  const { outputFiles } = await build({ stdin, bundle: true, globalName: 'app', write: false });
  return new Function(`${outputFiles[0].text} return app;`)();
}

describe.each(Object.entries(ENTRIES))('%s', (entry, { jobs, scenes }) => {
  test('every export has a job', () => expect(Object.keys(jobs).sort()).toEqual(Object.keys(whole(entry)).sort()));

  describe.each(scenes)('with $title', ({ needs, make }) => {
    test.each(Object.keys(jobs))('%s answers alone as it does in the whole package', async (name) => {
      const answersOf = (library) => {
        const rand = random(1);
        return JSON.stringify(jobs[name](library[name], make(library, rand), rand), exactly);
      };
      const expected = answersOf(whole(entry));
      expect(expected.length).toBeGreaterThan(10);
      expect(answersOf(await only(entry, [name, ...needs]))).toBe(expected);
    });
  });
});
