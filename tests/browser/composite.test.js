// compositeCollision's pixelSize, against 'destination-in' on a canvas.
import { expect, test } from 'vitest';
import { Mask, compositeCollision } from '../../web/index.ts';
import { imagePicture, noise, picture } from '../support/pictures.js';
import { random } from '../support/random.mjs';
import { canvasOf, context } from './support/canvas.js';

/** The canvas shows the world from -HALF to HALF. */
const HALF = 48;

function paint(ctx, sprite) {
  if (sprite.draw) return sprite.draw(ctx);
  const { image, x, y, rotation = 0, scaleX = 1, scaleY = 1 } = sprite;
  ctx.translate(x, y);
  ctx.rotate(rotation);
  ctx.scale(scaleX, scaleY);
  ctx.drawImage(image, 0, 0);
}

/** The pixels that each gives, as rows of '#' and '.'. */
function bothWays(a, b, pixelSize) {
  const side = (2 * HALF) / pixelSize;
  const [first, second] = [a, b].map((sprite) => {
    const ctx = context(side, side);
    ctx.setTransform(1 / pixelSize, 0, 0, 1 / pixelSize, side / 2, side / 2);
    paint(ctx, sprite);
    ctx.resetTransform();
    return ctx;
  });
  first.globalCompositeOperation = 'destination-in';
  first.drawImage(second.canvas, 0, 0);

  const hit = compositeCollision(a, b, { pixelSize });
  const whole = new Mask(side, side, { pixelSize });
  if (hit) whole.draw({ shape: hit, x: HALF, y: HALF });
  expect(whole.count()).toBe(hit?.count ?? 0);
  return { ours: picture(whole), theirs: imagePicture(first.getImageData(0, 0, side, side)), count: whole.count() };
}

/** A canvas antialiases the edge of an image, so this one has a clear border. */
function imageOf(rand, side, border = 2) {
  const blank = Array(border).fill('.'.repeat(side));
  const rows = [...blank, ...noise(rand, side, side, 0.8), ...blank];
  return canvasOf(rows.map((row) => `${'.'.repeat(border)}${row}${'.'.repeat(border)}`));
}

// Firefox picks other texels when it scales an image.
test.skipIf(navigator.userAgent.includes('Firefox')).each([1, 0.5, 2])(
  'scaled and mirrored sprites share just the pixels that a canvas keeps, at %f, seed 4',
  (pixelSize) => {
    const rand = random(4);
    const pick = (...choices) => choices[Math.floor(rand(0, choices.length))];
    // With these numbers, no pixel's centre is on the edge between two texels.
    function spriteOf(scale) {
      const [side, flip] = [24 / scale, pick(1, -1)];
      const [x, y] = [0, 1].map(() => Math.floor(rand(-18, -6)) + pick(1, 3, 11) / 16);
      return {
        image: imageOf(rand, side, Math.max(1, 2 / scale)),
        x: flip * x,
        y,
        scaleX: flip * scale,
        scaleY: scale,
      };
    }
    let total = 0;
    for (let round = 0; round < 16; round++) {
      const { ours, theirs, count } = bothWays(spriteOf(pick(0.25, 1, 3)), spriteOf(pick(0.5, 2, 6)), pixelSize);
      expect(ours).toEqual(theirs);
      total += count;
    }
    expect(total * pixelSize ** 2).toBeGreaterThan(2000);
  },
);

test.each([1, 0.5])("turned sprites differ only by the canvas's round-off, at %f, seed 6", (pixelSize) => {
  const rand = random(6);
  const spriteOf = () => ({
    image: imageOf(rand, 12),
    x: rand(-3, 3),
    y: rand(-24, -18),
    rotation: rand(0.4, 1.1),
    scaleX: rand(0.7, 2.3),
    scaleY: rand(1, 2.3),
  });
  let [total, differing] = [0, 0];
  for (let round = 0; round < 16; round++) {
    const { ours, theirs, count } = bothWays(spriteOf(), spriteOf(), pixelSize);
    const expected = theirs.join('');
    differing += [...ours.join('')].filter((pixel, i) => pixel !== expected[i]).length;
    total += count;
  }
  expect(total).toBeGreaterThan(1000);
  expect(differing).toBeLessThanOrEqual(total / 500);
});

test.each([1, 0.25, 2])('a sprite that draws itself does so on the grid of %f', (pixelSize) => {
  const comb = (isUpright) => ({
    x: -20.5,
    y: -20.5,
    width: 41,
    height: 41,
    draw(ctx) {
      for (let at = -18; at < 18; at += 3 * pixelSize)
        ctx.fillRect(...(isUpright ? [at, -18, pixelSize, 30] : [-14, at, 30, 2 * pixelSize]));
    },
  });
  const { ours, theirs, count } = bothWays(comb(true), comb(false), pixelSize);
  expect(ours).toEqual(theirs);
  expect(count).toBeGreaterThan(20);
});
