import { beforeEach, expect, test } from 'vitest';
import {
  drag,
  drawnText,
  eventually,
  openAt,
  openFile,
  page,
  PHONE,
  pressOn,
  reloadWith,
  svgImage,
  swipeThrough,
  tapAt,
  useDemoPage,
} from '../support/demo.js';

const shared = async () => Number((await drawnText('#verdict')).replace(/\D/g, ''));

useDemoPage('index.html', PHONE);
beforeEach(() => eventually(shared).toBeGreaterThan(100));

async function countsByMethod() {
  const counts = [];
  for (const name of ['getImageData', 'globalCompositeOperation', 'hitmask']) {
    await page.getByLabel(name).check();
    counts.push(await shared());
  }
  return counts;
}

const spreadOf = (counts) => (Math.max(...counts) - Math.min(...counts)) / Math.max(...counts);

test('the three methods count the same pixels at any scale, and each is timed', async () => {
  expect(spreadOf(await countsByMethod())).toBeLessThan(0.01);
  await eventually(() => page.locator('#methods small', { hasText: 'µs' }).count()).toBe(3);
  await openAt({ 'rocket.png': '560 150 -1.9 3 3', 'gear.png': '290 250 0 2 2' });
  const counts = await countsByMethod();
  expect(counts[2]).toBeGreaterThan(5000);
  expect(spreadOf(counts)).toBeLessThan(0.01);
});

test('past the edge of the stage, no method counts what is shared', async () => {
  await openAt({ 'rocket.png': '0 60 0 1 1', 'moon.png': '0 60 0 1 1' });
  const counts = await countsByMethod();
  expect(counts[2]).toBeGreaterThan(0);
  expect(spreadOf(counts)).toBeLessThan(0.01);
  await openAt({ 'rocket.png': '0 60 1.5708 1 1', 'star.png': '-60 60 0 1 1' });
  expect(await countsByMethod()).toEqual([0, 0, 0]);
  expect(await drawnText('#code')).toContain('pixelCollision(a, b); // ');
});

test('the poses and the selected sprite outlast a reload', async () => {
  await pressOn('#stage', 'n', 'f', '+', 'Shift+ArrowRight');
  const before = [await shared(), await drawnText('#code')];
  await reloadWith('gear.png=300');
  expect([await shared(), await drawnText('#code')]).toEqual(before);
  expect(await page.isChecked('#flip')).toBe(true);
});

test('a large image keeps its thin parts, and the page says that it was made coarser', async () => {
  await drag([440, 200], [120, 60]);
  await openFile('wire.svg', svgImage(2000, 2000, '<rect y="1000" width="2000" height="1"/>'), 'image/svg+xml');
  expect(await drawnText('#notice')).toContain('wire.svg is 2,000 × 2,000 pixels, and is used at 1/8');
  expect(await shared()).toBeGreaterThan(40);
  await openFile('vast.svg', svgImage(9000, 10, ''), 'image/svg+xml');
  expect(await drawnText('#problem')).toBe('vast.svg is 9,000 × 10 pixels. This page takes up to 8,192 a side.');
});

test('an SVG with a foreignObject is read', async () => {
  const before = await shared();
  const box = '<div xmlns="http://www.w3.org/1999/xhtml" style="height:90px;background:red"/>';
  const content = `<foreignObject width="90" height="90">${box}</foreignObject>`;
  await openFile('html.svg', svgImage(90, 90, content), 'image/svg+xml');
  expect(await drawnText('#problem')).toBe('');
  expect(await shared()).toBeGreaterThan(before);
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
