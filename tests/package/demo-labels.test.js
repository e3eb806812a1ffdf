import { beforeEach, expect, test } from 'vitest';
import {
  drag,
  drawnText,
  eventually,
  page,
  pressOn,
  reloadWith,
  savedElements,
  savedRows,
  useDemoPage,
  VIEWPORTS,
} from '../support/demo.js';

const verdict = () => drawnText('#verdict');

useDemoPage('labels.html');
beforeEach(() => eventually(verdict).toMatch(/ of 187 labels/));

/** The browser's box for a line of text is taller than the font's size, so only its middle half is taken. */
const collide = (a, b) => a.x < b.x + b.width - 1 && b.x < a.x + a.width - 1 && Math.abs(a.y - b.y) < a.height / 2;

test.each(VIEWPORTS)('at $width px, the saved labels are those counted, and clear of each other', async (size) => {
  await page.setViewportSize(size);
  await page.selectOption('#sample', 'Airports');
  const count = parseInt(await verdict());
  const texts = await savedElements('text');
  const labelled = (await savedRows()).filter(({ position }) => position);
  expect(count).toBeGreaterThan(20);
  expect(labelled).toHaveLength(count);
  expect(texts.slice(-count).map(({ text, x, width }) => [text, x + width / 2])).toEqual(
    labelled.map((row) => [row.name, expect.closeTo(Number(row['label x']), -0.5)]),
  );
  expect(texts.filter((a, i) => texts.slice(0, i).some((b) => collide(a, b)))).toEqual([]);
});

test('a zoomed chart pans by drag and by key, up to its edge, and the address keeps the view', async () => {
  const names = async () => (await verdict(), (await savedRows()).map(({ name }) => name));
  await page.fill('#zoom', '3');
  expect(await names()).not.toContain('Qatar');
  for (let i = 0; i < 2; i++) await drag([790, 10], [10, 490]);
  expect(await names()).toContain('Qatar');
  expect(await drawnText('#code')).toContain('previous');
  await pressOn('#stage', ...Array(10).fill('Shift+ArrowLeft'), ...Array(7).fill('Shift+ArrowDown'));
  await reloadWith('focus=133.3333+416.6667');
  expect(await names()).toContain('Central African Republic');
});
