// What a draw function paints on the library's canvas, against what it paints on one in the page.
import { afterEach, expect, test } from 'vitest';
import { Mask, compositeCollision, rect } from '../../web/index.ts';
import { picture } from '../support/pictures.js';

const [WIDTH, HEIGHT] = [200, 60];

function onPage(draw, density = 1) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH * density, height: HEIGHT * density });
  const ctx = document.body.appendChild(canvas).getContext('2d', { willReadFrequently: true });
  ctx.scale(density, density);
  draw(ctx);
  canvas.remove();
  return Mask.from(canvas);
}

afterEach(() => {
  for (const element of [document.documentElement, document.body]) element.style.fontSize = '';
});

test.each([
  { font: '2rem sans-serif' },
  { font: 'italic bold 1.5em/2 "No Such Font 2B", serif' },
  { font: 'small-caps 150% serif' },
  { font: 'larger serif' },
  { font: 'calc(1rem + 4px) monospace' },
  // Firefox rounds a fractional size differently on each kind of canvas.
  { font: 'round(3vw, 1px) serif' },
  { font: '20px serif' },
  { font: '2rem' },
  { font: '1rem serif', letterSpacing: '0.25em' },
  { font: '12px serif', filter: 'drop-shadow(0.5rem 1em 0 red)' },
])('text in %j is as on the page, whose font size may change', (style) => {
  const draw = (ctx) => Object.assign(ctx, style).fillText('Hit me', 2, 40);
  for (const [root, body] of [
    ['', ''],
    ['20px', '14px'],
  ]) {
    document.documentElement.style.fontSize = root;
    document.body.style.fontSize = body;
    const [expected, children] = [onPage(draw), document.body.childElementCount];
    const sprite = { x: 0, y: 0, width: WIDTH, height: HEIGHT, draw };
    expect(Mask.render(WIDTH, HEIGHT, draw).count()).toBe(expected.count());
    expect(picture(Mask.render(WIDTH, HEIGHT, draw))).toEqual(picture(expected));
    expect(compositeCollision(sprite, rect(0, 0, WIDTH, HEIGHT)).count).toBe(expected.count());
    expect(document.body.childElementCount).toBe(children);
  }
});

// A canvas measures shadows and filters in its own pixels, so on the page they are multiplied by the density.
test.each(
  Object.entries({
    'shadow offsets': (k) => ({ shadowColor: 'red', shadowOffsetX: 24 * k, shadowOffsetY: -12 * k }),
    'a shadow blur': (k) => ({ shadowColor: 'red', shadowBlur: 8 * k }),
    'a blur filter': (k) => ({ filter: `hue-rotate(90deg) blur(${3 * k}px) opacity(0.5)` }),
    'a shadow filter': (k) => ({
      filter: `drop-shadow(${2 * k}e1px ${-0.25 * k}in ${2 * k}pt #00ff0080) opacity(50%)`,
    }),
  }),
)('pixelSize scales %s', (_, styleAt) => {
  const drawAt = (k) => (ctx) => Object.assign(ctx, styleAt(k)).fillRect(40, 28, 16, 16);
  for (const density of [0.5, 1, 2]) {
    const mask = Mask.render(WIDTH, HEIGHT, drawAt(1), { pixelSize: 1 / density });
    expect(mask.count()).toBeGreaterThan(1.2 * (16 * density) ** 2);
    expect(picture(mask)).toEqual(picture(onPage(drawAt(density), density)));
  }
});

test('those lengths read back in units, and are saved and restored', () => {
  const style = { shadowOffsetX: 3, shadowOffsetY: -5, shadowBlur: 2, filter: 'url("a1px.svg#f") blur(2px)' };
  const read = (ctx) => Object.fromEntries(Object.keys(style).map((key) => [key, ctx[key]]));
  const draw = (ctx) => {
    Object.assign(ctx, style).save();
    ctx.shadowBlur += 1;
    ctx.shadowOffsetX = NaN;
    ctx.filter = 'none';
    expect(read(ctx)).toEqual({ ...style, shadowBlur: 3, filter: 'none' });
    ctx.restore();
    expect(read(ctx)).toEqual(style);
  };
  for (const pixelSize of [0.25, 1]) Mask.render(4, 4, draw, { pixelSize });
  expect.assertions(4);
});
