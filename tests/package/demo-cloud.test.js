import { expect, test } from 'vitest';
import {
  drawnText,
  eventually,
  openAt,
  openFile,
  page,
  reloadWith,
  savedElements,
  savedRows,
  svgImage,
  useDemoPage,
} from '../support/demo.js';

const TEXT = 'the Owl owl owl owl, heron heron & wren wren. Lark, crow, swan, ibis, tern, kite and ñandú';

const verdict = () => drawnText('#verdict');

useDemoPage('cloud.html');

/** Runs in the page: the share of the squares of 25 units, wholly within the silhouette, that hold no ink. */
function emptyShare(canvas) {
  const side = Math.round(canvas.width / 32);
  const squares = [];
  for (let y = 0; y + side <= canvas.height; y += side) {
    for (let x = 0; x + side <= canvas.width; x += side) {
      const { data } = canvas.getContext('2d').getImageData(x, y, side, side);
      if (data.every((alpha, i) => i % 4 < 3 || alpha === 255))
        squares.push(data.every((c, i) => i % 4 === 3 || c < 60));
    }
  }
  return squares.filter(Boolean).length / squares.length;
}

test('many words or few fill the silhouette, and are saved', async () => {
  const empty = () => page.locator('#stage').evaluate(emptyShare);
  expect(await verdict()).toMatch(/^(\d+) of \1 words/);
  expect(await empty()).toBeLessThan(0.01);

  await page.fill('#words', TEXT);
  await page.selectOption('#silhouette', 'Heart');
  expect(await verdict()).toMatch(/^10 of 10 words and/);
  expect(await empty()).toBeLessThan(0.01);
  await page.uncheck('#repeats');
  expect(await verdict()).toMatch(/^10 of 10 words, in/);
  const rows = await savedRows();
  expect(rows.slice(0, 3).map(({ word, count }) => `${word} ${count}`)).toEqual(['owl 4', 'heron 2', 'wren 2']);
  expect((await savedElements('text')).map(({ text }) => text)).toEqual(rows.map(({ word }) => word));
});

test("words keep to the dark part of a user's image, and one with nothing to fill is refused", async () => {
  await openAt({ words: TEXT, repeats: 'off', turns: 'off' });
  const white = '<rect width="400" height="400" fill="white"/>';
  await openFile('bar.svg', svgImage(400, 400, `${white}<rect width="200" height="400"/>`), 'image/svg+xml');
  const words = await savedElements('text');
  expect(words).toHaveLength(10);
  // The bar is 240 wide on the stage. A word's box is a little wider than its ink.
  expect(words.filter(({ x, width }) => x < 270 || x + width > 530)).toEqual([]);
  await openFile('blank.svg', svgImage(400, 400, white), 'image/svg+xml');
  expect(await drawnText('#problem')).toContain('blank.svg has nothing to fill');
});

test('a long text stays out of the address, but outlasts a reload', async () => {
  await page.uncheck('#repeats');
  await page.fill('#words', '');
  await eventually(verdict).toBe('Type or paste some text');
  await page.fill('#words', `${TEXT} `.repeat(200));
  await page.fill('#padding', '1');
  await reloadWith('padding=1');
  expect(page.url()).not.toContain('heron');
  expect(await verdict()).toMatch(/^10 of 10 words/);
});
