import { beforeEach, expect, test } from 'vitest';
import {
  checkClaims,
  drag,
  drawnText,
  eventually,
  page,
  PHONE,
  pressOn,
  reloadWith,
  swipeThrough,
  useDemoPage,
} from '../support/demo.js';

useDemoPage('shapes.html', PHONE);
beforeEach(() => eventually(() => drawnText('#verdict')).toBe('No overlap'));

test('dragging one shape onto the other trades the axis for a contact', async () => {
  expect([await drawnText('#axis'), await drawnText('#contact')]).toEqual([expect.stringContaining('apart'), 'None']);
  await drag([190, 190], [400, 220]);
  expect(await drawnText('#verdict')).toContain('Overlap');
  expect(await drawnText('#axis')).toContain('intersection');
  expect(await drawnText('#contact')).toContain('Move B');
});

test('keys turn a shape, and the ray follows its handle', async () => {
  const before = await drawnText('#closest');
  await pressOn('#stage', 'e');
  expect([await drawnText('#closest'), await drawnText('#ray')]).toEqual([
    expect.not.stringContaining(before),
    expect.stringContaining('Hits'),
  ]);
  await drag([250, 380], [250, 480]);
  expect(await drawnText('#ray')).toBe('Misses');
});

test('a finger drags a shape, and a handle that it nearly hits', async () => {
  await swipeThrough('#stage', [
    [190, 190],
    [400, 220],
  ]);
  await eventually(() => drawnText('#verdict')).toContain('Overlap');
  await swipeThrough('#stage', [
    [275, 380],
    [275, 480],
  ]);
  await eventually(() => drawnText('#ray')).toBe('Misses');
});

test('the keys pick and move a shape, and a handle', async () => {
  await pressOn('#stage', ...Array(20).fill('Shift+ArrowLeft'));
  expect([await drawnText('#verdict'), await drawnText('#ray')]).toEqual([
    expect.stringContaining('Overlap'),
    'Misses',
  ]);
  await pressOn('#stage', 'n', 'n', ...Array(10).fill('Shift+ArrowUp'));
  expect(await drawnText('#ray')).toContain('Hits');
});

test('a sweep finds the hit that few samples miss', async () => {
  await page.getByLabel('Sweep beside').check();
  await page.fill('#samples', '1');
  expect(await drawnText('#sweep')).toMatch(/Sweep: hit at 0\.\d+\. 1 sample: miss/);
  await page.fill('#samples', '12');
  expect(await drawnText('#sweep')).toContain('12 samples: hit');
});

test('every kind can be picked for either shape, and the code gives what it claims', async () => {
  await page.getByLabel('Sweep beside').check();
  await page.fill('#spin', '90');
  await drag([190, 190], [425, 245]);
  const kinds = await page.locator('#kind-a option').allTextContents();
  expect(kinds).toHaveLength(13);
  for (const [i, kind] of kinds.entries()) {
    await page.selectOption('#kind-a', kind);
    await page.selectOption('#kind-b', kinds.at(-1 - i));
    expect((await drawnText('#contact')) === 'None').toBe((await drawnText('#verdict')) === 'No overlap');
    expect(await checkClaims(), kind).toBeGreaterThan(6);
  }
});

test('the scene outlasts a reload', async () => {
  await page.selectOption('#kind-b', 'Circle');
  await page.getByLabel('Contact').uncheck();
  await drag([190, 190], [400, 220]);
  const before = await drawnText('#code');
  await reloadWith('a=');
  expect(await drawnText('#code')).toBe(before);
  expect(before).not.toContain('contact(');
});
