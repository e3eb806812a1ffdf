import * as d3 from 'd3-force';
import { expect, test } from 'vitest';
import { forceCollide } from '../../../web/d3.ts';
import { area, compound, overlapArea, overlaps, polygon, rect } from '../../../web/index.ts';
import { random } from '../../support/random.mjs';

// forceCollide on polygons of many corners, which it parts by the area that they share.

const SEED = Number(process.env.SEED ?? 1);

/** A ragged outline around the origin, of about that radius. */
function island(rand, size) {
  const [lobes, phase] = [Math.floor(rand(2, 6)), rand(0, 7)];
  return polygon(
    Array.from({ length: 120 }, (_, i) => {
      const angle = (i * Math.PI) / 60;
      const radius = size * (1 + 0.25 * Math.sin(lobes * angle + phase) + rand(-0.04, 0.04));
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    }),
  );
}

const simulate = (nodes) =>
  d3
    .forceSimulation(nodes)
    .stop()
    .force(
      'collide',
      forceCollide().shape((node) => node.posed),
    );
const placed = ({ posed, x, y }) => ({ ...posed, x, y });

test(`a push goes the way in which the shared area falls fastest, seed ${SEED}`, () => {
  const rand = random(SEED);
  let pushes = 0;
  for (let round = 0; round < 150; round++) {
    const second = [island(rand, 20), rect(-20, -15, 40, 30), compound([island(rand, 20)])][round % 3];
    const [angle, apart] = [rand(0, 7), rand(30, 50)];
    const nodes = [
      { posed: { shape: island(rand, 20), rotation: round % 2 ? rand(0, 7) : 0 }, x: 0, y: 0, fx: 0, fy: 0 },
      {
        posed: { shape: second, scaleX: round % 4 ? 1 : -1.2 },
        x: apart * Math.cos(angle),
        y: apart * Math.sin(angle),
      },
    ];
    const [a, b] = nodes.map(placed);
    simulate(nodes).force('collide')(1);
    const { vx, vy } = nodes[1];
    const length = Math.hypot(vx, vy);
    expect(length > 0, `round ${round}`).toBe(overlaps(a, b));

    const sharedAt = (dx, dy) => overlapArea(a, { ...b, x: b.x + dx, y: b.y + dy });
    const step = 1e-5;
    const fall = [sharedAt(-step, 0) - sharedAt(step, 0), sharedAt(0, -step) - sharedAt(0, step)];
    if (Math.hypot(...fall) / (2 * step) <= Math.sqrt(sharedAt(0, 0)) / 3) continue;
    pushes++;
    expect((vx * fall[0] + vy * fall[1]) / length / Math.hypot(...fall), `round ${round}`).toBeCloseTo(1, 5);
  }
  expect(pushes).toBeGreaterThan(40);
});

test(`a heap of outlines parts, also where one holds another, seed ${SEED}`, () => {
  const rand = random(SEED);
  const nodes = Array.from({ length: 20 }, (_, i) => ({
    posed: { shape: island(rand, i === 0 ? 40 : rand(4, 15)) },
    x: rand(0, 60),
    y: rand(0, 60),
  }));
  simulate(nodes).velocityDecay(0.7).tick(150);
  const shared = nodes.flatMap((a, i) => nodes.slice(0, i).map((b) => overlapArea(placed(a), placed(b))));
  expect(Math.max(...shared)).toBeLessThan(1e-3 * Math.min(...nodes.map(({ posed }) => area(posed))));
  expect(Math.max(...nodes.map(({ x, y }) => Math.hypot(x - 30, y - 30)))).toBeLessThan(150);
});
