import * as d3 from 'd3-scale';
import { beforeEach, expect, test } from 'vitest';
import {
  drawnText,
  errors,
  eventually,
  openAt,
  openFile,
  page,
  pressOn,
  reloadWith,
  runCode,
  savedElements,
  savedRows,
  tapAt,
  useDemoPage,
  VIEWPORTS,
} from '../support/demo.js';

const status = () => drawnText('#status');
const csv = (header, count, row) => [header, ...Array.from({ length: count }, (_, i) => row(i))].join('\n');

useDemoPage('swarm.html', { hasTouch: true });
beforeEach(() => eventually(status).toMatch(/^406 rows drawn.* None overlap/));

/** Runs in the page: how many pixels have the first group's colour. */
function bluePixels(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((blue, i) => i % 4 === 2 && blue > 240).length;
}

test('100,000 delays, most of them tied, are drawn or counted', async () => {
  await openAt({ table: 'Flights (10 MB)', value: 'Delay (minutes)', count: 5 });
  const [drawn, beyond] = /^([\d,]+) of 100,000 rows drawn.* ([\d,]+) of them off the picture/
    .exec(await status())
    .slice(1)
    .map((text) => Number(text.replaceAll(',', '')));
  expect(drawn + beyond).toBe(100_000);
  expect(await page.locator('#stage').evaluate(bluePixels)).toBeGreaterThan(3000);
});

test('the status counts the marks that are drawn, and claims no overlap only where there is none', async () => {
  await page.fill('#radius', '12');
  await page.fill('#band', '1');
  for (const [overflow, method] of [
    ['omit', 'compact'],
    ['spill', 'swarm'],
    ['wrap', 'hex'],
    ['clamp', 'square'],
    ['shrink', 'hex'],
    ['omit', 'quasirandom'],
  ]) {
    await page.selectOption('#overflow', overflow);
    await page.selectOption('#method', method);
    const [said, dots] = [await status(), await savedElements('circle')];
    const overlap = dots.some((a, i) => dots.slice(0, i).some((b) => Math.hypot(a.x - b.x, a.y - b.y) < a.width - 0.1));
    expect([parseInt(said), !said.includes('None overlap')], said).toEqual([dots.length, overlap]);
    expect(dots.filter(({ y, height }) => y < -0.1 || y + height > 500)).toEqual([]);
  }
});

test('icons are laid out, gaps in the data are told, and the address keeps it all', async () => {
  await page.selectOption('#value', 'Miles per gallon');
  await page.selectOption('#mark', 'Cars');
  await page.fill('#radius', '12');
  await reloadWith('radius=12');
  expect(await status()).toMatch(/^398 of 406 rows.* No value: 8.* shrunk/);
  expect(await savedElements('path')).toHaveLength(398);
  expect(await page.textContent('#credit')).toContain('vega-datasets');
});

test('the code gives the positions that are saved', async () => {
  const rows = Array.from({ length: 60 }, (_, i) => ({ "Bird's kind": `k${i % 2}`, Stars: i % 3 }));
  await openFile(
    'stars.csv',
    csv("Bird's kind,Stars", 60, (i) => Object.values(rows[i])),
  );
  await page.fill('#tolerance', '20');
  const { x, y } = await runCode(await drawnText('#code'), { d3, rows }, 'layout');
  const saved = await savedRows();
  expect(new Set(saved.map((row) => row['mark x'])).size).toBeGreaterThan(3);
  expect(saved.map((row) => [Number(row['mark x']), Number(row['mark y'])])).toEqual(
    rows.map((_, i) => [expect.closeTo(x[i], 1), expect.closeTo(y[i], 1)]),
  );
});

test("a user's text stays text: in the page, the code, the SVG and a spreadsheet", async () => {
  await openFile('<i>towns.csv', '\ufeffTowns of 2020\r\n\r\n@Name;Höhe\r\n<b>A</b>&\x01;-1,5\r\n"=1+1\r\n2";3');
  expect(await status()).toMatch(/^2 rows/);
  await pressOn('#stage', 'ArrowRight');
  expect(await drawnText('#tooltip')).toBe('Höhe: -1.5\n@Name: <b>A</b>&\x01');
  expect(await page.locator('main b, main i').count()).toBe(0);
  expect((await savedElements('text')).map(({ text }) => text)).toContain('<b>A</b>& ');
  expect(await savedRows()).toMatchObject([{ Höhe: '-1.5' }, { "'@Name": "'=1+1\n2", Höhe: '3' }]);
  await openFile('<i>book.xlsx', 'PK\x03\x04\0');
  expect(await drawnText('#problem')).toContain('<i>book.xlsx is not plain text');
  expect(await status()).toMatch(/^2 rows/);
});

