// dist/hitmask.global.js, beside the builds that d3 and Plot have for a classic script tag.
import { beforeAll, expect, test } from 'vitest';
import { reportOf, serveFolder, useBrowsers } from './support/browsers.js';
import { MANIFEST } from './support/entries.js';
import { JOB, useProject } from './support/project.js';

const project = useProject('d3', '@observablehq/plot');
const testInEachBrowser = useBrowsers();
beforeAll(() => project.copy('package/app/src/report.js', 'report.js'));

const HITMASK = 'hitmask/dist/hitmask.global.js';
const PEERS = ['d3/dist/d3.min.js', '@observablehq/plot/dist/plot.umd.min.js'];

/** The report of a page that has those scripts, and then runs the body of a function. */
async function reportWith(browser, scripts, job) {
  const tags = scripts.map((path) => `<script src="node_modules/${path}"></script>`).join('');
  const main = `import { report } from './report.js'; report(async () => { const H = window.hitmask; ${job} });`;
  project.write('index.html', `<!doctype html><meta charset="utf-8">${tags}<script type="module">${main}</script>`);
  return reportOf(browser, await serveFolder(project.folder));
}

test('both CDNs serve it by default', () => {
  expect([MANIFEST.unpkg, MANIFEST.jsdelivr]).toEqual(['./dist/hitmask.global.js', './dist/hitmask.global.js']);
});

testInEachBrowser('in %s, it has the exports of hitmask, hitmask/d3 and hitmask/plot', async (browser) => {
  const code = `const entries = await Promise.all(['', '/d3', '/plot'].map((path) => import('hitmask' + path)));
    console.log(entries.flatMap(Object.keys).sort().join());`;
  const { answers } = await reportWith(browser, [HITMASK], 'return Object.keys(H).sort().join();');
  expect(answers).toBe(await project.runModule(code));
});

testInEachBrowser('in %s, it works alone, and adds one global', async (browser) => {
  const job = `${JOB} const blank = document.body.appendChild(document.createElement('iframe')).contentWindow;
    return [hit, H.beeswarm([0, 0]).y[1], Object.keys(window).filter((name) => name !== '0' && !(name in blank))];`;
  expect((await reportWith(browser, [HITMASK], job)).answers).toEqual([true, 6, ['hitmask']]);
});

testInEachBrowser('in %s, a transform says so if Plot is missing', async (browser) => {
  const { error } = await reportWith(browser, [HITMASK], 'H.dodgeY({ x: Number });');
  expect(error).toMatch(/needs the global Plot.*script/);
});

for (const [order, scripts] of Object.entries({ before: [HITMASK, ...PEERS], after: [...PEERS, HITMASK] })) {
  testInEachBrowser(`in %s, it works with d3 and Plot when it is loaded ${order} them`, async (browser) => {
    const job = `${JOB}
      const heightsBy = (dodgeY) => Array.from(
        Plot.dot([5, 5, 5.01, 9], dodgeY({ x: Number, r: 4 })).plot().querySelectorAll('circle'),
        (dot) => Math.round(dot.cy.baseVal.value));
      const nodes = [{ x: 0, y: 0 }, { x: 1, y: 0.25 }];
      d3.forceSimulation(nodes).force('collide', H.forceCollide().shape(m)).stop().tick(50);
      const [a, b] = nodes.map(({ x, y }) => ({ shape: m, x, y }));
      return { ours: heightsBy(H.dodgeY), plots: heightsBy(Plot.dodgeY), shared: H.overlapArea(a, b) };`;
    const { ours, plots, shared } = (await reportWith(browser, scripts, job)).answers;
    expect(ours).toEqual(plots);
    expect(new Set(ours).size).toBe(3);
    expect(shared).toBeLessThan(0.01);
  });
}
