import * as THREE from 'three';
import { beforeEach, expect, test } from 'vitest';
import {
  checkClaims,
  dragThrough,
  drawnText,
  eventually,
  openAt,
  page,
  PHONE,
  pressOn,
  reloadWith,
  swipeThrough,
  useDemoPage,
} from '../support/demo.js';

const KNOT = new THREE.TorusKnotGeometry(0.7, 0.2, 96, 12);
const EXACT_METHODS = ['auto', 'gjk', 'sat', 'containment', 'clip'];
const [ON_A, ON_B, BACKGROUND] = [
  [290, 250],
  [500, 250],
  [60, 60],
];

const choices = (menu) => page.locator(`${menu} option:enabled`).allTextContents();
const picture = async () => (await page.locator('#stage').screenshot()).toString('base64');

async function verdictOf(method) {
  await page.selectOption('#method', method);
  return drawnText('#verdict');
}

const press = (key, times = 1) => pressOn('#stage', ...Array(times).fill(key));

// Small, since WebGL is drawn in software here.
useDemoPage('space.html', PHONE);
beforeEach(() => eventually(() => drawnText('#verdict')).toBe("'auto': overlap"));

test('every method finds the first overlap, whose volume is shown', async () => {
  expect(await choices('#method')).toHaveLength(6);
  for (const method of await choices('#method')) expect(await verdictOf(method)).toBe(`'${method}': overlap`);
  expect(await drawnText('#evidence')).toMatch(/^Their intersection, in pink, has a volume of 0\.\d+\.$/);
});

test("the edge-to-edge pose fools 'sat-faces' alone", async () => {
  await page.selectOption('#kind-a', 'Sphere');
  await page.tap('#edge-to-edge');
  expect(await drawnText('#verdict')).toBe("'sat-faces': overlap, a false hit");
  expect(await drawnText('#evidence')).toBe('The green plane parts them, with a gap of 0.30.');
  for (const method of EXACT_METHODS) expect(await verdictOf(method)).toBe(`'${method}': no overlap`);
});

test.each([
  ['mouse', dragThrough],
  ['finger', swipeThrough],
])('a %s drags either body, and swings the camera', async (_, drag) => {
  await drag('#stage', [ON_B, [720, 250]]);
  await eventually(() => drawnText('#verdict')).toBe("'auto': no overlap");
  expect(await drawnText('#bounds-verdict')).toContain('The bounds are apart');
  await drag('#stage', [ON_A, [560, 250]]);
  await eventually(() => drawnText('#verdict')).toBe("'auto': overlap");
  expect(await drawnText('#picked')).toBe('A');

  const evidence = await drawnText('#evidence');
  await drag('#stage', [BACKGROUND, [160, 60]]);
  await eventually(() => page.inputValue('#around')).toBe('-20');
  expect(await drawnText('#evidence')).toBe(evidence);
});

test('the keys move, turn and pick', async () => {
  for (const [away, back, times] of [
    ['Shift+ArrowRight', 'Shift+ArrowLeft', 5],
    ['w', 's', 25],
  ]) {
    await press(away, times);
    expect(await drawnText('#verdict')).toBe("'auto': no overlap");
    await press(back, times);
    expect(await drawnText('#verdict')).toBe("'auto': overlap");
  }
  await press('n');
  expect(await drawnText('#picked')).toBe('A');
  const turnAboutZ = async () => Number(await page.inputValue('#turn-z'));
  expect(await turnAboutZ()).toBe(20);
  await press('e', 10);
  await eventually(turnAboutZ).toBeLessThan(0);
  await press('q', 10);
  await eventually(turnAboutZ).toBe(20);
});

test('a slider turns the picked body', async () => {
  await page.tap('#edge-to-edge');
  await drawnText('#verdict');
  await page.fill('#turn-y', '0');
  expect(await drawnText('#verdict')).toBe("'sat-faces': no overlap");
  expect(await drawnText('#evidence')).toContain('a gap of 0.63');
});