test('the first rows are shown as they were read, and the user corrects the reading', async () => {
  const preview = async () => (
    await status(),
    page.locator('#preview tr').evaluateAll((rows) => rows.map(({ innerText }) => innerText))
  );
  await openFile('sizes.tsv', Buffer.from('Århus\t1,234\nGraz\t2,500', 'latin1'));
  expect(await drawnText('#left-out')).toMatch(/encoding.*decimal mark.*header row to 0/);
  await page.selectOption('#encoding', 'Western');
  await page.fill('#header-row', '0');
  expect(await preview()).toEqual(['1\tÅrhus\t1234', '2\tGraz\t2500']);
  await page.selectOption('#decimal-mark', 'comma');
  expect(await preview()).toEqual(['1\tÅrhus\t1.234', '2\tGraz\t2.5']);
  expect([await status(), await drawnText('#left-out')]).toEqual([expect.stringMatching(/^2 rows/), '']);

  await openFile('wide.txt', Buffer.from('\ufeffTown\tSize\r\nPécs\t7', 'utf16le'));
  expect(await preview()).toEqual(['1\tTown\tSize', '2\tPécs\t7']);
  await openFile('notes.csv', 'just\nwords');
  expect([await drawnText('#problem'), await status()]).toEqual([
    expect.stringContaining('notes.csv has no column of numbers'),
    '',
  ]);
  await reloadWith('notes.csv');
  expect(await drawnText('#problem')).toContain('“notes.csv”, which is not here');
});

test.each(VIEWPORTS)('at $width px, long labels and twelve months fit, and the tooltip has the value', async (size) => {
  await page.setViewportSize(size);
  const title = 'Gross domestic product at market prices, in current dollars';
  await openFile(
    'gdp.csv',
    csv(
      `${[...'abcdefghij'].join()},Month,"${title}"`,
      48,
      (i) => `${'x,'.repeat(10)}${12 - (i % 12)},${i + 1}000000000`,
    ),
  );
  await page.selectOption('#group', 'Month');
  await page.selectOption('#value', title);
  await status();
  await pressOn('#stage', 'ArrowRight');
  expect(await drawnText('#tooltip')).toMatch(/^Gross.*: 1000000000\nMonth: 12/);
  const labels = await savedElements('text');
  expect(labels.slice(-13).map(({ text }) => text)).toEqual([
    title,
    ...Array.from({ length: 12 }, (_, i) => `${i + 1}`),
  ]);
  expect(labels.filter(({ x, width }) => x < 0 || x + width > 800)).toEqual([]);
  const ticks = labels.slice(0, -13);
  expect(ticks.length).toBeGreaterThan(1);
  expect(ticks.slice(1).filter(({ x }, i) => x < ticks[i].x + ticks[i].width)).toEqual([]);
});

test('a sample shows progress while it loads, and leaves no chart if it fails', async () => {
  let held;
  await page.route('**/seattle-weather.csv', (route) => (held = route));
  await page.selectOption('#table', 'Weather');
  await eventually(() => held).toBeDefined();
  expect(await page.locator('#progress').innerText()).toBe('Loading Weather…');
  await held.abort();
  expect([await drawnText('#problem'), await status()]).toEqual([expect.stringContaining('could not be loaded'), '']);
  expect(await page.locator('#stage').evaluate(bluePixels)).toBe(0);
  expect(errors.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

/** The name in the tooltip, if that is shown. */
const named = async () =>
  (await page.isVisible('#tooltip')) ? /Name: (\w+)/.exec(await drawnText('#tooltip'))[1] : null;

async function openFourRows() {
  await openFile('birds.csv', 'Kind,Name,Mass\nsmall,wren,0\nlarge,swan,100\nsmall,lark,30\nlarge,crow,40');
  await eventually(status).toContain('4 rows');
}

test('on a phone, a tap near a row shows it within the screen, until a tap elsewhere', async () => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openFourRows();
  await tapAt('#stage', 0.97, 0.64);
  expect(await named()).toBe('swan');
  const { x, width } = await page.locator('#tooltip').boundingBox();
  expect(x + width).toBeLessThanOrEqual(375);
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
