import { beforeEach, expect, test } from 'vitest';
import { drawnNumber, drawnText, eventually, page, pressOn, tapAt, useDemoPage } from '../support/demo.js';

const PARAMETERS = { '#index': 'broadPhase: ', '#bounds': 'bounds: ' };
const status = () => drawnText('#status');
const choices = (selector) => page.locator(`${selector} option`).evaluateAll((all) => all.map(({ value }) => value));

useDemoPage('crowd.html', { hasTouch: true });
beforeEach(() => eventually(status).toBe('1,000 bodies.'));

async function pairsAfter(selector, value) {
  await page.selectOption(selector, value);
  await eventually(() => drawnText('#code')).toContain(
    selector in PARAMETERS ? `${PARAMETERS[selector]}'${value}'` : value,
  );
  return drawnNumber('#pairs');
}

test('the slider reaches 100,000 bodies, and the terms of the cost are shown', async () => {
  await page.fill('#count', '5');
  await eventually(status).toBe('100,000 bodies, drawn as dots.');
  expect(await drawnNumber('#pairs')).toBeGreaterThan(10_000);
  expect(await drawnNumber('#bound-tests')).toBeGreaterThan(await drawnNumber('#exact-tests'));
  expect(await drawnText('#exact-cost')).toMatch(/^[\d.,]+ ns$/);
  expect(await drawnText('#verdict')).toMatch(/^T = [\d.]+ ms/);
});

test('with no index, the crowd is limited and the page says why', async () => {
  await page.selectOption('#index', 'none');
  await page.fill('#count', '5');
  await eventually(status).toMatch(/^5,000 of the bodies.* 4,999,950,000 tests/);
  expect(await drawnNumber('#bound-tests')).toBe((5000 * 4999) / 2);
});

test('every index and bounding shape finds the same pairs', async () => {
  await page.check('#pause');
  await page.check('#show-bounds');
  const expected = await pairsAfter('#kind', 'twigs');
  expect(expected).toBeGreaterThan(0);
  for (const menu of ['#index', '#bounds']) {
    for (const value of await choices(menu)) expect(await pairsAfter(menu, value), value).toBe(expected);
  }
});

test('the cells are drawn until they are turned off', async () => {
  await page.check('#pause');
  await pairsAfter('#index', 'quadtree-multi');
  const pictureBytes = async () => (await page.locator('#stage').screenshot()).length;
  const withCells = await pictureBytes();
  await page.uncheck('#show-cells');
  await eventually(pictureBytes).toBeLessThan(withCells);
});

test('a finger sets the number of bodies, and pauses them', async () => {
  await tapAt('#count', 0.01);
  await eventually(status).toBe('100 bodies.');
  await page.getByText('Pause').tap();
  await eventually(() => page.url()).toContain('pause=on');
});

test('the keys set the number of bodies, and the index', async () => {
  await pressOn('#count', 'Home');
  await pressOn('#index', 'End');
  await eventually(() => drawnNumber('#bound-tests')).toBe((100 * 99) / 2);
});

test('a paused crowd keeps its figures, and is the same after a visit to no index', async () => {
  await page.check('#pause');
  await page.fill('#count', '3.8');
  await eventually(status).toBe('6,300 bodies, drawn as dots.');
  const figures = async () => [await pairsAfter('#index', 'quadtree-multi'), await drawnNumber('#exact-tests')];
  const before = await figures();
  expect(before[1]).toBeGreaterThanOrEqual(before[0]);
  expect(await pairsAfter('#index', 'none')).toBeLessThan(before[0]);
  expect(await figures()).toEqual(before);
  // Longer than the figures take to be written again.
  await page.waitForTimeout(600);
  expect(await figures()).toEqual(before);
});
