// Runs each job of jobs/ in a fresh Chromium page, then those of startup.mjs, and ends with a table of how many
// times as good as each peer the library is. A job returns rows of { peer, ratio, ms or cost, must?, goal?, note? }, and
// throws if its answers are wrong. A figure below its bar, `must`, is only marked, since a busy machine can cause that.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { SetupError, say } from '../../scripts/setup/process.mjs';
import { inPage, launchChromium, serveScript } from '../support/chromium.mjs';
import { jobs as startupJobs } from './startup.mjs';

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const lines = rows.map((cells) => cells.map((cell, column) => cell.padEnd(widths[column])).join('  '));
  for (const line of lines) console.log(line.trimEnd());
}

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

function cellsOf(name, { peer, ratio, ms, cost, must, goal, note = '' }) {
  // Written so that a ratio of NaN misses.
  const hasMissed = must !== undefined && !(ratio >= must);
  return [name, cost ?? duration(ms), peer, ...[ratio, must, goal].map(times), hasMissed ? `MISSED ${note}` : note];
}

/** Runs the jobs whose names hold one of the words, or all. */
export async function runBenchmarks(words, seed) {
  const isWanted = (name) =>
    words.length === 0 || words.some((word) => name.toLowerCase().includes(word.toLowerCase()));
  // Without the flag, performance.memory is too coarse to show what one frame allocates.
  const browser = await launchChromium(['--enable-precise-memory-info']);
  const rows = [];
  try {
    for await (const [name, run] of allJobs(browser, seed)) {
      if (!isWanted(name)) continue;
      say(name);
      for (const row of await run()) rows.push(cellsOf(name, row));
    }
    if (rows.length === 0) throw new SetupError(`no job's name holds ${words.map((word) => `"${word}"`).join(' or ')}`);
  } finally {
    // Also after a job has thrown, so that the minutes before it are not lost.
    console.log(`\nChromium ${browser.version()}, ${cpus()[0].model}, seed ${seed}\n`);
    printTable([['Job', 'hitmask', 'Peer', 'Ratio', 'Bar', 'Aim', ''], ...rows]);
    await browser.close();
  }
}
