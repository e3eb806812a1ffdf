/* global example */
import { expect, test } from 'vitest';
import { BLOCKS, isInTutorial } from './examples/manual.js';
import { useExamples } from './examples/run.js';

const runExample = useExamples();
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

const blocksOf = (file, language) => BLOCKS.filter((block) => block.file === file && block.language === language);

/** Opens the tutorial's page, with the code that a reader has by that line. */
function follow(file, lastLine = Infinity) {
  const steps = blocksOf(file, 'js').filter(({ line }) => line <= lastLine);
  return runExample(steps.map(({ code }) => code).join('\n'), blocksOf(file, 'html')[0].code);
}

const STEPS = BLOCKS.filter(isInTutorial).filter(({ language }) => language === 'js');

test.each(STEPS)('$file runs, and shows something, after $heading', async ({ file, line }) => {
  const page = await follow(file, line);
  const isDrawn = (stage) => stage.childElementCount > 0 || stage.toDataURL() !== stage.cloneNode().toDataURL();
  expect(await page.locator('canvas, svg').evaluate(isDrawn)).toBe(true);
});

test('the game: the player lands, jumps, and wins by digging to the coins', async () => {
  const page = await follow('docs/tutorial-game.md');
  const feet = () => page.evaluate(() => example.player.y);
  const surface = 180 + 30 * Math.sin(40 / 70);
  await eventually(async () => Math.abs((await feet()) - surface)).toBeLessThan(1.5);

  await page.keyboard.down('ArrowUp');
  await eventually(feet).toBeLessThan(surface - 30);
  await page.keyboard.up('ArrowUp');
  expect(await page.textContent('output')).toBe('');

  const shaft = [200, 235].map((y) => [40, y]);
  const tunnel = Array.from({ length: 26 }, (_, i) => [40 + 20 * i, 270]);
  const { x: left, y: top } = await page.locator('canvas').boundingBox();
  for (const [x, y] of [...shaft, ...tunnel]) await page.mouse.click(left + x, top + y);
  await eventually(feet).toBeGreaterThan(290);
  await page.keyboard.down('ArrowRight');
  await eventually(() => page.textContent('output')).toBe('You won, in 28 digs.');
});

test('the chart: no name covers a dot, the line or another name, and each is shown or owned up to', async () => {
  const page = await follow('docs/tutorial-chart.md');
  const boxesOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [names, dots, [line]] = await Promise.all(['svg > g:last-of-type text', 'circle', 'svg > line'].map(boxesOf));
  expect(dots).toHaveLength(26);
  expect(names.length).toBeGreaterThan(20);

  const gapOfBoxes = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const gapToDot = ({ left, right, top, bottom }, dot) => {
    const [x, y] = [dot.x + dot.width / 2, dot.y + dot.height / 2];
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) - dot.width / 2;
  };
  const gaps = names.flatMap((name, i) => [
    ...[line, ...names.slice(0, i)].map((other) => gapOfBoxes(name, other)),
    ...dots.map((dot) => gapToDot(name, dot)),
  ]);
  // The browser rounds where text goes.
  expect(Math.min(...gaps)).toBeGreaterThan(-0.5);

  const shown = await page.textContent('body');
  const all = await page.evaluate(() => example.bodies.map(({ name }) => name));
  expect(all.filter((name) => !shown.includes(name))).toEqual([]);
  expect(await page.getAttribute('svg > path', 'd')).toMatch(/^M.*L/);
});
