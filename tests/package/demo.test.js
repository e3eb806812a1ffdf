import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from '../support/chromium.mjs';

let server, browser, page, errors;

beforeAll(async () => {
  server = await createServer({ root: join(root, 'demo'), server: { host: '127.0.0.1', port: 0 }, logLevel: 'error' });
  await server.listen();
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

beforeEach(async () => {
  errors = [];
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.resolvedUrls.local[0]);
  await eventually(shared).toBeGreaterThan(100);
});
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function shared() {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  return Number((await page.textContent('#verdict')).match(/\d+/)?.[0] ?? 0);
}

test('the three methods find nearly the same pixels, and each is timed', async () => {
  const exact = await shared();
  for (const name of ['getImageData', 'globalCompositeOperation']) {
    await page.getByLabel(name).check();
    expect(await shared()).toBeLessThan(exact);
    expect(await shared()).toBeGreaterThan(0.85 * exact);
  }
  await eventually(() => page.locator('.method small', { hasText: 'µs' }).count()).toBe(3);
});

test('dragging the rocket away ends the collision', async () => {
  const { x, y, width } = await page.locator('#stage').boundingBox();
  const at = (across, down) => [x + (across * width) / 800, y + (down * width) / 800];
  await page.mouse.move(...at(440, 200));
  await page.mouse.down();
  await page.mouse.move(...at(120, 60));
  await page.mouse.up();
  expect(await shared()).toBe(0);
});

test('keys and sliders move, turn, scale and flip', async () => {
  for (const key of ['Shift+ArrowLeft', 'e', '+']) {
    const before = await shared();
    await page.press('#stage', key);
    expect(await shared()).not.toBe(before);
  }
  await page.press('#stage', 'f');
  expect(await page.isChecked('#flip')).toBe(true);
  const before = await shared();
  await page.fill('#scale', '2');
  expect(await shared()).toBeGreaterThan(before);
});

test('an image is added, and a file that is none is named as text', async () => {
  const before = await shared();
  const square = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><rect width="90" height="90"/></svg>';
  await page.setInputFiles('#file', [
    { name: 'square.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(square) },
    { name: '<b>notes.png', mimeType: 'image/png', buffer: Buffer.from('not an image') },
  ]);
  await eventually(() => page.textContent('#problem')).toContain('<b>notes.png is not an image');
  expect(await shared()).toBeGreaterThan(before);
});
