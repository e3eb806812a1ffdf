// Runs each job of jobs/ in a fresh Chromium page, then those of startup.mjs, and prints how many times as good as
// each peer the library is. A job returns rows of { peer, ratio, ms or cost, must?, goal?, note? }.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { SetupError } from '../../scripts/setup/process.mjs';
import { inPage, launchChromium, serveScript } from '../support/chromium.mjs';
import { jobs as startupJobs } from './startup.mjs';

const WIDTHS = [42, 13, 22, 9, 6, 6, 0];
const print = (...cells) =>
  console.log(
    cells
      .map((cell, i) => cell.padEnd(WIDTHS[i]))
      .join(' ')
      .trimEnd(),
  );
const times = (ratio) =>
  ratio === undefined ? '' : `${ratio >= 100 ? Math.round(ratio) : Number(ratio.toPrecision(3))}x`;

function duration(ms) {
  const [scale, unit] = ms < 1e-3 ? [1e6, 'ns'] : ms < 1 ? [1e3, 'µs'] : ms < 999 ? [1, 'ms'] : [1e-3, 's'];
  return `${(ms * scale).toPrecision(3)} ${unit}`;
}

/** Yields each job's name, and a function that runs it. */
async function* allJobs(browser, seed) {
  const folder = join(import.meta.dirname, 'jobs');
  for (const file of readdirSync(folder)) {
    const bundle = await build({ entryPoints: [join(folder, file)], bundle: true, write: false, globalName: 'bench' });
    const server = await serveScript(bundle.outputFiles[0].text);
    const evaluate = (...call) => inPage(browser, server.url, (page) => page.evaluate(...call));
    try {
      for (const name of await evaluate(() => Object.keys(globalThis.bench.jobs))) {
        yield [name, () => evaluate(([job, s]) => globalThis.bench.jobs[job](s), [name, seed])];
      }
    } finally {
      server.close();
    }
  }
  for (const [name, job] of Object.entries(startupJobs)) yield [name, () => job(browser)];
}

/** Runs the jobs whose names hold one of the words, or all. Returns how many rows missed what they must reach. */
export async function runBenchmarks(words, seed) {
  const isWanted = (name) =>
    words.length === 0 || words.some((word) => name.toLowerCase().includes(word.toLowerCase()));
  // Without the flag, performance.memory is too coarse to show what one frame allocates.
  const browser = await launchChromium(['--enable-precise-memory-info']);
  let [ran, missed] = [0, 0];
  try {
    console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, seed ${seed}\n`);
    print('Job', 'hitmask', 'Peer', 'Ratio', 'Must', 'Goal');
    for await (const [name, run] of allJobs(browser, seed)) {
      if (!isWanted(name)) continue;
      ran++;
      for (const { peer, ratio, ms, cost, must, goal, note = '' } of await run()) {
        // Written so that a ratio of NaN misses.
        const hasMissed = must !== undefined && !(ratio >= must);
        if (hasMissed) missed++;
        print(name, cost ?? duration(ms), peer, ...[ratio, must, goal].map(times), hasMissed ? `MISSED ${note}` : note);
      }
    }
  } finally {
    await browser.close();
  }
  if (ran === 0) throw new SetupError(`no job's name holds ${words.map((word) => `"${word}"`).join(' or ')}`);
  return missed;
}
