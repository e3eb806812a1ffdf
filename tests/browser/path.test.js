import { expect, test } from 'vitest';
import { contains, distance, Mask, overlapArea, path, point, polyline, text } from '../../web/index.ts';
import { random } from '../support/random.mjs';
import { context } from './support/canvas.js';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const ARITIES = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };

/** Where the two differ, the point must be near the outline: Chromium also approximates curves. */
function expectFills(shape, native, fillRule, rand, name) {
  const ctx = context(1, 1);
  const outlines = shape.rings.map((ring) => polyline([...ring, ring[0]]));
  const wrong = times(150, () => [rand(-120, 120), rand(-120, 120)])
    .filter(([x, y]) => contains(shape, x, y) !== ctx.isPointInPath(native, x, y, fillRule))
    .filter(([x, y]) => outlines.every((outline) => distance(outline, point(x, y)) > 0.1));
  expect(wrong, name).toEqual([]);
}

function randomPathData(rand) {
  const any = (...choices) => choices[Math.floor(rand(0, choices.length))];
  const number = () =>
    any(rand(-80, 80).toFixed(1), rand(-8, 8).toFixed(2) + 'e1', rand(-1, 1).toFixed(2).replace('0.', '.'));
  const parted = (value) => (value[0] === '-' ? any('', ' ') : any(' ', ',', ' , ', '\n')) + value;
  const argumentsOf = (letter) =>
    times(ARITIES[letter], (i) => (letter === 'a' && (i === 3 || i === 4) ? any('0', '1') : number()));
  const commands = times(7, () => {
    const letter = any(...Object.keys(ARITIES));
    const [first = '', ...rest] = times(any(1, 1, 2), () => argumentsOf(letter)).flat();
    return any(letter, letter.toUpperCase()) + first + rest.map(parted).join('');
  });
  return `m-9-9l30 5-9 30${commands.join(any('', ' '))}`;
}

test("path data fills what Chromium's isPointInPath does, seed 1", () => {
  const rand = random(1);
  for (let round = 0; round < 150; round++) {
    const [d, fillRule] = [randomPathData(rand), round % 2 ? 'evenodd' : 'nonzero'];
    expectFills(path(d, { fillRule }), new Path2D(d), fillRule, rand, d);
  }
});

test('a drawing fills what it does on a canvas, seed 2', () => {
  const rand = random(2);
  const numbers = (count, low = -90, high = 90) => times(count, () => rand(low, high));
  const angles = () => [...(rand() < 0.2 ? [0, 2 * Math.PI] : numbers(2, -7, 7)), rand() < 0.5];
  const makers = Object.entries({
    closePath: () => [],
    moveTo: () => numbers(2),
    lineTo: () => numbers(2),
    quadraticCurveTo: () => numbers(4),
    bezierCurveTo: () => numbers(6),
    arcTo: () => [...numbers(4), rand(0, 30)],
    arc: () => [...numbers(2), rand(0, 60), ...angles()],
    ellipse: () => [...numbers(2), ...numbers(2, 0, 60), rand(0, 7), ...angles()],
    rect: () => numbers(4),
    roundRect: () => [
      ...numbers(4),
      times(Math.ceil(rand(0, 4)), () => (rand() < 0.5 ? rand(0, 40) : { x: 30, y: 9 })),
    ],
  });
  for (let round = 0; round < 200; round++) {
    const chosen = times(4, () => makers[Math.floor(rand(0, makers.length))]).map(([name, make]) => [name, make()]);
    // After a roundRect of a negative size, Chromium goes on from its top left, and the standard from its x and y.
    const steps = [['bezierCurveTo', numbers(6)], ...chosen].flatMap((step) =>
      step[0] === 'roundRect' ? [step, ['moveTo', numbers(2)]] : [step],
    );
    const draw = (ctx) => steps.forEach(([name, values]) => ctx[name](...values));
    const native = new Path2D();
    draw(native);
    expectFills(path(draw), native, 'nonzero', rand, JSON.stringify(steps));
  }
});

test.each([
  ['Wavy jig', { font: 'italic 40px serif' }],
  ['É, 9', { font: 'bold 2rem sans-serif', align: 'center', baseline: 'top' }],
  ['A line that is far longer than the first canvas', { font: '30px monospace', align: 'right', baseline: 'middle' }],
  ['fine', { font: '12px serif', pixelSize: 0.25 }],
])('text gives the ink of %j', (string, options) => {
  const { font, align = 'start', baseline = 'alphabetic', pixelSize } = options;
  const draw = (ctx) =>
    Object.assign(ctx, { font, textAlign: align, textBaseline: baseline }).fillText(string, 900, 50);
  const expected = Mask.render(1100, 100, draw, { pixelSize });
  const ink = text(string, options);
  expect(ink.shape.count()).toBe(expected.count());
  expect(overlapArea({ shape: ink, x: 900, y: 50 }, expected)).toBe(expected.count() * expected.pixelSize ** 2);
});

test('text that has no ink is empty, and a font that a canvas would ignore is refused', () => {
  expect(['', ' '].map((string) => text(string, { font: '9px serif' }).shape.count())).toEqual([0, 0]);
  for (const font of ['serif', '12 serif', '']) expect(() => text('a', { font })).toThrow('font must be a CSS font');
  expect(() => text('a', { font: '9px serif', align: 'middle' })).toThrow('align must be one of');
  expect(() => text('a'.repeat(9000), { font: '99px serif' })).toThrow('65,535');
});
