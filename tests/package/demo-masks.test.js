import { beforeEach, expect, test } from 'vitest';
import {
  drag,
  drawnText,
  eventually,
  page,
  PHONE,
  pressOn,
  swipeThrough,
  tapAt,
  useDemoPage,
} from '../support/demo.js';

const shared = async () => Number((await drawnText('#verdict')).replace(/\D/g, ''));

useDemoPage('index.html', PHONE);
beforeEach(() => eventually(shared).toBeGreaterThan(100));

test('the three methods find nearly the same pixels, and each is timed', async () => {
  const exact = await shared();
  for (const name of ['getImageData', 'globalCompositeOperation']) {
    await page.getByLabel(name).check();
    expect(await shared()).toBeLessThan(exact);
    expect(await shared()).toBeGreaterThan(0.85 * exact);
  }
  await eventually(() => page.locator('#methods small', { hasText: 'µs' }).count()).toBe(3);
});

test('dragging the rocket away ends the collision', async () => {
  await drag([440, 200], [120, 60]);
  expect(await shared()).toBe(0);
});

test('a finger drags a sprite that it nearly hits, and scales it by the slider', async () => {
  await swipeThrough('#stage', [
    [440, 150],
    [120, 30],
  ]);
  await eventually(shared).toBe(0);
  await tapAt('#scale', 0.5);
  await eventually(shared).toBeGreaterThan(100);
});

test('N picks the next sprite, and the wheel turns or scales it', async () => {
  const settings = async () => [await page.inputValue('#turn'), await page.inputValue('#scale')];
  await pressOn('#stage', 'n');
  expect(await settings()).toEqual(['0', '1']);
  await page.dispatchEvent('#stage', 'wheel', { deltaY: 50 });
  expect(await settings()).toEqual(['6', '1']);
  await page.dispatchEvent('#stage', 'wheel', { deltaY: -50, shiftKey: true });
  expect(await settings()).toEqual(['6', '1.1']);
});

test('keys and sliders move, turn, scale and flip', async () => {
  for (const key of ['Shift+ArrowLeft', 'e', '+']) {
    const before = await shared();
    await pressOn('#stage', key);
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
