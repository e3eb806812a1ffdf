import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { beforeAll, onTestFinished } from 'vitest';
import { browserPath, firefoxPath } from '../../../scripts/setup/browser.mjs';
import { launchChromium, serve } from '../../support/chromium.mjs';
import { openInFirefox } from '../../support/firefox.mjs';

const TYPES = { '.html': 'text/html; charset=utf-8', '.js': 'text/javascript' };
const INSTALL_TIMEOUT = 600_000;

/** Each opens the page for the rest of the test, and calls fail() if it knows that no report will come. */
const OPENERS = {
  async Chromium(url, fail) {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.on('pageerror', fail);
    await page.goto(url, { waitUntil: 'commit' });
  },
  Firefox(url, fail) {
    const firefox = openInFirefox(url);
    onTestFinished(() => firefox.close());
    firefox.ended.then((printed) => fail(new Error(`Firefox quit: ${printed}`)));
  },
};

/** Installs those that are missing before the file's tests, and returns their names. */
export function useBrowsers() {
  beforeAll(async () => [await browserPath(), firefoxPath()], INSTALL_TIMEOUT);
  return Object.keys(OPENERS);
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
  let resolve, reject;
  const report = new Promise((...settlers) => ([resolve, reject] = settlers));
  const listener = await serve((path) => {
    const outcome = new URL(path, 'http://any').searchParams.get('outcome');
    if (outcome) resolve(JSON.parse(outcome));
    return { body: 'Received', type: 'text/plain' };
  });
  onTestFinished(() => listener.close());
  const [outcome] = await Promise.all([report, OPENERS[browser](`${url}?listener=${listener.url}`, reject)]);
  return outcome;
}
