// What both a page and a worker can do.
import { Mask, compositeCollision, drawShape, overlaps, pixelCollision, rect } from 'hitmask';
import * as space from 'hitmask/3d';
import { forceCollide } from 'hitmask/d3';

export function pictureOf(mask) {
  const row = (y) => Array.from({ length: mask.width }, (_, x) => (mask.get(x, y) ? '#' : '.')).join('');
  return Array.from({ length: mask.height }, (_, y) => row(y)).join(' ');
}

export function useEntries() {
  const block = new Mask(2, 2);
  block.invert();
  // The force takes that mask only if the two entries share an instance.
  const nodes = [0, 1].map((x, index) => ({ index, x, y: 0, vx: 0, vy: 0 }));
  const force = forceCollide().shape(block);
  force.initialize(nodes, () => 0.5);
  force(1);
  return {
    overlaps: [1, 2].map((x) => overlaps(block, { shape: block, x })),
    pushes: nodes.map(({ vx }) => Math.sign(vx)),
    distance: space.distance(space.sphere([0, 0, 0], 1), space.sphere([0, 0, 5], 1)),
  };
}

function paint(ctx) {
  for (const box of [rect(0, 0, 1, 1), rect(3, 0, 1, 1), rect(1, 1, 2, 1)]) drawShape(ctx, box);
}

/** Paints one picture and reads it in each way. Also gives its `url`. */
export async function useCanvas(canvas) {
  const ctx = Object.assign(canvas, { width: 4, height: 2 }).getContext('2d');
  paint(ctx);
  const bitmap = await createImageBitmap(canvas);
  const blob = await (canvas.convertToBlob?.() ?? new Promise((resolve) => canvas.toBlob(resolve)));
  const url = URL.createObjectURL(blob);
  const mask = Mask.from(canvas);
  const drawn = { x: 0, y: 0, width: 4, height: 2, draw: paint };
  const answers = {
    pictures: [
      mask,
      ...[ctx, bitmap, ctx.getImageData(0, 0, 4, 2)].map((source) => Mask.from(source)),
      ...(await Promise.all([blob, url].map((source) => Mask.load(source)))),
      Mask.render(4, 2, paint),
      Mask.render(4, 2, (other) => drawShape(other, mask)),
    ].map(pictureOf),
    hits: [0, 1].map((y) => pixelCollision({ image: bitmap, x: 3, y }, drawn)),
    shared: compositeCollision({ image: canvas }, { image: bitmap, x: 1 }).count,
  };
  return { answers, url };
}
