import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { PHONE, watchErrors } from '../support/demo.js';

const DEMO = join(root, 'demo');
const PAGES = readdirSync(DEMO).filter((file) => file.endsWith('.html'));

let outDir, server, browser;

beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'hitmask-site-'));
  const settings = { root: DEMO, logLevel: 'error', build: { outDir } };
  await build(settings);
  // Under a folder, as static hosts often serve a site, and with a 404 for any file that is missing.
  server = await preview({ ...settings, base: '/site/', appType: 'mpa', preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchChromium();
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  if (outDir) rmSync(outDir, { recursive: true });
});

/** Opens a built page on a phone. A console error fails the test. */
async function open(file) {
  const page = await browser.newPage(PHONE);
  const errors = watchErrors(page);
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(server.resolvedUrls.local[0] + file, { waitUntil: 'networkidle' });
  return page;
}

/** Runs in the page: the pixels that each canvas holds to a CSS pixel. */
const densities = (canvases) =>
  Promise.all(canvases.map(async (canvas) => (await createImageBitmap(canvas)).width / canvas.clientWidth));

test.each(PAGES)('the built %s fits a phone, is drawn at its density, and Tab reaches every control', async (file) => {
  const page = await open(file);
  expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(PHONE.viewport.width);
  const allDensities = async () => [...new Set(await page.locator('canvas').evaluateAll(densities))];
  await expect.poll(allDensities, { timeout: 20_000 }).toEqual([PHONE.deviceScaleFactor]);

  // Within a group of radio buttons, the arrows do the rest.
  const controls = page.locator(
    'a, button, select, input:not([type=radio]), :checked[type=radio], canvas[aria-describedby*=keys]',
  );
  await page.evaluate(() => addEventListener('focusin', ({ target }) => (target.dataset.reached = '')));
  for (let tabs = (await controls.count()) + 2; tabs > 0; tabs--) await page.keyboard.press('Tab');
  const missed = controls.and(page.locator(':not([data-reached], :disabled)'));
  expect(await missed.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).toEqual([]);
});

test('taps on the navigation lead through every page, and each has the same links', async () => {
  const page = await open('index.html');
  const files = () => page.locator('nav a').evaluateAll((all) => all.map(({ href }) => href.split('/').at(-1)));
  for (const file of PAGES) {
    await page.tap(`nav a[href$="${file}"]`);
    await page.waitForURL(`**/site/${file}`);
    expect(await page.getAttribute('nav [aria-current]', 'href')).toBe(`./${file}`);
    expect((await files()).toSorted()).toEqual(PAGES.toSorted());
  }
});
