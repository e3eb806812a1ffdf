import { afterEach, expect, test, vi } from 'vitest';
import { bytesInUse } from '../../web/2d/core.generated.js';
import { bounds, compositeCollision, pixelCollision } from '../../web/index.ts';
import { solid } from '../support/pictures.js';
import { canvasOf, context, loaded, urlOf } from './support/canvas.js';

const dot = (x, y = 0) => ({ shape: solid(1, 1), x, y });
const spyOnReads = () => vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'getImageData');
afterEach(() => vi.restoreAllMocks());

class Box {
  width = 10;
  height = 10;

  constructor(x, y, alpha = 1) {
    Object.assign(this, { x, y, alpha });
  }

  draw(ctx) {
    ctx.globalAlpha = this.alpha;
    ctx.fillRect(this.x, this.y, 5, 10);
    ctx.setTransform(1, 0, 0, 1, this.x, this.y);
    ctx.fillRect(5, 0, 5, 10);
  }
}

test('faint sprites collide off screen, drawn in several calls', () => {
  const hit = compositeCollision(new Box(-500, -500, 0.03), new Box(-496, -500, 0.03));
  expect(hit.count).toBe(60);
  expect(bounds(hit)).toMatchObject({ x: -496, y: -500, width: 6, height: 10 });
  expect(pixelCollision(new Box(0, 0, 0.03), new Box(4, 0), { threshold: 20 })).toBe(false);
});

test('abutting sprites miss, an overlap under one pixel hits, and drawing nothing hits nothing', () => {
  expect(pixelCollision(new Box(0, 0), new Box(10, 0))).toBe(false);
  expect(pixelCollision(new Box(0, 0), dot(9.9))).toBe(true);
  expect(compositeCollision(new Box(0, 0), new Box(0, 0, 0))).toBeNull();
});

test('sprites whose boxes are apart are not drawn, and of a large canvas only the reached part is read', () => {
  const far = new Box(100, 0);
  far.draw = vi.fn();
  expect(pixelCollision(new Box(0, 0), far)).toBe(false);
  expect(far.draw).not.toHaveBeenCalled();

  const terrain = context(1000, 1000);
  terrain.fillRect(500, 500, 1, 1);
  const reads = spyOnReads();
  expect(pixelCollision({ image: terrain.canvas }, dot(500.5, 500.5))).toBe(true);
  expect(reads.mock.calls).toEqual([[0, 0, 2, 2]]);
  expect(reads.mock.contexts).not.toContain(terrain);
});

test('a canvas is read each time', () => {
  const ctx = context(2, 2);
  expect(pixelCollision({ image: ctx.canvas }, dot(0))).toBe(false);
  ctx.fillRect(0, 0, 1, 1);
  expect(pixelCollision({ image: ctx.canvas }, dot(0))).toBe(true);
});

test('a bitmap is read once for each crop and rule', () => {
  const image = canvasOf(['#.']).transferToImageBitmap();
  const ask = () => [
    pixelCollision({ image }, dot(0)),
    pixelCollision({ image, crop: { x: 1, y: 0, width: 1, height: 1 } }, dot(0)),
    pixelCollision({ image, crop: { x: -1, y: 0, width: 2, height: 1 } }, dot(1)),
    pixelCollision({ image }, dot(0), { colorKey: [0, 0, 0] }),
    pixelCollision({ image }, dot(0), { threshold: 255 }),
  ];
  expect(ask()).toEqual([true, false, true, false, false]);
  const reads = spyOnReads();
  expect(ask()).toEqual([true, false, true, false, false]);
  expect(reads).not.toHaveBeenCalled();
});

test('an image is read again when its source changes', async () => {
  const image = await loaded({ src: await urlOf(['#.']) });
  expect(pixelCollision({ image }, dot(0))).toBe(true);
  image.src = await urlOf(['.#']);
  expect(() => pixelCollision({ image }, dot(0))).toThrow(/load/);
  // Firefox resolves decode() for the old picture.
  await new Promise((resolve) => image.addEventListener('load', resolve));
  expect(pixelCollision({ image }, dot(0))).toBe(false);
});

test('a srcset image is read again when its natural size changes, though its file does not', async () => {
  const image = await loaded({ sizes: '4px', srcset: `${await urlOf(new Array(8).fill('########'))} 8w` });
  const { currentSrc } = image;
  expect(pixelCollision({ image }, dot(6))).toBe(false);
  image.sizes = '8px';
  await expect.poll(() => image.complete && image.naturalWidth).toBe(8);
  expect(image.currentSrc).toBe(currentSrc);
  expect(pixelCollision({ image }, dot(6))).toBe(true);
});

test('a crop that keeps changing does not fill memory, or evict the other sprite', () => {
  const image = canvasOf(['#'.repeat(900)]).transferToImageBitmap();
  const scroll = (from, to) => {
    for (let x = from; x < to; x++) {
      expect(pixelCollision({ image }, { image, crop: { x, y: 0, width: 4, height: 1 } })).toBe(true);
    }
    return bytesInUse();
  };
  expect(scroll(0, 400)).toBeGreaterThanOrEqual(scroll(400, 800));
});

test('a DOMMatrix places an image or a mask', () => {
  const transform = new DOMMatrix().translate(10, 0).rotate(90);
  expect([9, 10].map((x) => pixelCollision({ image: canvasOf(['.#']), transform }, dot(x, 1)))).toEqual([true, false]);
  expect(bounds({ shape: solid(2, 1), transform })).toMatchObject({ x: 9, y: 0, width: 1, height: 2 });
});

test('a drawn sprite reaches no further than its box, though it fills the pixel that the box ends in', () => {
  const sprite = { x: 0, y: 0, width: 10.1, height: 10, draw: (ctx) => ctx.fillRect(0, 0, 10.1, 10) };
  expect([10.05, 10.1, 10.9].map((x) => pixelCollision(sprite, dot(x)))).toEqual([true, false, false]);
  expect(compositeCollision(new Box(0.5, 0), new Box(10.5, 0))).toBeNull();
});

test('a drawn sprite may reset the context, but may not be async', () => {
  const box = new Box(100, 100);
  const draw = (ctx) => {
    ctx.reset();
    ctx.fillRect(100, 100, 1, 1);
  };
  expect(pixelCollision({ ...box, draw }, box)).toBe(true);
  expect(() => pixelCollision({ ...box, draw: async () => {} }, box)).toThrow(/promise/);
});
