import { expect, test, vi } from 'vitest';
import { Mask, area, distance, drawShape, overlapArea, overlaps, rect } from '../../web/index.ts';
import { BLENDS } from '../../web/2d/mask/operations.ts';
import { imagePicture, maskOf, noise, picture, rowsOf } from '../support/pictures.js';
import { random } from '../support/random.mjs';
import { KINDS, MAKERS, randomPose } from '../support/shapes.js';
import { canvasOf, context } from './support/canvas.js';

const SIDE = 40;
const seen = (ctx) => imagePicture(ctx.getImageData(0, 0, SIDE, SIDE));

test('there are 26 operations and clear', () => expect(Object.keys(BLENDS)).toHaveLength(27));

test.each(Object.keys(BLENDS))('%s draws as on a canvas, seed 5', (operation) => {
  const rand = random(5);
  const whole = (low, high) => Math.floor(rand(low, high));
  const at = () => [whole(-20, 45), whole(-20, 45)];
  const draws = [
    () => ['drawImage', ...at()],
    () => ['drawImage', ...at(), 32, -64],
    () => ['drawImage', 2, 3, 8, 4, ...at(), 16, 16],
    () => ['drawImage', 20, -4, -12, 12, ...at(), 24, 12],
    () => ['drawImage', ...at(), 0, 5],
    () => ['fillRect', ...at(), whole(1, 30), -whole(1, 30)],
    () => ['clearRect', ...at(), whole(-30, 30), whole(-30, 30)],
  ];
  for (let round = 0; round < 35; round++) {
    const [under, over] = [noise(rand, SIDE, SIDE), noise(rand, 16, 16)];
    const [ctx, mask, canvas] = [context(SIDE, SIDE), maskOf(under), canvasOf(over)];
    ctx.drawImage(canvasOf(under), 0, 0);
    const [method, ...numbers] = draws[round % draws.length]();
    for (const [target, source] of [
      [ctx, canvas],
      [mask, round % 2 ? canvas : maskOf(over)],
    ]) {
      target.globalCompositeOperation = operation;
      target[method](...(method === 'drawImage' ? [source] : []), ...numbers);
    }
    expect(picture(mask), `${method} ${numbers}`).toEqual(seen(ctx));
  }
});

test.each([
  [-3.7, 2.2, 9.9, 5.5],
  [8.5, 9, -6.9, -20.1],
  [-0.5, 30, 50, 20],
])('getImageData(%f, %f, %f, %f) reads as on a canvas', (...region) => {
  const rows = noise(random(6), SIDE, SIDE);
  const image = maskOf(rows).getImageData(...region);
  expect(image).toBeInstanceOf(ImageData);
  expect(image.data).toEqual(
    canvasOf(rows)
      .getContext('2d')
      .getImageData(...region).data,
  );
});

test('putImageData writes its dirty rectangle as on a canvas, seed 8', () => {
  const rand = random(8);
  for (let round = 0; round < 300; round++) {
    const under = noise(rand, SIDE, SIDE);
    const image = canvasOf(noise(rand, 16, 12))
      .getContext('2d')
      .getImageData(0, 0, 16, 12);
    const [ctx, mask] = [canvasOf(under).getContext('2d'), maskOf(under)];
    const size = () => (round % 10 === 0 ? rand(-2, 2) : rand(-25, 25));
    const numbers = [rand(-12, SIDE), rand(-12, SIDE), rand(-6, 22), rand(-6, 18), size(), size()];
    for (const target of [ctx, mask]) target.putImageData(image, ...numbers);
    expect(picture(mask), `${numbers}`).toEqual(seen(ctx));
  }
});

