// tests/browser/path.test.js compares paths with a real canvas.
import * as d3 from 'd3';
import { expect, test } from 'vitest';
import { area, bounds, path } from '../../../../web/index.ts';

test.each([1, 0.05, 1e-4])('chords stray from a circle by up to a tolerance of %f', (tolerance) => {
  const [ring] = path((ctx) => ctx.arc(0, 0, 100, 0, 7), { tolerance }).rings;
  const gaps = ring.map(([x, y], i) => 100 - Math.hypot(x + ring.at(i - 1)[0], y + ring.at(i - 1)[1]) / 2);
  expect(Math.max(...gaps) / tolerance).toBeCloseTo(0.8, 0.39);
});

test("d3's generators give the same shape as text and as a drawing", () => {
  const land = d3.geoCircle().radius(30)();
  const generators = [
    (context) => d3.geoPath(d3.geoEqualEarth(), context)(land),
    (context) =>
      d3.arc().context(context).cornerRadius(9)({ innerRadius: 40, outerRadius: 90, startAngle: 1, endAngle: 5 }),
    (context) =>
      d3.area().context(context).curve(d3.curveBasis)([
        [0, 50],
        [40, 90],
        [80, 20],
        [99, 60],
      ]),
  ];
  for (const generate of generators) expect(area(path(generate)) / area(path(generate(null)))).toBeCloseTo(1, 3);
});

test('a path is a plain polygon, which keeps its shape through JSON', () => {
  const plus = path('M0 4H12V8H0Z M4 0H8V12H4Z');
  expect([area(JSON.parse(JSON.stringify(plus))), bounds(plus).width]).toEqual([80, 12]);
});

test.each([
  ['M0 0L9 0L9', RangeError, 'at position 10'],
  ['M0 0L9 0X9 9', RangeError, 'at position 8: "X9 9"'],
  ['M0 0L9 NaN', RangeError, 'at position 7'],
  ['M0 0A1 1 0 2 0 9 9', RangeError, 'at position 11'],
  ['M0 0R1 1 5 9', RangeError, 'at position 4'],
  ['L9 0L9 9', RangeError, 'at position 0'],
  ['M0 0H1e99V9', RangeError, 'command 1 of d'],
  ['M0 0L9 9', RangeError, 'no inside'],
  ['', RangeError, 'no inside'],
  [null, TypeError, 'd must be'],
  ['M0 0a1e14 1e14 0 1 0 1 0', RangeError, '2^22 vertices'],
  [(ctx) => ctx.arc(0, 0, -1, 0, 1), RangeError, 'the radius of arc'],
  [(ctx) => ctx.lineTo(0, NaN), RangeError, 'lineTo'],
  [async () => {}, TypeError, 'promise'],
])('%s is refused', (d, type, message) => {
  expect(() => path(d)).toThrow(type);
  expect(() => path(d)).toThrow(message);
});
