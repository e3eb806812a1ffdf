import { beforeEach, expect, test } from 'vitest';
import { drawnText, eventually, page, pressOn, tapAt, useDemoPage } from '../support/demo.js';

const status = () => drawnText('#status');
const open = (name, text) => page.setInputFiles('#file', { name, mimeType: 'text/csv', buffer: Buffer.from(text) });

useDemoPage('swarm.html', { hasTouch: true });
beforeEach(() => eventually(status).toContain('rows laid out'));

test('the sliders reach 100,000 rows, and what does not fit is told', async () => {
  await page.selectOption('#overflow', 'omit');
  await page.fill('#radius', '0.5');
  await page.fill('#count', '5');
  await eventually(status).toMatch(/^100,000 rows.* did not fit/);
});

test('icons are laid out, and gaps in the data are told', async () => {
  await page.selectOption('#table', 'Cars');
  await page.selectOption('#mark', 'Cars');
  await page.fill('#radius', '12');
  await eventually(status).toMatch(/^406 rows.* 8 have no value.* shrunk/);
  expect(await page.textContent('#credit')).toContain('vega-datasets');
});

test('a table of the user is shown, and its text stays text', async () => {
  await open('<i>towns.csv', '\ufeffTowns of 2020\r\n\r\nName;Höhe\r\n<b>A</b>;1,5\r\n');
  await eventually(status).toContain('1 row');
  await page.locator('#stage').hover({ position: { x: 410, y: 230 } });
  expect(await page.textContent('#tooltip')).toBe('Name: <b>A</b>\nHöhe: 1.5');
  await open('<i>notes.csv', 'just\nwords');
  await eventually(() => page.textContent('#problem')).toBe('<i>notes.csv has no column of numbers.');
});

/** The name in the tooltip, if that is shown. */
const named = async () =>
  (await page.isVisible('#tooltip')) ? /Name: (\w+)/.exec(await drawnText('#tooltip'))[1] : null;

async function openFourRows() {
  await open('birds.csv', 'Kind,Name,Mass\nsmall,wren,0\nlarge,swan,100\nsmall,lark,30\nlarge,crow,40');
  await eventually(status).toContain('4 rows');
}

test('on a phone, a tap near a row shows it within the screen, until a tap elsewhere', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openFourRows();
  await tapAt('#stage', 0.98, 0.66);
  expect(await named()).toBe('swan');
  const { x, width } = await page.locator('#tooltip').boundingBox();
  expect(x + width).toBeLessThanOrEqual(360);
  await tapAt('#stage', 0.7, 0.1);
  expect(await named()).toBe(null);
});

test('the arrows go through the rows by value, and from group to group', async () => {
  await openFourRows();
  const seen = [];
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'Escape']) {
    await pressOn('#stage', key);
    seen.push(await named());
  }
  expect(seen).toEqual(['wren', 'lark', 'lark', 'crow', 'crow', 'swan', null]);
});
