import { area, covers, rect } from 'hitmask';
import { beforeEach, expect, test } from 'vitest';
import {
  drag,
  dragThrough,
  drawnText,
  eventually,
  openFile,
  page,
  reloadWith,
  runCode,
  savedBy,
  settled,
  svgImage,
  swipeThrough,
  tapAt,
  useDemoPage,
} from '../support/demo.js';

const TRIANGLE = [
  [200, 100],
  [600, 100],
  [200, 400],
];

const card = (title) => page.locator('#fits label').filter({ hasText: new RegExp(`^${title}`) });
async function fills(...titles) {
  await settled();
  return Promise.all(titles.map(async (title) => parseInt(await card(title).locator('small').textContent())));
}
const fill = async (title) => (await fills(title))[0];
const result = async () => (await drawnText('#verdict')).split("'")[1];

async function resultWithNoLimit() {
  await page.press('#budget', 'End');
  return result();
}

useDemoPage('fit.html', { hasTouch: true, deviceScaleFactor: 2 });
beforeEach(() => eventually(result).toBe('maybe'));

test('tighter fits have more fill, for every built-in source', async () => {
  const samples = await page.locator('#sample option').allTextContents();
  expect(samples).toHaveLength(6);
  for (const sample of samples) {
    await page.selectOption('#sample', sample);
    for (const titles of [
      ['Rect', '8-DOP', '16-DOP', 'Hull', 'Up to 3', 'Up to 8'],
      ['Box circle', 'Welzl', 'Capsule'],
      ['PCA', 'Calipers'],
    ]) {
      const rising = await fills(...titles);
      expect(rising, sample).toEqual(rising.toSorted((a, b) => a - b));
      expect(rising[0]).toBeGreaterThan(0);
    }
  }
});

test('a chosen fit shows its call and how much it holds', async () => {
  expect(await drawnText('#held')).toContain('It holds all of the source');
  await card('Hitbox').click();
  expect(await drawnText('#code')).toContain('fitHitbox(source)');
  expect(await drawnText('#held')).toContain('It holds 80% of the source');
  expect(await page.locator('#partial label').count()).toBe(3);
});

test('a fit that leaves out a mere speck does not claim it all', async () => {
  const content = '<circle cx="100" cy="100" r="90"/><rect x="10" y="10" width="1" height="1"/>';
  await openFile('ball.svg', svgImage(200, 200, content), 'image/svg+xml');
  await card('Box-side').click();
  expect(await drawnText('#held')).toContain('It holds 99% of the source');
});

test("each fit is saved as code, in the pixels of the user's image", async () => {
  await openFile("it's.svg", svgImage(1000, 600, '<path d="M100 200h600v100h-500v200h-100z"/>'), 'image/svg+xml');
  for (const [title, most] of [
    ['Up to 8', 80_000],
    ['Rect', 180_000],
    ['Capsule', 400_000],
    ['Welzl', 354_000],
  ]) {
    await card(title).click();
    const hitbox = await runCode(await savedBy('#save-code'), {}, 'hitbox');
    expect(covers(hitbox, rect(100.1, 200.1, 599.8, 99.8)), title).toBe(true);
    expect(area(hitbox), title).toBeLessThan(1.01 * most);
  }
});

test('a swipe draws nothing unasked, and no outline replaces another, even after a reload', async () => {
  await dragThrough('#stage', TRIANGLE);
  await swipeThrough('#stage', [
    [100, 100],
    [300, 120],
    [500, 300],
  ]);
  expect(await page.inputValue('#sample')).toBe('outline 1');
  await dragThrough('#stage', [...TRIANGLE.slice(0, 2), [600, 400], TRIANGLE[2]]);
  await reloadWith('sample=outline+2');
  expect(await fill('Rect')).toBe(100);
  await page.selectOption('#sample', 'outline 1');
  expect(await fill('Rect')).toBe(50);
});

test.each([
  ['mouse', dragThrough],
  ['finger', swipeThrough],
])('a %s draws an outline', async (_, draw) => {
  await page.check('#finger-draws');
  await draw('#stage', TRIANGLE);
  await eventually(() => fills('Hull', 'Rect')).toEqual([100, 50]);
});

test('the keys draw an outline', async () => {
  for (const key of ['Space', 'Shift+ArrowRight', 'Space', 'Shift+ArrowDown', 'Space', 'Shift+ArrowLeft', 'Enter'])
    await page.press('#stage', key);
  expect(await fills('Rect', 'Welzl')).toEqual([100, 64]);
  expect(await drawnText('#best')).toBe("'rect', with a fill of 100%");
});

test('an outline may cross itself, but a line is refused', async () => {
  await dragThrough('#stage', [
    [200, 100],
    [600, 400],
    [600, 100],
    [200, 400],
  ]);
  expect(await fill('Hull')).toBe(50);
  await drag([100, 100], [300, 300]);
  expect([await drawnText('#problem'), await fill('Hull')]).toEqual([expect.stringContaining('Draw a loop'), 50]);
  for (const last of [
    [500, 100],
    [100, 100],
  ]) {
    await dragThrough('#stage', [[100, 100], [300, 100], last]);
    expect(await drawnText('#problem')).toContain('Draw a loop');
  }
  await card('Rect').click();
  expect(await drawnText('#held')).toMatch(/^Rect/);
});

test('an image is fitted, and a file that is none is named as text', async () => {
  const square = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><rect width="90" height="90"/></svg>';
  await page.setInputFiles('#file', { name: 'square.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(square) });
  await eventually(() => fills('Rect', 'Welzl')).toEqual([100, 64]);
  await page.fill('#turn', '45');
  expect(await fills('Rect', 'Calipers')).toEqual([50, 100]);
  await page.setInputFiles('#file', { name: '<b>notes.png', mimeType: 'image/png', buffer: Buffer.from('no image') });
  await eventually(() => page.textContent('#problem')).toContain('<b>notes.png is not an image');
});

test('each kind of bounds has its own levels, from one shape to many', async () => {
  const pictures = new Set();
  for (const bounds of ['rect', 'oriented-rect', 'circle', 'best']) {
    await page.selectOption('#bounds', bounds);
    await page.press('#level', 'Home');
    expect(await drawnText('#level-summary')).toBe('Level 0 of 6: 1 shape');
    await page.press('#level', 'End');
    expect(await drawnText('#level-summary')).toMatch(/^Level 6 of 6: \d\d shapes$/);
    pictures.add(await page.locator('#tree').evaluate((canvas) => canvas.toDataURL()));
  }
  expect(pictures.size).toBeGreaterThanOrEqual(3);
});

test("a growing budget turns 'maybe' into 'miss' for good", async () => {
  const results = [];
  for (let step = 0; step <= Number(await page.getAttribute('#budget', 'max')); step += 2) {
    await page.fill('#budget', String(step));
    results.push(await result());
  }
  expect(results.join(' ')).toMatch(/^(maybe )+miss( miss)*$/);
});

test('a finger drags a shape into a hit, and the keys move it out', async () => {
  expect(await resultWithNoLimit()).toBe('miss');
  await swipeThrough('#pair', [
    [468, 245],
    [400, 245],
  ]);
  await eventually(result).toBe('hit');
  for (let i = 0; i < 10; i++) await page.press('#pair', 'Shift+ArrowRight');
  expect(await result()).toBe('miss');
});

test('a finger turns a shape into a hit, by the slider', async () => {
  expect(await resultWithNoLimit()).toBe('miss');
  await tapAt('#pair-turn', 0.6);
  await eventually(result).toBe('hit');
});
