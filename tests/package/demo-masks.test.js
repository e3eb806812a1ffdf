import { beforeEach, expect, test } from 'vitest';
import { drag, drawnText, eventually, page, useDemoPage } from '../support/demo.js';

const shared = async () => Number((await drawnText('#verdict')).match(/\d+/)?.[0] ?? 0);

useDemoPage('index.html');
beforeEach(() => eventually(shared).toBeGreaterThan(100));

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
  await drag([440, 200], [120, 60]);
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
