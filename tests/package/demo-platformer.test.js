import { expect, test } from 'vitest';
import { drawnText, eventually, page, useDemoPage } from '../support/demo.js';

useDemoPage('platformer.html');

const position = async () => (await drawnText('#position')).split(', ').map(Number);

test.each(['Capsule', 'Box', 'Pixels'])(
  'a walker of the shape %s crosses the mound and climbs the slopes',
  async (shape) => {
    await page.selectOption('#shape', shape);
    await page.focus('#stage');
    await page.keyboard.down('ArrowRight');
    await eventually(async () => (await position())[0]).toBeGreaterThan(250);
    expect(await drawnText('#ground')).toMatch(/^tiles/);
  },
);

test('a slope over the limit is a wall', async () => {
  // The focus stays on the slider.
  await page.fill('#max-slope', '35');
  await page.keyboard.down('KeyD');
  await eventually(() => drawnText('#wall')).toBe('tiles, 45°');
  expect((await position())[0]).toBeLessThan(230);
});
