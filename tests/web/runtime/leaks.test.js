// A million cycles of make, use and drop. ROUNDS makes it that many millions.
import { setImmediate as nextFrame } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import * as S from '../../../web/3d/index.ts';
import * as space from '../../../web/3d/core.generated.js';
import * as plane from '../../../web/2d/core.generated.js';
import { forceCollide } from '../../../web/d3.ts';
import * as H from '../../../web/index.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const CYCLES = 1e6 * ROUNDS;
const MB = 2 ** 20;

const [dot, ball] = [H.circle(0, 0, 2), S.sphere([0, 0, 0], 2)];
const [corners, faces] = [
  [0, 0, 0, 3, 0, 0, 0, 3, 0, 0, 0, 3],
  [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
];

/** Each of these makes something and uses it. It returns what has a dispose(), if anything. */
const cyclesOfBoth = ({ compound, fitHierarchy, overlaps, World }, shape) => {
  const used = (made) => (overlaps(made, shape), made);
  const lasting = new World();
  lasting.add(shape);
  return {
    used,
    cycles: [
      () => used(compound([shape, { shape }])),
      () => used(fitHierarchy(shape, { depth: 0 })),
      () => {
        const world = new World();
        world.add(shape);
        used(world.add(shape));
        world.detect();
        return world;
      },
      () => {
        const body = lasting.add(shape);
        lasting.detect();
        lasting.remove(body);
      },
    ],
  };
};

function cycles2D() {
  const { used, cycles } = cyclesOfBoth(H, dot);
  return [
    ...cycles,
    (i) => {
      const mask = new H.Mask(64, 64);
      mask.set(i % 64, 1, true);
      return used(mask);
    },
    (i) => {
      const tree = new H.Quadtree();
      tree.insert(i, { x: i, y: 0, width: 1, height: 1 });
      return tree;
    },
    (i) => void used(H.rect(i, 0, 1, 1, 0.1)),
    (i) => void used(H.polygon([0, 0, 9, 0, 5, 2, 9, 9 + i])),
    (i) => void used(H.polyline([0, 0, 5, 5, 9, i])),
  ];
}

function cycles3D() {
  const { used, cycles } = cyclesOfBoth(S, ball);
  return [
    ...cycles,
    () => used(S.mesh(corners, faces)),
    () => {
      const cache = new S.PairCache();
      S.overlaps(ball, ball, { cache });
      return cache;
    },
    (i) => void used(S.capsule([0, 0, 0], [i, 0, 0], 1)),
    (i) => void used(S.convex([0, 0, 0, 3, 0, 0, 0, 3, 0, 0, 0, 1 + i])),
  ];
}

function heapAfterCollection() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

/** Collects what earlier tests dropped. */
async function settle() {
  for (let round = 0; round < 4; round++) await nextFrame(globalThis.gc());
}

/** Makes one thing at each call of cycle(i), and yields between frames. Returns the most bytes in use, and on the heap. */
async function play(core, cycle, frames, perFrame) {
  let [bytes, heap] = [0, 0];
  for (let frame = 0, i = 0; frame < frames; frame++) {
    for (let made = 0; made < perFrame; made++) cycle(i++);
    bytes = Math.max(bytes, core.bytesInUse());
    if (frame % 16 === 0) heap = Math.max(heap, process.memoryUsage().heapUsed);
    await nextFrame();
  }
  return { bytes, heap };
}

describe.each([
  ['2D', plane, cycles2D],
  ['3D', space, cycles3D],
])('in %s', { timeout: 240_000 * ROUNDS }, (_, core, makeCycles) => {
  const cycles = makeCycles();
  const cycle = (i) => cycles[i % cycles.length](i);

  test('with dispose(), memory stays flat in a loop that never yields', { tags: 'soak' }, async () => {
    /** The caches of polygons and hulls fill and empty, so it is the peak that must hold. */
    const after = (count) => {
      let most = 0;
      for (let i = 0; i < count; i++) {
        cycle(i)?.dispose();
        most = Math.max(most, core.bytesInUse());
      }
      return { most, heap: heapAfterCollection() };
    };
    await settle();
    const early = after(0.3e6);
    const late = after(CYCLES - 0.3e6);
    // The smallest block, leaked by any one kind, would come to more.
    expect(late.most).toBeLessThan(early.most + MB);
    expect(late.heap).toBeLessThan(early.heap + 2 * MB);
  });

  test('without it, memory stays flat in a game loop', { tags: 'soak' }, async () => {
    await settle();
    const before = { bytes: core.bytesInUse(), heap: heapAfterCollection() };
    const peak = await play(core, cycle, CYCLES / 100, 100);
    await settle();
    // When the engine collects is up to it.
    expect(peak.bytes).toBeLessThan(before.bytes + 128 * MB);
    expect(peak.heap).toBeLessThan(before.heap + 256 * MB);
    // What stays is the caches, and tables with a place for each object that there was at once.
    expect(core.bytesInUse()).toBeLessThan(before.bytes + 16 * MB);
    expect(heapAfterCollection()).toBeLessThan(before.heap + 8 * MB);
  });
});

test('large masks, which hardly fill the heap, are collected as promptly', { tags: 'soak' }, async () => {
  await settle();
  const before = plane.bytesInUse();
  const { bytes } = await play(plane, () => new H.Mask(512, 512), 20_000, 4);
  expect(bytes).toBeLessThan(before + 256 * MB);
});

test('a dropped force frees its shapes', async () => {
  await settle();
  const before = plane.bytesInUse();
  const cycle = () => {
    const mask = new H.Mask(512, 512);
    forceCollide()
      .shape(mask)
      .initialize([{ x: 0, y: 0 }]);
    mask.dispose();
  };
  await play(plane, cycle, 10, 10);
  await settle();
  expect(plane.bytesInUse()).toBeLessThan(before + MB / 4);
});