test("every shape can be tested, and round ones and the mesh by 'auto' alone", async () => {
  const methodCounts = [];
  await page.selectOption('#method', 'sat');
  for (const model of await choices('#kind-b')) {
    await page.selectOption('#kind-b', model);
    expect(await drawnText('#verdict'), model).toMatch(/: overlap$/);
    expect(await checkClaims({ THREE, knot: KNOT }), model).toBe(2);
    methodCounts.push((await choices('#method')).length);
  }
  expect(methodCounts).toEqual([6, 6, 6, 6, 1, 1, 1]);
  expect(await drawnText('#verdict')).toBe("'auto': overlap");
  expect(await drawnText('#evidence')).toMatch(/^Move B by \d/);
  await press('Shift+ArrowRight', 6);
  expect(await drawnText('#evidence')).toMatch(/^Their closest points are \d/);
});

test('a mesh fills more of a tighter bounding shape', async () => {
  await page.selectOption('#kind-b', 'Knot (mesh)');
  const fills = {};
  for (const bounds of (await choices('#bounds')).slice(1)) {
    await page.selectOption('#bounds', bounds);
    expect(await checkClaims({ THREE, knot: KNOT }), bounds).toBe(2);
    fills[bounds] = Number(/^The bounds overlap, as .* B (\d+)%/.exec(await drawnText('#bounds-verdict'))[1]);
  }
  for (const names of [
    ['Box of the turned corners', 'Box', '14-DOP', '26-DOP', 'Hull'],
    ['Sphere about the centroid', 'Sphere', 'Capsule', 'Hull'],
  ]) {
    const rising = names.map((name) => fills[name]);
    expect(rising).toEqual(rising.toSorted((a, b) => a - b));
    expect(rising[0]).toBeLessThan(rising.at(-1));
  }
});

test('the stage shows the bounding shape', async () => {
  const withBox = await picture();
  await page.selectOption('#bounds', 'Sphere');
  await drawnText('#verdict');
  expect(await picture()).not.toBe(withBox);
});

test('without WebGL the page says so', async () => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await eventually(() => page.textContent('#problem')).toContain('WebGL 2');
  expect(await page.isVisible('main')).toBe(false);
});

test('the capsule walks up the stairs to the terrace', async () => {
  await page.focus('#level');
  await page.keyboard.down('ArrowUp');
  await eventually(() => drawnText('#footing')).toBe('On the terrace, at a height of 1.50');
});

test('a body that the other hides still shows, and can be dragged out', async () => {
  const nested = { 'kind-a': 'Sphere', 'kind-b': 'Tetrahedron', bounds: 'None', 'A-position': '0 0 1.5' };
  /** The colour near the middle of the stage, where A is in front. */
  const middleWith = async (position) => {
    await openAt({ ...nested, around: 0, above: 0, 'B-position': position });
    const colorOf = async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const ctx = new OffscreenCanvas(1, 1).getContext('2d');
      ctx.drawImage(image, -0.53 * image.width, -0.5 * image.height);
      return [...ctx.getImageData(0, 0, 1, 1).data];
    };
    return page.evaluate(colorOf, await picture());
  };
  const [redOfA] = await middleWith('4 2 -1');
  const [redOverB] = await middleWith('0 0 -1');
  expect(redOverB).toBeGreaterThan(redOfA + 20);
  await dragThrough('#stage', [
    [410, 250],
    [700, 250],
  ]);
  expect(await drawnText('#picked')).toBe('B');
});

test('a second finger does not move the body that the first holds', async () => {
  const before = await drawnText('#evidence');
  const { x, y, width } = await page.locator('#stage').boundingBox();
  const finger = (id, [across, down]) => ({ id, x: x + (across * width) / 800, y: y + (down * width) / 800 });
  const devtools = await page.context().newCDPSession(page);
  for (const [type, ...others] of [
    ['touchStart'],
    ['touchStart', ON_A],
    ['touchMove', BACKGROUND],
    ['touchMove', [60, 400]],
  ]) {
    const touchPoints = [ON_B, ...others].map((at, id) => finger(id, at));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  expect([await drawnText('#evidence'), await page.inputValue('#around')]).toEqual([before, '20']);
});

test('the poses outlast a reload, and Reset brings a lost body back', async () => {
  const atFirst = await drawnText('#code');
  await dragThrough('#stage', [ON_B, [799, 1]]);
  const apart = await drawnText('#evidence');
  await reloadWith('B-position');
  expect(await drawnText('#evidence')).toBe(apart);
  expect(await drawnText('#code')).not.toBe(atFirst);
  await page.click('#reset');
  expect(await drawnText('#code')).toBe(atFirst);
});
