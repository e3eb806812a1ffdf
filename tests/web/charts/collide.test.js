// forceCollide in d3's own simulation: nodes that start on one line, and the values that d3's force takes.
import * as d3 from 'd3-force';
import { expect, test } from 'vitest';
import { forceCollide } from '../../../web/d3.ts';
import { circle, ellipse, polygon, rect } from '../../../web/index.ts';
import { solid } from '../../support/pictures.js';
import { random } from '../../support/random.mjs';

const LINES = { level: [1, 0], upright: [0, 1], diagonal: [Math.SQRT1_2, Math.SQRT1_2], slanted: [0.6, -0.8] };

/** Runs a swarm along a line, and returns how far each node ends from its value. `aside` moves a start off the line. */
function errorsOf(collide, values, [dx, dy] = LINES.level, aside = () => 0) {
  const nodes = values
    .map((value) => ({ value, off: aside() }))
    .map(({ value, off }) => ({ value, x: value * dx - off * dy, y: value * dy + off * dx }));
  const errorOf = ({ x, y, value }) => x * dx + y * dy - value;
  function pull(alpha) {
    for (const node of nodes) {
      const [along, across] = [-errorOf(node) * alpha, (node.x * dy - node.y * dx) * 0.1 * alpha];
      node.vx += along * dx - across * dy;
      node.vy += along * dy + across * dx;
    }
  }
  d3.forceSimulation(nodes).force('pull', pull).force('collide', collide).stop().tick(300);
  return nodes.map((node) => Math.abs(errorOf(node)));
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const valuesOf = (rand, count) => Array.from({ length: count }, () => Math.round(rand(0, 100) + rand(0, 100)));

test.each(Object.keys(LINES))(
  "circles leave a line, %s, as they leave a level one under d3's force, seed 1",
  (line) => {
    expect(Math.max(...errorsOf(forceCollide(5), [100, 101, 103], LINES[line]))).toBeLessThan(2);
    const distinct = [...new Set(valuesOf(random(1), 80))];
    for (const values of [distinct, valuesOf(random(1), 80), Array(12).fill(7)]) {
      expect(mean(errorsOf(forceCollide(5), values, LINES[line]))).toBeLessThan(
        1.25 * mean(errorsOf(d3.forceCollide(5), values)) + 0.5,
      );
    }
  },
);

const SHAPES = {
  squares: rect(0, 0, 10, 10),
  'tall rects': rect(0, 0, 6, 16),
  'circles given as shapes': circle(0, 0, 5),
  ellipses: ellipse(0, 0, 5, 7),
  diamonds: polygon([-6, 0, 0, -6, 6, 0, 0, 6]),
  masks: solid(10, 10),
  'circles and squares': (_, i) => (i % 2 ? null : rect(0, 0, 10, 10)),
};

test.each(
  Object.keys(SHAPES).flatMap((name) =>
    (name === 'squares' ? Object.keys(LINES) : ['level']).map((line) => [name, line]),
  ),
)('%s that start on one line, %s, end about as near their values as from a scattered start, seed 2', (name, line) => {
  const rand = random(2);
  const evenly = Array.from({ length: 30 }, (_, i) => 4 * i);
  for (const values of [[100, 101, 103], [...new Set(valuesOf(rand, 40))], evenly]) {
    const [lined, scattered] = [() => 0, () => rand(-20, 20)].map((aside) =>
      mean(errorsOf(forceCollide(5).shape(SHAPES[name]), values, LINES[line], aside)),
    );
    expect(lined).toBeLessThan(scattered + 3);
  }
});

test('circles leave a line between pinned ones', () => {
  const nodes = [
    { fx: 0, fy: 0 },
    { x: 6, y: 0 },
    { fx: 12, fy: 0 },
  ];
  d3.forceSimulation(nodes).force('collide', forceCollide(5)).stop().tick(100);
  expect(Math.abs(nodes[1].y)).toBeGreaterThan(7.9);
});

test('the same start gives the same end', () => {
  for (const shape of [null, SHAPES.squares]) {
    const run = () => errorsOf(forceCollide(5).shape(shape), valuesOf(random(3), 30));
    expect(run()).toEqual(run());
  }
});

test('two shapes on a line that overlap a little take the shortest way apart', () => {
  const nodes = [0, 8].map((x) => ({ x, y: 0 }));
  d3.forceSimulation(nodes).velocityDecay(0).force('collide', forceCollide().shape(SHAPES.squares)).stop().tick();
  expect(nodes.flatMap(({ x, y }) => [x, y])).toEqual([-1, 0, 9, 0]);
});

test.each([
  ['radius', -1.1],
  ['radius', false],
  ['radius', true],
  ['radius', null],
  ['radius', '2'],
  ['radius', new Date(2)],
  ['radius', (_, i) => i > 0 && 3],
  ['radius', (_, i) => (i > 0 ? -0.5 : 3)],
  ['iterations', 2.5],
  ['iterations', 0.1],
  ['iterations', -1],
  ['iterations', true],
  ['iterations', null],
  ['strength', -0.25],
  ['strength', false],
  ['strength', null],
  ['strength', { valueOf: () => 0.75 }],
])("%s(%s) does what it does to d3's force", (method, value) => {
  // d3 takes the size of a negative sum of radii for their reach, so such nodes are kept beyond it.
  const x = method === 'radius' && value < 0 ? 2.5 : 1;
  const [ours, theirs] = [forceCollide, d3.forceCollide].map((make) => {
    const nodes = [
      { x: 0, y: 0 },
      { x, y: 0.5 },
    ];
    const force = make(2).strength(0.5)[method](value);
    d3.forceSimulation(nodes).force('collide', force).stop().tick();
    return [force.strength(), force.iterations(), ...nodes.flatMap(({ x, y }) => [x, y])];
  });
  expect(ours).toEqual(theirs.map((number) => expect.closeTo(number, 5)));
});

test('a circle of negative radius is a point to a shape', () => {
  const nodes = [
    { fx: 0, fy: 0 },
    { x: 4, y: 1 },
  ];
  const force = forceCollide(-2).shape((_, i) => (i === 0 ? SHAPES.squares : null));
  d3.forceSimulation(nodes).velocityDecay(0).force('collide', force).stop().tick();
  expect([nodes[1].x, nodes[1].y]).toEqual([5, 1]);
});
