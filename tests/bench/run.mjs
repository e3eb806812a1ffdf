// Runs each job of jobs/ in a fresh Chromium page, and prints how many times as good as each peer the library is.
// A job returns rows of { peer, ratio, ms or cost, must?, goal?, note? }.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { launchChromium, serveScript } from '../support/chromium.mjs';

const WIDTHS = [42, 13, 20, 9, 6, 6, 0];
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

async function inPage(browser, url, evaluate, argument) {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    return await page.evaluate(evaluate, argument);
  } finally {
    await page.close();
  }
}

/** Runs the jobs whose names hold one of the words, or all. Returns how many rows missed what they must reach. */
export async function runBenchmarks(words, seed) {
  const folder = join(import.meta.dirname, 'jobs');
  // Without the flag, performance.memory is too coarse to show what one frame allocates.
  const browser = await launchChromium(['--enable-precise-memory-info']);
  let missed = 0;
  try {
    console.log(`Chromium ${browser.version()}, ${cpus()[0].model}, seed ${seed}\n`);
    print('Job', 'hitmask', 'Peer', 'Ratio', 'Must', 'Goal');
    for (const file of readdirSync(folder)) {
      const bundle = await build({
        entryPoints: [join(folder, file)],
        bundle: true,
        write: false,
        globalName: 'bench',
      });
      const server = await serveScript(bundle.outputFiles[0].text);
      try {
        const names = await inPage(browser, server.url, () => Object.keys(globalThis.bench.jobs));
        for (const name of names.filter((job) => words.length === 0 || words.some((word) => job.includes(word)))) {
          const rows = await inPage(browser, server.url, ([job, s]) => globalThis.bench.jobs[job](s), [name, seed]);
          for (const { peer, ratio, ms, cost, must, goal, note = '' } of rows) {
            if (ratio < must) missed++;
            print(
              name,
              cost ?? duration(ms),
              peer,
              times(ratio),
              times(must),
              times(goal),
              ratio < must ? `MISSED ${note}` : note,
            );
          }
        }
      } finally {
        server.close();
      }
    }
  } finally {
    await browser.close();
  }
  return missed;
}
