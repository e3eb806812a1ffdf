/* global example, rows */
import { deviation, sum } from 'd3';
import { expect, test } from 'vitest';
import { BLOCKS } from './examples/manual.js';
import { useExamples } from './examples/run.js';

const runExample = useExamples();

/** The recipe under that heading, as it is printed. */
const recipe = (title) => BLOCKS.find(({ file, heading }) => file === 'docs/recipes.md' && heading === title).code;

/** Where the browser has laid out each of those elements. */
const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const leastGap = (boxes, gapOf) => Math.min(...boxes.flatMap((a, i) => boxes.slice(0, i).map((b) => gapOf(a, b))));
const gapOfDots = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - a.width;
const gapOfBoxes = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

test('d3: each dot is near its value, in its band, and its padding from the nearest', async () => {
  const page = await runExample(recipe('d3: a swarm'));
  const dots = await boxesOf(page, 'circle');
  const [frame] = await boxesOf(page, 'svg');
  const wanted = await page.evaluate(() =>
    rows.map(({ mass, species }) => ({ x: example.x(mass), top: example.y(species), height: example.y.bandwidth() })),
  );
  expect(dots).toHaveLength(150);
  for (const [i, { x, top, height }] of wanted.entries()) {
    expect(Math.abs(dots[i].x + dots[i].width / 2 - frame.x - x)).toBeLessThan(12.01);
    expect(dots[i].top - frame.y).toBeGreaterThan(top - 0.01);
    expect(dots[i].bottom - frame.y).toBeLessThan(top + height + 0.01);
  }
  expect(leastGap(dots, gapOfDots)).toBeCloseTo(1, 1);
});

test('d3: the labels end up apart, and closer than circles round them could', async () => {
  const labels = await boxesOf(await runExample(recipe('d3: labels that keep apart')), 'text');
  expect(labels).toHaveLength(30);
  expect(leastGap(labels, gapOfBoxes)).toBeGreaterThan(0);
  expect(leastGap(labels, (a, b) => Math.hypot(a.x - b.x, a.y - b.y))).toBeLessThan(0.7 * labels[0].width);
});

test("Plot: the dots keep their padding, and lie closer together than with Plot's dodge", async () => {
  const code = recipe('Observable Plot');
  const ours = await boxesOf(await runExample(code), 'circle');
  const theirs = await boxesOf(await runExample(code.replace("'hitmask/plot'", "'@observablehq/plot'")), 'circle');
  const facetsOf = (dots) => [0, 50, 100].map((first) => dots.slice(first, first + 50));
  const spread = (dots) => sum(facetsOf(dots), (facet) => deviation(facet, ({ y }) => y));
  expect(ours).toHaveLength(150);
  expect(ours.map(({ x }) => x)).toEqual(theirs.map(({ x }) => x));
  expect(leastGap(ours, gapOfDots)).toBeCloseTo(1, 1);
  expect(spread(ours)).toBeLessThan(spread(theirs));
});