test('drawShape fills exactly the placed pixels, in the style and transform of the context, seed 7', () => {
  const placed = { shape: maskOf(noise(random(7), 12, 9)), x: 30, y: 4, rotation: Math.PI / 2, scaleX: 2, scaleY: 3 };
  const [ctx, expected] = [context(SIDE, SIDE), new Mask(SIDE, SIDE)];
  expected.draw({ shape: placed, x: 3 });
  ctx.translate(3, 0);
  ctx.fillStyle = '#f00';
  ctx.rect(0, 0, 1, 1);
  drawShape(ctx, placed);
  expect(seen(ctx)).toEqual(picture(expected));
  expect(Mask.from(ctx, { colorKey: [255, 0, 0] }).count()).toBe(0);
  expect(ctx.isPointInPath(3.5, 0.5)).toBe(true);
});

test('drawShape strokes the boundary and no seams, at a width that the pose does not scale', () => {
  const ctx = Object.assign(context(SIDE, SIDE), { lineWidth: 2 });
  drawShape(ctx, { shape: maskOf(['##', '##']), x: 5, y: 5, scaleX: 10, scaleY: 10 }, { fill: false, stroke: true });
  expect(Mask.from(ctx).count()).toBe(22 * 22 - 18 * 18);
});

test.each(KINDS)('drawShape paints a %s where it is, seed 9', (kind) => {
  const rand = random(9);
  for (let round = 0; round < 6; round++) {
    const placed = { shape: randomPose(rand, MAKERS[kind](rand), 1), x: 20, y: 20, scaleX: 3, scaleY: 3 };
    const ctx = Object.assign(context(SIDE, SIDE), { lineWidth: 3, lineCap: 'round', lineJoin: 'round' });
    drawShape(ctx, placed);
    const painted = Mask.from(ctx, { threshold: 40 });
    const isRight = (x, y) => {
      const pixel = rect(x, y, 1, 1);
      if (painted.get(x, y)) return distance(placed, pixel) < 3.1;
      return area(placed) === 0 ? !overlaps(placed, pixel) : overlapArea(placed, pixel) < 0.5;
    };
    expect(rowsOf(painted, isRight)).toEqual(rowsOf(painted, () => true));
  }
});

test('drawShape closes each of many rings, without a closePath for each', () => {
  const dots = Mask.render(200, 200, (ctx) => {
    for (let i = 0; i < 400; i++) ctx.fillRect(3 + 10 * (i % 20), 3 + 10 * Math.floor(i / 20), 4, 4);
  });
  const ctx = Object.assign(context(200, 200), { lineWidth: 2 });
  const closes = vi.spyOn(Path2D.prototype, 'closePath');
  drawShape(ctx, dots, { fill: false, stroke: true });
  expect(Mask.from(ctx).count()).toBe(400 * (6 * 6 - 2 * 2));
  expect(closes.mock.calls.length).toBeLessThan(400);
});

const STYLES = {
  plain: () => {},
  'thick strokes': (ctx) => Object.assign(ctx, { lineWidth: 7, strokeStyle: '#00f8' }),
  'a shadow': (ctx) => Object.assign(ctx, { shadowColor: 'red', shadowOffsetX: 25 }),
  dashes: (ctx) => ctx.setLineDash([3, 2]),
  "'destination-in'": (ctx) => Object.assign(ctx, { globalCompositeOperation: 'destination-in' }),
};

