// The hash is not pinned: it may change from one release to the next, but not from one engine to another.
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { reportOf, serveFolder, useBrowsers } from './support/browsers.js';
import { useProject } from './support/project.js';

const SEED = Number(process.env.SEED ?? 1);
/** The language leaves their results to each engine. */
const INEXACT = /^(a?(sin|cos|tan)h?|atan2|cbrt|exp.*|log.*|hypot|pow|random)$/;

const project = useProject();
const testInEachBrowser = useBrowsers();
let expected;

async function inNode(seed, before = '') {
  const code = `${before}; const { runWorkload } = await import('./package/workload/index.js');
    console.log(JSON.stringify(await runWorkload(${seed})));`;
  return JSON.parse(await project.runModule(code));
}

beforeAll(async () => {
  for (const name of ['package/workload', 'package/app/src/report.js', 'support/random.mjs']) project.copy(name, name);
  const contents = `import { report } from './package/app/src/report.js';
    import { runWorkload } from './package/workload/index.js';
    report(() => runWorkload(${SEED}));`;
  await build({ stdin: { contents, resolveDir: project.folder }, bundle: true, outfile: project.path('main.js') });
  project.write('index.html', '<!doctype html><script src="main.js"></script>');
  expected = await inNode(SEED);
});

testInEachBrowser(`the hash in %s is that in Node, for seed ${SEED}`, async (browser) => {
  expect(await reportOf(browser, await serveFolder(project.folder))).toEqual({ answers: expected, violations: [] });
});

test('no answer rests on a function in which engines may differ', async () => {
  // They are spoilt and not deleted, since svgpath calls some on loading, for a part of it that is not used.
  const spoil = `for (const name of Object.getOwnPropertyNames(Math)) if (${INEXACT}.test(name)) Math[name] = () => NaN`;
  expect(await inNode(SEED, spoil)).toEqual(expected);
});

test('another seed changes every part', async () => {
  const { parts } = await inNode(SEED + 1);
  expect(Object.keys(parts).filter((name) => parts[name] === expected.parts[name])).toEqual([]);
});
