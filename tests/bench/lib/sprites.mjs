import { Mask } from 'hitmask';
import { random } from '../../support/random.mjs';

const GLYPHS = [...'🦀🚀🌵🦋🐙🌲🎸🦒🍒⭐🐝🦖🔑🌙🐎🍄'];

/** Emoji sprites with alpha cut to 0 or 255, so that all methods can agree. */
export function sprites(size) {
  return GLYPHS.map((glyph) => {
    const canvas = new OffscreenCanvas(size, size),
      ctx = canvas.getContext('2d', { willReadFrequently: true });
    Object.assign(ctx, { font: `${size * 0.84}px "Noto Color Emoji"`, textAlign: 'center' });
    ctx.fillText(glyph, size / 2, size * 0.79);
    const image = ctx.getImageData(0, 0, size, size),
      { data } = image;
    for (let i = 3; i < data.length; i += 4) data[i] = data[i] < 128 ? 0 : 255;
    ctx.putImageData(image, 0, 0);
    return { bitmap: canvas.transferToImageBitmap(), image };
  });
}

export const spriteMasks = (size) => sprites(size).map(({ image }) => Mask.from(image));

/** Sprite b at whole-pixel offset (dx, dy) from sprite a; rotated tests turn b about its centre. */
export function spritePairs(size, seed) {
  const rand = random(seed),
    kind = () => Math.floor(rand(0, GLYPHS.length)),
    shift = () => Math.trunc(rand(-1, 1) * size) | 0;
  return Array.from({ length: 1000 }, () => ({
    a: kind(),
    b: kind(),
    dx: shift(),
    dy: shift(),
    rotation: rand(0, 2 * Math.PI),
  }));
}

/** The shape as a pair's b, turned about its centre. */
export const turning = (shape, { dx, dy, rotation }, half) => ({
  shape,
  x: dx + half,
  y: dy + half,
  rotation,
  pivotX: half,
  pivotY: half,
});
