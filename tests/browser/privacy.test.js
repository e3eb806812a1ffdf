// Chromium plays the part of browsers that falsify read-back or hand out dead canvases. The library tests read-back
// until it first passes, so the order of these tests matters.
import { afterEach, expect, test, vi } from 'vitest';
import { Mask } from '../../web/index.ts';
import { imageOf } from '../support/pictures.js';
import { context } from './support/canvas.js';

const { getImageData } = OffscreenCanvasRenderingContext2D.prototype;

function falsify(change) {
  vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'getImageData').mockImplementation(function (...region) {
    const image = getImageData.apply(this, region);
    change(image.data, this.canvas);
    return image;
  });
}
afterEach(() => vi.restoreAllMocks());

test('replaced read-back is refused, and raw pixels still work', () => {
  falsify((data) => data.fill(255));
  expect(() => Mask.from(context(2, 2))).toThrow(/fingerprinting.*Mask.fromBits/);
  expect(() => Mask.render(2, 2, () => {})).toThrow(/fingerprinting/);
  expect(Mask.from(imageOf(['#.'])).count()).toBe(1);
});

test('noise in colour does not defeat a colour key', () => {
  falsify((data) => data.forEach((value, i) => (data[i] = i % 5 === 0 && i % 4 < 3 ? value ^ 1 : value)));
  const ctx = context(10, 10);
  ctx.fillStyle = '#f0f';
  ctx.fillRect(0, 0, 10, 10);
  ctx.fillStyle = '#e0f';
  ctx.fillRect(0, 0, 3, 3);
  expect(Mask.from(ctx, { colorKey: [255, 0, 255] }).count()).toBe(9);
});

test('a canvas that the browser silently leaves clear is refused', () => {
  const large = new OffscreenCanvas(4200, 4200);
  large.getContext('2d');
  const crop = { x: 0, y: 0, width: 8, height: 8 };
  expect(Mask.from(large, { crop }).count()).toBe(0);
  falsify((data, { width, height }) => width * height > 4096 ** 2 && data.fill(0));
  expect(() => Mask.from(large, { crop })).toThrow(/4200 x 4200 pixels, too large for a canvas/);
  expect(() => Mask.render(4200, 4200, () => {})).toThrow(/too large for a canvas/);
});
