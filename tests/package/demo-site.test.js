import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { watchErrors } from '../support/demo.js';

const DEMO = join(root, 'demo');
const PAGES = readdirSync(DEMO).filter((file) => file.endsWith('.html'));
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true };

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

test.each(PAGES)('the built %s fits a phone, links to every page and logs no error', async (file) => {
  const page = await browser.newPage(PHONE);
  const errors = watchErrors(page);
  try {
    await page.goto(server.resolvedUrls.local[0] + file, { waitUntil: 'networkidle' });
    const links = await page.locator('nav a').evaluateAll((all) => all.map(({ href }) => href.split('/').at(-1)));
    expect(links.toSorted()).toEqual(PAGES.toSorted());
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(PHONE.viewport.width);
    expect(errors).toEqual([]);
  } finally {
    await page.close();
  }
});
