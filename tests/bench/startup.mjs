// Start-up is from the import to the first answer. Engines keep what they have compiled, so each sample needs a process
// of its own, and these jobs run outside the page. They return rows as those of jobs/ do.
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import { root } from '../../scripts/setup/process.mjs';
import { APPS } from '../support/apps.mjs';
import { inPage, serveScript } from '../support/chromium.mjs';
import { summarize } from './lib/race.mjs';

const ROUNDS = 15;
const RAPIER = 'Rapier SIMD';

function ours(imported) {
  const { entry, names, job } = APPS.find((app) => app.names === imported);
  return `import { ${names} } from '${entry}';
    export const hit = (() => { ${job} })();`;
}

/** A module that asks whether two balls overlap. */
const rapier = (entry, upright) => `import R from '${entry}';
  await R.init();
  const at = (x) => ({ x, y: 0, z: 0 });
  export const hit = new R.Ball(1).intersectsShape(at(0), ${upright}, new R.Ball(1), at(1), ${upright});`;

const RAPIER_2D = rapier('@dimforge/rapier2d-simd-compat', '0');
const RAPIER_3D = rapier('@dimforge/rapier3d-simd-compat', '{ x: 0, y: 0, z: 0, w: 1 }');

const RACES = {
  'the pixel tests': { apps: [ours('Mask, pixelCollision, compositeCollision'), RAPIER_2D], must: 3 },
  'a world': { apps: [ours('Mask, World'), RAPIER_2D], must: 2.5 },
  '3D': { apps: [ours('overlaps, sphere'), RAPIER_3D], must: 3 },
};

async function timeImport(url) {
  const start = performance.now();
  const { hit } = await import(url);
  const ms = performance.now() - start;
  if (hit !== true) throw new Error(`The first answer was ${hit}`);
  return ms;
}

/** Of a minified bundle that has arrived already: the download would only add to the larger one's time. */
async function pageSampler(app, browser, pageUrl) {
  const { outputFiles } = await build({
    stdin: { contents: app, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return () =>
    inPage(browser, pageUrl, async (page) => {
      const url = await page.evaluate(
        (code) => URL.createObjectURL(new Blob([code], { type: 'text/javascript' })),
        outputFiles[0].text,
      );
      // Until the new process has finished starting.
      await page.waitForTimeout(300);
      return page.evaluate(timeImport, url);
    });
}

function nodeSampler(app) {
  // A data URL cannot import by name.
  const located = app.replace(/(?<=from ')[^']+/, (entry) => import.meta.resolve(entry));
  const code = `console.log(await (${timeImport})(process.argv[1]))`;
  const args = ['--input-type=module', '-e', code, `data:text/javascript,${encodeURIComponent(located)}`];
  return () => Number(execFileSync(process.execPath, args, { stdio: 'pipe' }));
}

async function besideRapier({ apps, must }, samplerOf) {
  const samplers = await Promise.all(apps.map(samplerOf));
  const times = samplers.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [k, sample] of samplers.entries()) times[k].push(await sample());
  const [own, peer] = summarize(times);
  return [{ peer: RAPIER, ms: own.ms, ratio: peer.ratio, must }];
}

const inChromium = (race) => async (browser) => {
  const server = await serveScript('');
  try {
    return await besideRapier(race, (app) => pageSampler(app, browser, server.url));
  } finally {
    server.close();
  }
};

export const jobs = Object.fromEntries(
  Object.entries(RACES).flatMap(([name, race]) => [
    [`Start-up of ${name}, in a page`, inChromium(race)],
    [`Start-up of ${name}, in Node`, () => besideRapier(race, nodeSampler)],
  ]),
);
