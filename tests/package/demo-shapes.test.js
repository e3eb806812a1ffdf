import { beforeEach, expect, test } from 'vitest';
import { drag, drawnText, eventually, page, useDemoPage } from '../support/demo.js';

useDemoPage('shapes.html');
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
  await page.press('#stage', 'e');
  expect([await drawnText('#closest'), await drawnText('#ray')]).toEqual([
    expect.not.stringContaining(before),
    expect.stringContaining('Hits'),
  ]);
  await drag([250, 380], [250, 480]);
  expect(await drawnText('#ray')).toBe('Misses');
});

test('a sweep finds the hit that few samples miss', async () => {
  await page.getByLabel('Sweep beside').check();
  await page.fill('#samples', '1');
  expect(await drawnText('#sweep')).toMatch(/Sweep: hit at 0\.\d+\. 1 sample: miss/);
  await page.fill('#samples', '12');
  expect(await drawnText('#sweep')).toContain('12 samples: hit');
});

test('every kind can be picked for either shape', async () => {
  await page.getByLabel('Sweep beside').check();
  await page.fill('#spin', '90');
  await drag([190, 190], [425, 245]);
  const kinds = await page.locator('#kind-a option').allTextContents();
  expect(kinds).toHaveLength(13);
  for (const [i, kind] of kinds.entries()) {
    await page.selectOption('#kind-a', kind);
    await page.selectOption('#kind-b', kinds.at(-1 - i));
    expect((await drawnText('#contact')) === 'None').toBe((await drawnText('#verdict')) === 'No overlap');
  }
});
