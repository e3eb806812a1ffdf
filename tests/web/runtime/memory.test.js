import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { bytesInUse } from '../../../web/2d/core.generated.js';
import {
  Mask,
  Quadtree,
  World,
  area,
  beeswarm,
  circle,
  compositeCollision,
  compound,
  overlaps,
  pixelCollision,
  polygon,
  polyline,
} from '../../../web/index.ts';
import { imageOf, solid } from '../../support/pictures.js';

async function bytesAfterCollection() {
  for (let round = 0; round < 5; round++) {
    globalThis.gc();
    await sleep(10);
  }
  return bytesInUse();
}

test('dispose is idempotent, and spares a mask that took over the slot', () => {
  const first = solid(2, 2);
  first[Symbol.dispose]();
  const second = solid(3, 3);
  first.dispose();
  expect(() => first.count()).toThrow('disposed');
  expect(second.count()).toBe(9);
});

test('a dropped mask is freed by the garbage collector, and a held one is not', async () => {
  const held = solid(100, 100);
  const before = await bytesAfterCollection();
  (() => {
    for (let i = 0; i < 50; i++) new Mask(1000, 1000);
  })();
  expect(bytesInUse()).toBeGreaterThan(before + 5e6);
  expect(await bytesAfterCollection()).toBeLessThan(before + 5000);
  expect(held.count()).toBe(10_000);
});

test('calls leave no temporary masks behind, even when they fail', () => {
  const [image, into] = [imageOf(['##', '##']), solid(2, 2)];
  const work = () => {
    pixelCollision({ image }, { image, rotation: 0.1 });
    compositeCollision({ image }, { image }, { into });
    into.drawImage(image, 0, 0);
    into.putImageData(image, 0, 0);
    Mask.atlas(image, { frames: [{ frame: { x: 0, y: 0, w: 1, h: 2 }, rotated: true }] })[0].dispose();
    expect(() => pixelCollision({ image }, { image: { width: 1, height: 1, data: [0, 0, 0, NaN] } })).toThrow(
      RangeError,
    );
    return bytesInUse();
  };
  expect(work()).toBe(work());
});

test('a compound keeps what it holds, and frees it in the end', () => {
  const cycle = () => {
    const mask = solid(300, 300);
    const inner = compound([mask]);
    const outer = compound([inner, { shape: inner, x: 400 }]);
    mask.dispose();
    inner.dispose();
    expect([area(outer), overlaps(outer, circle(500, 100, 1))]).toEqual([180_000, true]);
    expect(() => compound([outer, 7])).toThrow(TypeError);
    outer[Symbol.dispose]();
    return bytesInUse();
  };
  expect(cycle()).toBe(cycle());
});

test('a dropped compound is freed by the garbage collector', async () => {
  const before = await bytesAfterCollection();
  (() => void compound([solid(2000, 2000)]))();
  expect(await bytesAfterCollection()).toBeLessThan(before + 5000);
});

test('polygons and polylines made in one loop stay within a bound, and an evicted one still works', () => {
  const old = polygon([0, 0, 4, 0, 4, 4, 2, 1, 0, 4]);
  const held = compound([polygon([0, 0, 2, 0, 0, 2])]);
  const peakOver = (times) => {
    let peak = 0;
    for (let i = 0; i < times; i++) {
      overlaps(polygon([0, 0, 9, 0, 5, 2, 9, 9 + i]), polyline([0, 0, 5, 5, 9, i]));
      peak = Math.max(peak, bytesInUse());
    }
    return peak;
  };
  expect(peakOver(20_000) * 1.05).toBeGreaterThan(peakOver(60_000));
  expect([area(old), area(held)]).toEqual([10, 2]);
});

test('a swarm leaves nothing behind, even when it fails', () => {
  const shape = solid(3, 3);
  const work = () => {
    beeswarm([1, 2], { shape, obstacles: [shape] });
    expect(() => beeswarm([1, 2], { shape, obstacles: [shape], previous: ['x'] })).toThrow(TypeError);
    return bytesInUse();
  };
  expect(work()).toBe(work());
});

function busyWorld() {
  const world = new World({ bounds: 'dop' });
  const mask = solid(300, 300);
  const bodies = Array.from({ length: 200 }, (_, x) =>
    world.add(x % 9 ? circle(0, 0, 2) : mask, { x, isFast: x === 1 }),
  );
  mask.dispose();
  world.detect();
  world.separate(bodies[3]);
  world.remove(bodies[9]);
  return { world, bodies };
}

test('a world and a quadtree free all that they hold', () => {
  const cycle = () => {
    busyWorld().world.dispose();
    const tree = new Quadtree();
    tree.insert(1, { x: 0, y: 0, width: 1, height: 1 });
    tree.pairs();
    tree.dispose();
    return bytesInUse();
  };
  expect(cycle()).toBe(cycle());
});

test('a dropped world lasts as long as one of its bodies, and no longer', async () => {
  const before = await bytesAfterCollection();
  const kept = [busyWorld().bodies[0]];
  await bytesAfterCollection();
  kept[0].scaleX = 2;
  expect(area(kept.pop())).toBe(180_000);
  expect(await bytesAfterCollection()).toBeLessThan(before + 5000);
});

test('a world whose bodies come and go stays flat', () => {
  const { world } = busyWorld();
  const after = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      const body = world.add(circle(0, 0, 2), { x: 50, interval: 2 });
      world.detect();
      world.remove(body);
    }
    return bytesInUse();
  };
  expect(after(50)).toBe(after(500));
});

test('running out of memory is an error that loses nothing and leaks nothing', { tags: 'soak' }, () => {
  const dotted = Mask.fromBits(
    new Uint8Array(2048 * 256).map((_, i) => ((i >> 8) % 2 ? 0 : 0x55)),
    2048,
    2048,
  );
  const hoard = [];
  expect(() => {
    for (;;) hoard.push(new Mask(16384, 16384));
  }).toThrow(
    new RangeError('new Mask: out of memory. Call dispose() on the masks, meshes and worlds that are no longer needed'),
  );

  // This fails midway, with many allocations made. More failures than the stack has room for show that it is reset.
  const before = bytesInUse();
  expect(() => dotted.islands()).toThrow('Mask.islands: out of memory');
  for (let i = 0; i < 40_000; i++) expect(() => hoard[0].clone()).toThrow(RangeError);
  expect(bytesInUse()).toBe(before);

  hoard[0].set(16383, 16383, true);
  expect(overlaps(hoard[0], { shape: dotted, x: 16383, y: 16383, rotation: 0.1 })).toBe(true);
  hoard.forEach((mask) => mask.dispose());
  expect(solid(16384, 16384).count()).toBe(2 ** 28);
});
