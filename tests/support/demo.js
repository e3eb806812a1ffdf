import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { createServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from './chromium.mjs';

/** Playwright's options for a narrow, dense touch screen. */
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** A desktop window and a phone's, for what depends on the layout. */
export const VIEWPORTS = [{ width: 1280, height: 800 }, PHONE.viewport];

/** The page of the current test. */
export let page;
/** Its errors so far. A test that expects one takes it out. */
export let errors;

/** Returns a list that grows with the page's uncaught errors and console errors. */
export function watchErrors(watched) {
  const seen = [];
  watched.on('pageerror', (error) => seen.push(error.message));
  watched.on('console', (message) => message.type() === 'error' && seen.push(message.text()));
  return seen;
}

/** Opens that page of the demo for each test of the file, with Playwright's options. A console error fails the test. */
export function useDemoPage(file, options) {
  let server, browser;
  beforeAll(async () => {
    server = await createServer({
      root: join(root, 'demo'),
      // Servers that run side by side would overwrite each other's bundled dependencies.
      cacheDir: join(root, `node_modules/.vite/demo-${process.env.VITEST_POOL_ID}`),
      server: { host: '127.0.0.1', port: 0 },
      logLevel: 'error',
    });
    await server.listen();
    browser = await launchChromium();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  beforeEach(async () => {
    page = await browser.newPage(options);
    errors = watchErrors(page);
    await page.goto(server.resolvedUrls.local[0] + file);
  });
  afterEach(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
}

export const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** Waits until no work is in progress, and the next frame is drawn. */
export const settled = (watched = page) =>
  watched.evaluate(async () => {
    while (!document.getElementById('progress').hidden) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });

/** An element's text, once the page has settled. */
export async function drawnText(selector) {
  await settled();
  return page.textContent(selector);
}

/** Points in the stage's units as points of the page, once that canvas is in view. */
async function pagePoints(canvas, points) {
  await page.locator(canvas).scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator(canvas).boundingBox();
  return points.map(([across, down]) => ({ x: x + (across * width) / 800, y: y + (down * width) / 800 }));
}

/** With the mouse, through points in the stage's units. */
export async function dragThrough(canvas, points) {
  const [first, ...rest] = await pagePoints(canvas, points);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

export const drag = (from, to) => dragThrough('#stage', [from, to]);

/** The same with a finger. Playwright's own touchscreen only taps. */
export async function swipeThrough(canvas, points) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [i, at] of (await pagePoints(canvas, points)).entries())
    await touch(i === 0 ? 'touchStart' : 'touchMove', at);
  await touch('touchEnd');
  await devtools.detach();
}

/** Goes to the element by the Tab key alone, and presses those keys there. */
export async function pressOn(selector, ...keys) {
  const hasFocus = () => page.locator(selector).evaluate((element) => element === document.activeElement);
  for (let tabs = 0; !(await hasFocus()); tabs++) {
    if (tabs === 50) throw new Error(`Tab does not reach ${selector}`);
    await page.keyboard.press('Tab');
  }
  for (const key of keys) await page.keyboard.press(key);
}

/** Taps at that share of an element's width and height. */
export async function tapAt(selector, across, down = 0.5) {
  const { width, height } = await page.locator(selector).boundingBox();
  await page.tap(selector, { position: { x: across * width, y: down * height } });
}

/** An element's number, once the page has settled. */
export const drawnNumber = async (selector) => Number((await drawnText(selector)).replaceAll(',', ''));

/** Loads the page anew with that state after the # of its address. */
export async function openAt(state) {
  const url = Object.assign(new URL(page.url()), { hash: new URLSearchParams(state) });
  await page.goto('about:blank');
  await page.goto(url.href);
  await settled();
}

/** Reloads the page once its address holds that text. */
export async function reloadWith(text) {
  await eventually(() => page.url()).toContain(text);
  await page.reload();
  await settled();
}

export async function openFile(name, content, mimeType = 'text/csv') {
  await page.setInputFiles('#file', { name, mimeType, buffer: Buffer.from(content) });
  await settled();
}

export const svgImage = (width, height, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;

/** The text of the file that the button saves. */
export async function savedBy(button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return readFile(await download.path(), 'utf8');
}

export const savedRows = async () => Papa.parse(await savedBy('#save-csv'), { header: true }).data;

/** The saved SVG's elements of that name, each with its text and with the box that the browser gives it. */
export async function savedElements(name) {
  const measure = ([text, wanted]) => {
    const svg = document.body.appendChild(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement);
    const origin = svg.getBoundingClientRect();
    const found = [...svg.querySelectorAll(wanted)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { text: element.textContent, x: x - origin.x, y: y - origin.y, width, height };
    });
    svg.remove();
    return found;
  };
  return page.evaluate(measure, [await savedBy('#save-svg'), name]);
}

/** Runs code that a page shows, among the `props` that it takes for granted. Returns the value of `result`. */
export async function runCode(code, props = {}, result = 'undefined') {
  const [line, names, entry] = /^import \{(.*)\} from '(.*)';/.exec(code);
  const body = code.replace(line, `const {${names}} = library;`).replace('export const', 'const');
  const AsyncFunction = (async () => {}).constructor;
  const run = new AsyncFunction('library', ...Object.keys(props), `${body}\nreturn ${result};`);
  return run(await import(entry), ...Object.values(props));
}

/** Runs the page's code, and checks each value that a comment claims. Returns how many there were. */
export async function checkClaims(props) {
  let claims = 0;
  const check = (found, claimed) => {
    claims++;
    // The code's numbers are rounded.
    if (typeof claimed === 'number') expect(Math.abs(found - claimed)).toBeLessThan(0.02 + 0.002 * claimed);
    else if (typeof claimed !== 'object') expect(found).toBe(claimed);
    else for (const key in claimed) expect(found[key]).toBeCloseTo(claimed[key], 2);
  };
  await runCode((await drawnText('#code')).replace(/^(.*); \/\/ (.*)$/gm, 'check($1, $2);'), { ...props, check });
  return claims;
}
