// Node has no canvas of its own, so a library's is read through its own context.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterEach, expect, test, vi } from 'vitest';
import { Mask, World, compositeCollision, drawShape, pixelCollision, rect } from '../../../../web/index.ts';
import { maskOf, picture } from '../../../support/pictures.js';

const ROWS = ['#..#', '.##.'];
afterEach(() => vi.unstubAllGlobals());

function painted() {
  const ctx = createCanvas(4, 2).getContext('2d');
  ctx.fillStyle = '#008080';
  drawShape(ctx, maskOf(ROWS));
  return ctx;
}

test.each([
  ['canvas', () => painted().canvas],
  ['context', painted],
  ['ImageData', () => painted().getImageData(0, 0, 4, 2)],
])("a library's %s is a source for every call that takes one", (_, make) => {
  const image = make();
  expect(picture(Mask.from(image))).toEqual(ROWS);
  expect(picture(Mask.from(image, { crop: { x: 2, y: -1, width: 3, height: 2 } }))).toEqual(['...', '.#.']);
  expect(Mask.from(image, { colorKey: [0, 128, 128] }).count()).toBe(0);
  expect(picture(Mask.sheet(image, { frameWidth: 2, frameHeight: 2 })[1])).toEqual(['.#', '#.']);
  expect(picture(Mask.atlas(image, { frames: [{ frame: { x: 1, y: 1, w: 3, h: 1 } }] })[0])).toEqual(['##.']);
  const mask = new Mask(4, 2);
  mask.drawImage(image, 0, 0);
  expect(picture(mask)).toEqual(ROWS);
  expect([0, 1].map((x) => pixelCollision({ image }, rect(x, 0, 1, 1)))).toEqual([true, false]);
  expect(compositeCollision({ image }, { image, x: 1 }).count).toBe(1);
});

test('a canvas is read as it is now, and past one tile', () => {
  const image = createCanvas(2100, 2100);
  expect(pixelCollision({ image }, rect(2050, 2050, 1, 1))).toBe(false);
  image.getContext('2d').fillRect(2040, 2040, 20, 30);
  expect(pixelCollision({ image }, rect(2050, 2050, 1, 1))).toBe(true);
  expect(Mask.from(image).islands()).toMatchObject([{ x: 2040, y: 2040, shape: { width: 20, height: 30 } }]);
});

test('it needs no other canvas where there is a document without one, as in jsdom', () => {
  vi.stubGlobal('document', { createElement: () => ({ getContext: () => null }) });
  expect(picture(Mask.from(painted().canvas))).toEqual(ROWS);
});

test('a region of a shape, and a world, can be drawn on it', () => {
  const ctx = createCanvas(4, 2).getContext('2d');
  drawShape(ctx, maskOf(ROWS), { region: { x: 2, y: 0, width: 2, height: 2 } });
  expect(picture(Mask.from(ctx))).toEqual(['...#', '..#.']);
  const world = new World();
  world.add(rect(0.5, -5, 9, 20));
  world.draw(ctx);
  expect(picture(Mask.from(ctx))).toEqual(['#..#', '#.#.']);
});

test("a library's image is refused, with the cure", async () => {
  const image = await loadImage(painted().canvas.toBuffer('image/png'));
  expect(() => Mask.from(image)).toThrow(/Draw on a library’s canvas and pass that/);
  await expect(Mask.load(image)).rejects.toThrow(/Draw on a library’s canvas and pass that/);
});
