// The count of bytes in use is not public, so these jobs run the source and not the package.
import { bytesInUse } from '../../../web/2d/core.generated.js';
import { Mask, World, circle, overlaps, polygon, rect, tilemap } from '../../../web/index.ts';
import { makeScene, shapesOf } from '../lib/scene.mjs';

const SMALL_CONSTANT = 512;
const BYTES_PER_BODY = 400;

const maskMemory = (width, height) => () => {
  new Mask(1, 1).dispose();
  const before = bytesInUse();
  const mask = new Mask(width, height);
  mask.invert();
  overlaps(mask, { shape: mask, rotation: 1 });
  const bytes = bytesInUse() - before;
  const allowed = (3 * width * height) / 8 + SMALL_CONSTANT;
  const cost = `${((8 * bytes) / (width * height)).toFixed(2)} bit/px`;
  return [{ peer: `3 bit/px + ${SMALL_CONSTANT} B`, cost, ratio: allowed / bytes, must: 1 }];
};

/** The bodies share that many shapes. The bytes include those, the index and the pairs. */
const worldMemory = (count, shapeCount, must) => (seed) => {
  const { figures, x, y, rotation, step } = makeScene({ seed, count });
  const before = bytesInUse();
  const world = new World();
  const shapes = shapesOf(figures.slice(0, shapeCount), { circle, polygon, rect });
  for (let i = 0; i < count; i++) world.add(shapes[i % shapeCount]);
  for (let frame = 0; frame < 10; frame++) {
    step();
    world.setPoses({ x, y, rotation });
    world.detect();
  }
  const bytes = (bytesInUse() - before) / world.size;
  return [
    { peer: `${BYTES_PER_BODY} B/body`, cost: `${Math.round(bytes)} B/body`, ratio: BYTES_PER_BODY / bytes, must },
  ];
};

function tilemapMemory() {
  new Mask(1, 1).dispose();
  const before = bytesInUse();
  const map = tilemap(new Uint8Array(1e6).fill(1), { columns: 1000, tileWidth: 16 });
  const bytes = (bytesInUse() - before) / (map.columns * map.rows);
  return [{ peer: '8 B/tile', cost: `${bytes.toFixed(2)} B/tile`, ratio: 8 / bytes, must: 1 }];
}

const maskJobs = Object.fromEntries(
  [
    [16, 16],
    [64, 64],
    [100, 100],
    [2048, 2048],
    [4096, 32],
    [32, 4096],
  ].map(([width, height]) => [`Memory of a ${width} x ${height} mask`, maskMemory(width, height)]),
);

export const jobs = {
  ...maskJobs,
  'Memory of a 1,000 x 1,000 tilemap': tilemapMemory,
  'World memory, 10,000 of 30 shapes': worldMemory(1e4, 30, 1),
  'World memory, 100,000 of 30 shapes': worldMemory(1e5, 30, 1),
  'World memory, 100,000, a shape each': worldMemory(1e5, 1e5),
};
