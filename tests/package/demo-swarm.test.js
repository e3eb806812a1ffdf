import { beforeEach, expect, test } from 'vitest';
import { drawnText, eventually, page, useDemoPage } from '../support/demo.js';

const status = () => drawnText('#status');
const open = (name, text) => page.setInputFiles('#file', { name, mimeType: 'text/csv', buffer: Buffer.from(text) });

useDemoPage('swarm.html');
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
  await page.locator('#stage').hover({ position: { x: 410, y: 240 } });
  expect(await page.textContent('#tooltip')).toBe('Name: <b>A</b>\nHöhe: 1.5');
  await open('<i>notes.csv', 'just\nwords');
  await eventually(() => page.textContent('#problem')).toBe('<i>notes.csv has no column of numbers.');
});
