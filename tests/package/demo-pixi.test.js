import { beforeEach, test } from 'vitest';
import { drag, drawnText, eventually, page, pressOn, swipeThrough, useDemoPage } from '../support/demo.js';

const verdict = () => drawnText('#verdict');

useDemoPage('pixi.html', { hasTouch: true, viewport: { width: 480, height: 800 } });
beforeEach(async () => {
  await page.uncheck('#turning');
  await page.fill('#words', '');
  await eventually(verdict).toBe('Nothing overlaps');
});

test('the star is dragged through the hole of the gear that lies on it, by mouse or by finger', async () => {
  await drag([170, 170], [240, 170]);
  await eventually(verdict).toBe('Hit: star and gear');
  await swipeThrough('#stage', [
    [170, 95],
    [170, 250],
    [170, 400],
  ]);
  await eventually(verdict).toBe('Nothing overlaps');
});

test('the arrows move the star, and typed text collides', async () => {
  await page.check('#shapes');
  await page.fill('#words', 'MMMMMMMM');
  await pressOn('#stage', ...Array(23).fill('ArrowDown'));
  await eventually(verdict).toContain('text and star');
});
