import * as Plot from '@observablehq/plot';
import { expect, test } from 'vitest';
import * as ours from '../../web/plot.ts';
import { random } from '../support/random.mjs';

const rand = random(4);
const rows = Array.from({ length: 240 }, (_, i) => ({
  mass: i % 50 === 3 ? null : 50 * Math.round(rand(50, 120)),
  day: new Date(Date.UTC(2020, 0, Math.floor(rand(0, 60)))),
  size: rand(0, 9),
  kind: 'abc'[i % 3],
  isOld: i % 2 === 0,
  longitude: rand(-30, 30),
  latitude: rand(-30, 30),
}));

/** Each dot's facet, place, radius and colour, in drawing order. */
function dotsOf(options, frame = {}) {
  const svg = Plot.plot({ height: 500, ...frame, marks: [Plot.dot(rows, options)] });
  return Array.from(svg.querySelectorAll('circle'), (dot) => ({
    facet: dot.parentNode.getAttribute('transform'),
    fill: dot.getAttribute('fill'),
    numbers: ['cx', 'cy', 'r'].map((name) => Number(dot.getAttribute(name))),
  }));
}

function expectSame(name, args, frame) {
  const expected = dotsOf(Plot[name](...args), frame);
  expect(expected.length).toBeGreaterThan(100);
  const loosely = ({ numbers, ...rest }) => ({
    ...rest,
    numbers: numbers.map((number) => expect.closeTo(number, 2.6)),
  });
  expect(dotsOf(ours[name](...args), frame)).toEqual(expected.map(loosely));
}

const ANCHORS = [
  ...['left', 'right', 'middle', undefined].map((anchor) => ['dodgeX', anchor, 'y']),
  ...['top', 'bottom', 'middle', undefined].map((anchor) => ['dodgeY', anchor, 'x']),
];

test.each(ANCHORS)('%s with anchor %s draws what Plot draws', (name, anchor, axis) => {
  expectSame(name, [{ [axis]: 'mass', anchor }]);
  expectSame(name, [anchor, { [axis]: 'mass', r: 'size', fill: 'kind' }]);
  expectSame(name, [
    { anchor, padding: 2.5 },
    { [axis]: 'day', fx: 'isOld', fy: 'kind', r: 4 },
  ]);
});

test.each(
  Object.entries({
    'a sort': [[{ x: 'mass', r: 'size', sort: 'day' }]],
    'no sort': [[{ x: 'mass', r: 'size', sort: null }]],
    'a reversal and a filter': [[{ x: 'mass', r: 'size', reverse: true, filter: (d) => d.size > 1 }]],
    'a radius for the dodge alone': [[{ r: 5 }, { x: 'mass', r: 2 }]],
    'a radius channel for the dodge alone': [[{ r: 'size' }, { x: 'mass' }]],
    'a log scale': [[{ x: 'size' }], { x: { type: 'log' } }],
    'a point scale': [[{ x: 'kind' }]],
    'a projection': [[{ x: 'longitude', y: 'latitude' }], { projection: 'equal-earth' }],
  }),
)('it follows Plot with %s', (_, [args, frame]) => expectSame('dodgeY', args, frame));

test('a tip shows the data and not the pixels', () => {
  const sources = ({ dodgeY }) => {
    let found;
    const render = (index, scales, { channels }) => void (found = [channels.x.source.value[0], channels.y.source]);
    Plot.dot(rows, dodgeY({ x: 'mass', render })).plot();
    return found;
  };
  expect(sources(ours)).toEqual([rows[0].mass, null]);
});

test('compact works in facets, and is tighter', () => {
  const reach = (method) => {
    const heights = dotsOf(ours.dodgeY({ x: 'size', fx: 'isOld', anchor: 'middle', r: 6, method })).map(
      ({ numbers }) => numbers[1],
    );
    return Math.max(...heights) - Math.min(...heights);
  };
  expect(reach('compact')).toBeLessThan(reach('swarm'));
});

test.each(['shrink', 'omit', 'clamp', 'wrap'])("with the overflow '%s', dots stay within their facets", (overflow) => {
  const options = { x: 'size', fy: (d) => d.size > 7, r: 9, anchor: 'middle', overflow };
  const frame = { height: 160, width: 300, marginTop: 0, marginBottom: 0, fy: { padding: 0 } };
  for (const [band, more] of [
    [80, {}],
    [50, { band: 50, method: 'compact' }],
  ]) {
    const dots = dotsOf(ours.dodgeY({ ...options, ...more }), frame).map(({ numbers }) => numbers);
    expect(Math.max(...dots.map(([, y, r]) => Math.abs(y - 40) + r))).toBeCloseTo(band / 2 - 2, -0.61);
    expect([...new Set(dots.map(([, , r]) => r < 9 && r))]).toEqual([overflow === 'shrink' && expect.any(Number)]);
    expect(dots.length < rows.length).toBe(overflow === 'omit');
  }
});

test.each([
  [{}, {}],
  [
    { fx: 'kind', r: 'size' },
    { fontSize: 14, fontWeight: 'bold', priority: 'size' },
  ],
  [{ r: 5 }, { text: (d) => `${d.kind}\nis ${d.isOld}`, fontSize: (d) => 8 + d.size }],
  [{}, { text: (d) => d.mass, monospace: true }, { projection: { type: 'orthographic', domain: null } }],
])('labels keep clear of the dots and of each other, with %j and %j', (shared, own, frame = {}) => {
  const dots = { x: 'longitude', y: 'latitude', ...shared };
  const marks = [Plot.dot(rows, dots), Plot.text(rows, ours.labels({ text: (d, i) => `row ${i}`, ...dots, ...own }))];
  const svg = document.body.appendChild(Plot.plot({ width: 800, height: 800, ...frame, marks }));
  // Plot would shrink the chart to the width of the window.
  svg.style.maxWidth = 'none';
  const boxOf = (element) => {
    const [{ x, y, width, height }, { e, f }] = [element.getBBox(), element.getCTM()];
    return new DOMRect(x + e, y + f, width, height);
  };
  const boxesOf = (selector) => Array.from(svg.querySelectorAll(selector), boxOf);
  const [circles, texts] = [boxesOf('[aria-label=dot] circle'), boxesOf('[aria-label=text] text')];
  svg.remove();
  // A text's own box has the line's leading too.
  const inks = texts.map(({ left, right, top, bottom }) => ({ left, right, top: top + 2, bottom: bottom - 2 }));
  const gapTo = (box, other) =>
    Math.hypot(
      Math.max(box.left - other.right, other.left - box.right, 0),
      Math.max(box.top - other.bottom, other.top - box.bottom, 0),
    );
  const gapToDot = (box, { x, y, width }) =>
    gapTo(box, { left: x + width / 2, right: x + width / 2, top: y + width / 2, bottom: y + width / 2 }) - width / 2;
  expect(inks.length).toBeGreaterThan(60);
  inks.forEach((ink, i) => {
    expect(Math.min(...inks.slice(0, i).map((other) => gapTo(ink, other)))).toBeGreaterThan(0);
    expect(Math.min(...circles.map((dot) => gapToDot(ink, dot)))).toBeCloseTo(2, -0.8);
  });
});

test.each(['dy', 'rotate', 'reach'])('labels refuses %s, which would undo its work', (name) => {
  expect(() => ours.labels({ [name]: 8 })).toThrow(`${name} is not supported`);
});
