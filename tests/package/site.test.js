// The built site, served as a static host would: under a folder, and with a 404 for any file that is missing.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { writeSite } from '../../scripts/site/build.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { watchErrors } from '../support/demo.js';
import { ENTRIES } from './support/entries.js';

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};
const MANUAL = readdirSync(join(root, 'docs'))
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({
    address: `manual/${file.replace(/md$/, 'html')}`,
    title: /^# (.*)/.exec(readFileSync(join(root, 'docs', file), 'utf8'))[1],
  }));

let outDir, server, site, browser;

beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'hitmask-site-'));
  await writeSite(outDir);
  const address = { host: '127.0.0.1', port: 0 };
  server = await preview({
    configFile: false,
    base: '/some/path/',
    appType: 'mpa',
    build: { outDir },
    preview: address,
  });
  [site] = server.resolvedUrls.local;
  browser = await launchChromium();
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  if (outDir) rmSync(outDir, { recursive: true });
});

/** A console error, such as a missing file, fails the test. */
async function open(address, screen) {
  const page = await browser.newPage(screen);
  const errors = watchErrors(page);
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(site + address);
  return page;
}

/** Runs in a page. Gives the ids in each of those files, and the addresses that it links to or loads. */
function readPages(urls) {
  const read = async (url) => {
    const html = new DOMParser().parseFromString(await (await fetch(url)).text(), 'text/html');
    const all = (name) => Array.from(html.querySelectorAll(`[${name}]`), (each) => each.getAttribute(name));
    return [url, { ids: all('id'), links: [...new Set([...all('href'), ...all('src')])] }];
  };
  return Promise.all(urls.map(read));
}

test('every link within the site leads to a file under its path, and to a place in that file', async () => {
  const files = readdirSync(outDir, { recursive: true }).map((file) => site + file);
  const page = await open('manual/index.html');
  const urls = files.filter((url) => /\.(html|svg)$/.test(url));
  const pages = new Map(await page.evaluate(readPages, urls));
  const links = [...pages]
    .flatMap(([from, { links }]) => links.map((link) => ({ from, link, to: new URL(link, from) })))
    .filter(({ to }) => to.origin === new URL(site).origin);
  expect(links.length).toBeGreaterThan(pages.size);

  const broken = links.filter(({ to: { origin, pathname, hash } }) => {
    const file = origin + pathname;
    return !files.includes(file) || (hash && !pages.get(file).ids.includes(decodeURIComponent(hash.slice(1))));
  });
  expect(broken.map(({ from, link }) => `${from.slice(site.length)}: ${link}`)).toEqual([]);
});

test.each(ENTRIES)('the reference lists every export of %s', async (entry) => {
  const report = readFileSync(join(root, `tests/package/api/${posix.basename(entry)}.api.md`), 'utf8');
  const exported = new Set(report.match(/(?<=^export (?:[a-z]+ )+?)\w+(?=[<(:]| [={]| extends| implements)/gm));
  expect(exported.size).toBeGreaterThan(1);

  const page = await open('api/index.html');
  await page.locator('.col-content').getByRole('link', { name: entry, exact: true }).click();
  await page.waitForURL('**/modules.*');
  const listed = await page.locator('.tsd-member-summary-name').allTextContents();
  const names = listed.map((text) => /\w+/.exec(text)[0]);
  expect([...exported].filter((name) => !names.includes(name))).toEqual([]);
});

describe.each(Object.entries(SCREENS))('on a %s', (_, screen) => {
  /** A phone keeps the links behind a button. */
  async function choose(page, name, address) {
    if (screen.isMobile) await page.getByLabel('Menu').tap();
    await page.getByRole('link', { name, exact: true }).first().click();
    await page.waitForURL(site + address);
  }

  test('each page of the manual is at the name of its file, and fits the screen, as the reference does', async () => {
    const page = await open('manual/index.html', screen);
    const others = [
      { address: 'manual/index.html', title: 'hitmask' },
      { address: 'api/classes.hitmask.World.html', title: 'Class World<T>' },
    ];
    for (const { address, title } of [...MANUAL, ...others]) {
      await page.goto(site + address);
      expect(await page.locator('h1').innerText()).toBe(title);
      expect(await page.locator('html').evaluate((html) => html.scrollWidth), address).toBe(screen.viewport.width);
    }
  });

  test('the menus lead through the manual and the reference, and from each to the demo', async () => {
    const page = await open('manual/index.html', screen);
    expect(await page.locator('.col-content img').evaluate((picture) => picture.naturalWidth)).toBeGreaterThan(0);
    await choose(page, 'API', 'api/index.html');
    await choose(page, 'Demo', 'index.html');
    await page.goBack();
    await choose(page, 'Manual', 'manual/index.html');
    await choose(page, 'Demo', 'index.html');
    expect(await page.locator('canvas').count()).toBeGreaterThan(0);
  });

  test.each([
    ['one-way shelves', 'One-way bodies', 'manual/characters.html#one-way-bodies'],
    ['placeLabels', 'hitmask.placeLabels', 'api/functions.hitmask.placeLabels.html'],
    ['looseness', 'Quadtrees', 'manual/worlds.html#quadtrees'],
  ])('a search for "%s" leads to %s', async (words, result, address) => {
    const page = await open('manual/worlds.html', screen);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.keyboard.type(words);
    await page.getByRole('dialog').getByText(result, { exact: true }).first().click();
    await page.waitForURL(site + address);
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });
});
