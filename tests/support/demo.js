import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from './chromium.mjs';

/** Playwright's options for a narrow, dense touch screen. */
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The page of the current test. */
export let page;

/** Returns a list that grows with the page's uncaught errors and console errors. */
export function watchErrors(watched) {
  const errors = [];
  watched.on('pageerror', (error) => errors.push(error.message));
  watched.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

/** Opens that page of the demo for each test of the file, with Playwright's options. A console error fails the test. */
export function useDemoPage(file, options) {
  let server, browser, errors;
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

/** An element's text, once the next frame is drawn. */
export async function drawnText(selector) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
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

/** An element's number, once the next frame is drawn. */
export const drawnNumber = async (selector) => Number((await drawnText(selector)).replaceAll(',', ''));
