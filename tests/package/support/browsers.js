import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { afterAll, onTestFinished, test } from 'vitest';
import { launchChromium, serve } from '../../support/chromium.mjs';
import { launchFirefox } from '../../support/firefox.mjs';

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };

/** Playwright's browsers and Puppeteer's have the same methods, as far as reportOf() uses them. */
const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox };
const launched = {};

/** Returns a function that defines a test for each browser, whose name replaces %s and is passed to the test. */
export function useBrowsers() {
  afterAll(() => Promise.all(Object.values(launched).map((browser) => browser.close())));
  return (name, check) => {
    test.each(['Chromium'])(name, check);
    test.each(['Firefox'])(name, { tags: 'firefox' }, check);
  };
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
