import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/setup/process.mjs';
import { launchChromium } from '../support/chromium.mjs';
import { eventually, PHONE, settled, VIEWPORTS, watchErrors } from '../support/demo.js';

const DEMO = join(root, 'demo');
const PAGES = readdirSync(DEMO).filter((file) => file.endsWith('.html'));

let outDir, server, browser;

beforeAll(async () => {
  outDir = mkdtempSync(join(tmpdir(), 'hitmask-site-'));
  const settings = { root: DEMO, logLevel: 'error', build: { outDir } };
  await build(settings);
  // Under a folder, as static hosts often serve a site, and with a 404 for any file that is missing.
  server = await preview({ ...settings, base: '/site/', appType: 'mpa', preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchChromium();
});

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  if (outDir) rmSync(outDir, { recursive: true });
});

/** Opens a built page on a phone. A console error fails the test. */
async function open(file) {
  const page = await browser.newPage(PHONE);
  const errors = watchErrors(page);
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(server.resolvedUrls.local[0] + file);
  await settled(page);
  return page;
}

/** Runs in the page: the pixels that each canvas holds to a CSS pixel. */
const densities = (canvases) =>
  Promise.all(canvases.map(async (canvas) => (await createImageBitmap(canvas)).width / canvas.clientWidth));

async function checkDensity(page) {
  const allDensities = async () => [...new Set(await page.locator('canvas').evaluateAll(densities))];
  await eventually(allDensities).toEqual([expect.closeTo(PHONE.deviceScaleFactor, 1)]);
}

async function checkTabbing(page) {
  // Within a group of radio buttons, the arrows do the rest.
  const controls = page.locator(
    ':is(a, button, select, input:not([type=radio]), :checked[type=radio], canvas[aria-describedby*=keys], pre):visible',
  );
  await page.evaluate(() => addEventListener('focusin', ({ target }) => (target.dataset.reached = '')));
  for (let tabs = (await controls.count()) + 2; tabs > 0; tabs--) await page.keyboard.press('Tab');
  const missed = controls.and(page.locator(':not([data-reached], :disabled)'));
  expect(await missed.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).toEqual([]);
}

/** Runs in the page: the controls that cannot be seen together with their whole scene. */
function outOfSight() {
  return [...document.querySelectorAll('aside :is(input, select, button)')].flatMap((control) => {
    if (!control.checkVisibility()) return [];
    control.scrollIntoView({ block: 'nearest' });
    const scene = control.closest('.exhibit').querySelector('canvas');
    const isSeen = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return (
        y > -1 && y + height < innerHeight + 1 && document.elementFromPoint(x + width / 2, y + height / 2) === element
      );
    };
    scene.scrollIntoView({ block: 'nearest' });
    return isSeen(control) && isSeen(scene) ? [] : [control.outerHTML];
  });
}

async function checkSight(page) {
  const { width, height } = PHONE.viewport;
  for (const viewport of [{ width: height, height: width }, ...VIEWPORTS]) {
    await page.setViewportSize(viewport);
    await settled(page);
    expect(await page.locator('html').evaluate((html) => html.scrollWidth)).toBe(viewport.width);
    expect(await page.evaluate(outOfSight)).toEqual([]);
  }
}

async function checkLinks(page) {
  const targets = await page.locator('.code a').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  const sourceOf = (target) => join(root, target.replace(/manual\/(.*)html/, 'docs/$1md'));
  expect(targets.length).toBeGreaterThan(1);
  expect(targets.filter((to) => !existsSync(to.includes('manual') ? sourceOf(to) : join(outDir, to)))).toEqual([]);
}

/** A control of each page, and a value for it. */
const CHANGES = {
  'index.html': ['#scale', '2'],
  'shapes.html': ['#turn-a', '45'],
  'fit.html': ['#turn', '45'],
  'game.html': ['#shapes'],
  'platformer.html': ['#snap', '15'],
  'pixi.html': ['#words', 'Hello'],
  'crowd.html': ['#count', '2'],
  'swarm.html': ['#radius', '2'],
  'labels.html': ['#padding', '9'],
  'cloud.html': ['#most', '20'],
  'space.html': ['#turn-x', '45'],
};

/** The code follows a control, and after a visit to the source and Back, the code and all controls are as they were. */
async function checkBack(page, [control, value]) {
  const code = async () => (await settled(page), page.textContent('#code'));
  const controls = () =>
    page
      .locator('aside :is(input, select)')
      .evaluateAll((all) => all.map((one) => [one.value, one.checked, one.parentElement.dataset.value]));
  await eventually(code).toMatch(/^import .* from 'hitmask/);
  const atFirst = await code();
  await (value ? page.fill(control, value) : page.check(control));
  await eventually(code).not.toBe(atFirst);
  const changed = [await code(), await controls()];
  await page.getByText('Full source').first().click();
  await eventually(() => page.textContent('main')).toContain('startPage();');
  await page.goBack();
  await eventually(async () => [await code(), await controls()]).toEqual(changed);
}

test.each(PAGES)('the built %s suits a phone and a keyboard, shows its code, and survives Back', async (file) => {
  const page = await open(file);
  await checkDensity(page);
  await checkTabbing(page);
  await checkSight(page);
  await checkLinks(page);
  expect(await page.locator('label:has([type=range]):not([data-value])').count()).toBe(0);
  await checkBack(page, CHANGES[file]);
});

test('taps on the navigation lead through every page, and each has the same links', async () => {
  const page = await open('index.html');
  const files = () => page.locator('.demos a').evaluateAll((all) => all.map(({ href }) => href.split('/').at(-1)));
  for (const file of PAGES) {
    await page.tap(`.demos a[href$="${file}"]`);
    await page.waitForURL(`**/site/${file}`);
    expect(await page.getAttribute('nav [aria-current]', 'href')).toBe(`./${file}`);
    expect((await files()).toSorted()).toEqual(PAGES.toSorted());
  }
});
