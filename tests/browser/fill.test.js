import { expect, test } from 'vitest';
import { Mask, contains, drawShape, polygon } from '../../web/index.ts';
import { randomParts } from '../support/parts.js';
import { random } from '../support/random.mjs';
import { context } from './support/canvas.js';

const SIDE = 48;
const alphasOf = (ctx) => ctx.getImageData(0, 0, SIDE, SIDE).data.filter((_, i) => i % 4 === 3);

test.each(['evenodd', 'nonzero'])(
  'a polygon holds and draws what a canvas fills by the %s rule, seed 2',
  (fillRule) => {
    const rand = random(2);
    let compared = 0;
    for (let round = 0; round < 30; round++) {
      const parts = randomParts(rand, SIDE, round % 2 ? 0 : 4);
      const shape = structuredClone(polygon(parts, { fillRule }));
      const paths = parts.map((rings) => new Path2D(rings.map((ring) => `M${ring.flat()}Z`).join('')));
      const [ours, theirs, edges] = [0, 1, 2].map(() => context(SIDE, SIDE));
      const mask = new Mask(SIDE, SIDE);
      mask.draw(shape);
      // Half alpha shows any pixel that is painted twice.
      ours.globalAlpha = 0.5;
      drawShape(ours, shape);
      Object.assign(edges, { lineWidth: 2, lineJoin: 'round' });
      for (const path of paths) edges.stroke(path);
      const painted = alphasOf(ours);
      const wrong = [];
      alphasOf(edges).forEach((nearEdge, i) => {
        if (nearEdge) return;
        const [x, y] = [i % SIDE, Math.floor(i / SIDE)];
        const isIn = paths.some((path) => theirs.isPointInPath(path, x + 0.5, y + 0.5, fillRule));
        const isPainted = Math.abs(painted[i] - (isIn ? 128 : 0)) <= 2;
        if (contains(shape, x + 0.5, y + 0.5) !== isIn || mask.get(x, y) !== isIn || !isPainted) wrong.push([x, y]);
        compared += Number(isIn);
      });
      expect(wrong, `round ${round}`).toEqual([]);
    }
    expect(compared).toBeGreaterThan(2000);
  },
);

test('the stroke of joined parts goes round their union', () => {
  const [ours, theirs] = [0, 1].map(() => Object.assign(context(SIDE, SIDE), { lineWidth: 2 }));
  const square = (at) => [[at, at, at + 20, at, at + 20, at + 20, at, at + 20]];
  drawShape(ours, polygon([square(4), square(14)]), { fill: false, stroke: true });
  theirs.stroke(new Path2D('M4 4H24V14H34V34H14V24H4Z'));
  expect(alphasOf(ours)).toEqual(alphasOf(theirs));
});