test.each(Object.keys(STYLES))('drawShape with %s paints a region as it paints the whole, seed 11', (style) => {
  const rand = random(11);
  const whole = (low, high) => Math.floor(rand(low, high));
  const side = 120;
  for (let round = 0; round < 2 * KINDS.length; round++) {
    const shape =
      round < KINDS.length
        ? { shape: randomPose(rand, MAKERS[KINDS[round]](rand), 1), scaleX: 8, scaleY: 8 }
        : { shape: maskOf(noise(rand, 40, 40)), pivotX: 20, pivotY: 20, scaleX: 3, scaleY: -4, rotation: round % 2 };
    const [x, y, width, height] = [whole(10, 60), whole(10, 60), whole(1, 50), whole(1, 50)];
    const options = { fill: round % 3 > 0, stroke: round % 3 < 2 };
    const painted = (paint) => {
      const ctx = Object.assign(context(side, side), { fillStyle: '#0f0' });
      ctx.fillRect(0, 0, side, side);
      ctx.fillStyle = '#f008';
      STYLES[style](ctx);
      ctx.setTransform(0.5, 0, 0, 0.5, side / 2, side / 2);
      paint(ctx);
      return ctx.getImageData(0, 0, side, side).data;
    };
    const region = { x: 2 * x - side, y: 2 * (y + height) - side, width: 2 * width, height: -2 * height };
    const part = painted((ctx) => drawShape(ctx, shape, { ...options, region }));
    const clipped = painted((ctx) => {
      ctx.rect(region.x, region.y, region.width, region.height);
      ctx.clip();
      drawShape(ctx, shape, options);
    });
    // The canvas antialiases an edge a little differently once the edge is cut short.
    const worst = part.reduce((most, value, at) => Math.max(most, Math.abs(value - clipped[at])), 0);
    expect(worst, `round ${round}`).toBeLessThan(40);
  }
});

test('drawShape paints a region of a turned, sheared or mirrored context as it paints the whole, seed 12', () => {
  const rand = random(12);
  const side = 120;
  for (let round = 0; round < 30; round++) {
    const shape = { shape: maskOf(noise(rand, 50, 50), { pixelSize: 2 }), pivotX: 50, pivotY: 50, rotation: round % 3 };
    const region = { x: rand(-20, 0), y: rand(-20, 0), width: rand(8, 25), height: rand(8, 25) };
    const matrix = new DOMMatrix([rand(1, 3), 0, rand(-1, 1), round % 2 ? 2 : -2, side / 2, side / 2]);
    const transform = matrix.rotate(rand(0, 360));
    const [part, clipped] = [{ region }, {}].map((options) => {
      const ctx = Object.assign(context(side, side), { lineWidth: 0.8, strokeStyle: '#00f' });
      ctx.setTransform(transform);
      if (!options.region) {
        ctx.rect(region.x, region.y, region.width, region.height);
        ctx.clip();
      }
      drawShape(ctx, shape, { stroke: true, fill: round % 4 > 0, ...options });
      return ctx.getImageData(0, 0, side, side).data.filter((_, at) => at % 4 === 3);
    });
    const worst = part.reduce((most, alpha, at) => Math.max(most, Math.abs(alpha - clipped[at])), 0);
    expect(worst, `round ${round}`).toBeLessThan(80);
    expect(part.some((alpha) => alpha > 200)).toBe(true);
  }
});

test('drawShape paints nothing for an empty region, one beyond the shape, or a collapsed context', () => {
  const ctx = context(SIDE, SIDE);
  const block = maskOf(['##', '##'], { pixelSize: 5 });
  for (const region of [rect(2, 2, 0, 5), rect(12, 0, 9, 9), rect(1e15, -1e15, 1e15, 1e15)])
    drawShape(ctx, block, { region });
  ctx.scale(0, 1);
  drawShape(ctx, block, { region: rect(0, 0, 9, 9) });
  expect(Mask.from(ctx).count()).toBe(0);
});

test('drawShape traces only near the region, and leaves the clip and the path of the context as they were', () => {
  const dots = new Mask(2000, 2000);
  for (let i = 0; i < 10_000; i++) dots.fillRect(20 * (i % 100), 20 * Math.floor(i / 100), 4, 4);
  const ctx = context(SIDE, SIDE);
  ctx.rect(39, 39, 1, 1);
  const moves = vi.spyOn(Path2D.prototype, 'moveTo');
  drawShape(ctx, { shape: dots, x: -1000, y: -1000 }, { region: rect(2, 2, 30, 30) });
  expect(moves.mock.calls.length).toBeLessThan(10);
  expect(Mask.from(ctx).count()).toBe(6 * 6);
  ctx.fill();
  expect(Mask.from(ctx).count()).toBe(6 * 6 + 1);
});
