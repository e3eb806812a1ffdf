import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { browserPath, firefoxPath } from '../../../scripts/setup/browser.mjs';
import { launchChromium, serve } from '../../support/chromium.mjs';
import { launchFirefox } from '../../support/firefox.mjs';

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };
const INSTALL_TIMEOUT = 600_000;

/** Playwright's browsers and Puppeteer's have the same methods, as far as reportOf() uses them. */
const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox };
const launched = {};

/** Installs the browsers that are missing before the file's tests, closes them after, and returns their names. */
export function useBrowsers() {
  beforeAll(async () => [await browserPath(), firefoxPath()], INSTALL_TIMEOUT);
  afterAll(() => Promise.all(Object.values(launched).map((browser) => browser.close())));
  return Object.keys(LAUNCHERS);
}

/** Serves the folder's files for the rest of the test, and returns the URL. */
export async function serveFolder(folder, headers) {
  const server = await serve((url) => {
    const { pathname } = new URL(url, 'http://any');
    const file = join(folder, pathname === '/' ? 'index.html' : pathname);
    return existsSync(file) && { body: readFileSync(file), type: TYPES[extname(file)], headers };
  });
  onTestFinished(() => server.close());
  return `${server.url}/`;
}

/** What the page reports in that browser, through app/src/report.js. */
export async function reportOf(browser, url) {
  launched[browser] ??= await LAUNCHERS[browser]();
  const page = await launched[browser].newPage();
  onTestFinished(() => page.close());
  const report = new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => {
      const outcome = message.text().match(/^outcome: (.*)/s)?.[1];
      if (outcome) resolve(JSON.parse(outcome));
    });
  });
  const [outcome] = await Promise.all([report, page.goto(url)]);
  return outcome;
}
