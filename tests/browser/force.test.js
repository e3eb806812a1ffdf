import * as d3 from 'd3-force';
import { expect, test } from 'vitest';
import { forceCollide } from '../../web/d3.ts';
import { Mask, contact, polygon, rect } from '../../web/index.ts';
import { random } from '../support/random.mjs';
import { overlapCount } from '../support/swarms.js';

const simulate = (nodes, force) => d3.forceSimulation(nodes).stop().force('collide', force);
const column = (nodes, key) => nodes.map((node) => node[key]);
const overlapsAmong = (nodes) => overlapCount(column(nodes, 'x'), column(nodes, 'y'), column(nodes, 'r'), -0.1);

test.each([1, 0.4])('two nodes get the push that d3 gives them, at strength %f', (strength) => {
  const [ours, theirs] = [forceCollide, d3.forceCollide].map((make) => {
    const nodes = [
      { x: 0, y: 0, vx: 1, vy: 0, r: 6 },
      { x: 4, y: 4, vx: 0, vy: -1, r: 2 },
    ];
    simulate(nodes, make((d) => d.r).strength(strength)).tick(3);
    return nodes.flatMap(({ x, y, vx, vy }) => [x, y, vx, vy]);
  });
  // Each push is turned by up to a millionth of a radian, so that nodes leave a line.
  expect(ours).toEqual(theirs.map((number) => expect.closeTo(number, 4)));
});

test('a swarm with giants settles with no more overlaps than under d3, and no drift, seed 3', () => {
  const [ours, theirs] = [forceCollide, d3.forceCollide].map((make) => {
    const rand = random(3);
    const nodes = Array.from({ length: 600 }, (_, i) => ({ value: rand(0, 400), r: i % 200 ? rand(1.5, 4.5) : 40 }));
    simulate(nodes, make((d) => d.r).iterations(2))
      .force(
        'x',
        d3.forceX((d) => d.value),
      )
      .force('y', d3.forceY(0).strength(0.02))
      .tick(200);
    return nodes;
  });
  expect(overlapsAmong(ours)).toBeLessThan(1.25 * overlapsAmong(theirs) + 10);
  expect(Math.abs(ours.reduce((sum, { x, value }) => sum + x - value, 0) / 600)).toBeLessThan(3);
});

test('nodes on one spot part, and one without a position disturbs nothing', () => {
  const nodes = Array.from({ length: 30 }, () => ({ x: 5, y: 5, r: 3 }));
  const simulation = simulate(
    [...nodes, { x: 1e14, y: 0, r: 3 }, { x: 5, y: 5, r: null }],
    forceCollide((d) => d.r),
  );
  simulation.nodes()[30].y = NaN;
  simulation.tick(100);
  expect([overlapsAmong(nodes), column(nodes, 'x').every(Number.isFinite), simulation.nodes()[31].x]).toEqual([
    0,
    true,
    5,
  ]);
});

test.each([undefined, rect(0, 0, 10, 10)])('a pinned node does not give way on that axis: shape %j', (shape) => {
  const push = (nodes) => {
    const force = forceCollide(5).shape(shape);
    simulate(nodes, force);
    force(1);
    return nodes.map(({ vx, vy }) => [vx, vy]);
  };
  expect(
    push([
      { fx: 0, fy: 0 },
      { x: 6, y: 0 },
    ]),
  ).toEqual([
    [0, 0],
    [4, expect.closeTo(0, 5)],
  ]);
  const each = shape ? 4 : 3;
  expect(
    push([
      { fx: 0, y: 0 },
      { fx: 6, y: 2 },
    ]),
  ).toEqual([
    [0, -each],
    [0, each],
  ]);
});

test('shapes on one spot spread both ways', () => {
  const nodes = Array.from({ length: 30 }, () => ({ x: 0, y: 0 }));
  simulate(nodes, forceCollide().shape(rect(0, 0, 10, 10)))
    .force('x', d3.forceX())
    .force('y', d3.forceY())
    .tick(200);
  for (const axis of ['x', 'y'])
    expect(Math.max(...column(nodes, axis)) - Math.min(...column(nodes, axis))).toBeLessThan(90);
});

test('shapes part by their outlines, seed 5', () => {
  const mask = Mask.render(20, 12, (ctx) => ctx.fill(new Path2D('M0 0H20V4H4V12H0Z')));
  const shapes = [{ shape: mask, x: -10, y: -6 }, rect(-12, -3, 24, 6), { shape: polygon([-5, 5, 0, -8, 5, 5, 0, 0]) }];
  const rand = random(5);
  const nodes = Array.from({ length: 30 }, (_, i) => ({ x: rand(0, 70), y: rand(0, 70), shape: shapes[i % 3] }));
  simulate(
    nodes,
    forceCollide().shape((d) => d.shape),
  )
    .velocityDecay(0.7)
    .tick(120);
  const depths = nodes.flatMap((a, i) => nodes.slice(0, i).map((b) => contact(a, b)?.depth ?? 0));
  expect(Math.max(...depths)).toBeLessThan(0.1);
  expect(Math.max(...column(nodes, 'x')) - Math.min(...column(nodes, 'x'))).toBeLessThan(150);
});

test('it has the getters and setters of a d3 force, and a refused one changes nothing', () => {
  const force = forceCollide();
  expect([force.radius()(), force.strength(), force.iterations(), force.shape()]).toEqual([1, 1, 1, null]);
  const nodes = [
    { x: 0, y: 0 },
    { x: 4, y: 0 },
  ];
  const simulation = simulate(nodes, force.strength('0.5').iterations(2)).tick();
  expect([nodes[1].x, force.radius(4), force.strength(), force.iterations()]).toEqual([4, force, 0.5, 2]);
  expect(() => force.radius((_, i) => [1, 'wide'][i])).toThrow('forceCollide: radius of row 1 must be a number');
  expect(() => force.shape(7)).toThrow('forceCollide: shape of row 0 must be a shape');
  expect(() => force.iterations(NaN)).toThrow(RangeError);
  simulation.tick();
  expect([force.radius()(), nodes[1].vx]).toEqual([4, expect.closeTo(0.9, 9)]);
});
