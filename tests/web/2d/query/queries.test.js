import { describe, expect, test } from 'vitest';
import * as hitmask from '../../../../web/index.ts';
import { imageOf, maskOf, noise, picture, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { matrixOf } from '../../../support/reference.js';

const { Mask, area, bounds, compositeCollision, contains, drawShape, overlapArea, overlaps, pixelCollision } = hitmask;

test('the package exports these names and no others', () => {
  const names = `Mask Quadtree World area beeswarm bounds capsule circle closestPoints compositeCollision compound
    contact contains covers distance drawShape ellipse fitBest fitCapsule fitCircle fitConvexParts fitDop
    fitFootprint fitHierarchy fitHitbox fitHull fitOrientedRect fitRect intersection normalAt overlapArea
    overlaps pack path pixelCollision placeLabels point polygon polyline raycast rect refine segment separatingAxis
    spread sweep text tilemap`;
  expect(Object.keys(hitmask).sort()).toEqual(names.split(/\s+/));
});

test('every way of giving a pose gets the same answers from every query, seed 3', () => {
  const rand = random(3);
  const some = (value) => (rand() < 0.3 ? value : undefined);
  const spot = () => (rand() < 0.5 ? Math.floor(rand(-9, 9)) : rand(-9, 9));
  let hits = 0;
  for (let round = 0; round < 1500; round++) {
    const [a, b] = [0, 1].map(() => ({
      shape: Mask.from(imageOf(noise(rand, 14, 9, 0.15)), { pixelSize: rand() < 0.2 ? 1.5 : 1 }),
      x: spot(),
      y: spot(),
      ...(round % 2 && {
        rotation: some(rand(0, 7)),
        scaleX: some(-1),
        scaleY: some(1.7),
        pivotX: some(3),
        pivotY: some(2),
      }),
    }));
    const byMatrix = (placed) => ({ shape: placed.shape, transform: matrixOf(placed) });
    const nested = ({ x, y, ...rest }) => ({ shape: rest, x, y });
    const hit = overlaps(byMatrix(a), byMatrix(b));
    const answers = [overlaps(a, b), overlaps(b, a), overlaps(nested(a), b), pixelCollision(a, b)];
    answers.push(compositeCollision(a, nested(b)) !== null, overlapArea(a, b) > 0);
    expect(answers, `round ${round}`).toEqual(new Array(6).fill(hit));
    hits += hit;
  }
  expect(hits).toBeGreaterThan(300);
  expect(hits).toBeLessThan(1200);
});

describe('placing', () => {
  const square = solid(4, 4);

  test('touching is not overlapping, even after rounding', () => {
    expect(overlaps({ shape: square, x: 0.1 + 0.2 }, { shape: square, x: 4.3 })).toBe(false);
    expect(overlaps(square, { shape: square, x: 4 - 1e-15, y: 1 })).toBe(false);
    expect(overlaps(square, { shape: square, x: 4 - 1e-8, y: 1 })).toBe(true);
    expect(overlaps(square, { shape: square, rotation: Math.PI / 2 })).toBe(false);
    expect(overlaps({ shape: square, x: 1e15 }, { shape: square, x: 1e15 - 3 })).toBe(true);
  });

  test('a matrix can shear', () => {
    const sheared = { shape: square, transform: { a: 1, b: 0, c: 1, d: 1, e: 0, f: 0 } };
    expect(overlapArea(square, sheared)).toBeCloseTo(8, 12);
    expect(bounds(sheared)).toEqual({ kind: 'rect', x: 0, y: 0, width: 8, height: 4, rotation: 0 });
  });

  test('a zero scale is empty', () => {
    const flat = { shape: square, x: 1, y: 1, scaleX: 0, rotation: 1 };
    expect([overlaps(flat, square), area(flat), bounds(flat), contains(flat, 1, 1)]).toEqual([false, 0, null, false]);
  });

  test('fast bounds box the turned corners', () => {
    const diagonal = { shape: maskOf(['#..', '.#.', '..#']), rotation: Math.PI / 4 };
    expect(bounds(diagonal).width).toBeCloseTo(Math.SQRT2, 12);
    expect(bounds(diagonal, { fast: true }).width).toBeCloseTo(3 * Math.SQRT2, 12);
  });

  test('fields that a user adds to a mask do not place it', () => {
    expect(overlaps(Object.assign(solid(4, 4), { x: 100, rotation: 2 }), square)).toBe(true);
  });

  test('frozen and proxied masks work', () => {
    const frozen = Object.freeze(solid(4, 4));
    expect(overlaps(Object.freeze({ shape: frozen, x: 1 }), new Proxy(square, {}))).toBe(true);
    expect(new Proxy(frozen, {}).count()).toBe(16);
  });

  test('a getter may call the library, even to grow its memory', () => {
    const entity = {
      shape: square,
      get x() {
        new Mask(8000, 8000).dispose();
        return bounds({ shape: square, x: 2 }).x;
      },
    };
    expect(overlapArea({ shape: square, y: 1 }, entity)).toBe(6);
  });

  test('an edit shows in the next query', () => {
    const terrain = new Mask(200, 200);
    const probes = [
      { shape: square, x: 150, y: 150 },
      { shape: square, x: 150, y: 150, rotation: 1 },
    ];
    const answers = () => probes.map((probe) => overlaps(terrain, probe));
    expect(answers()).toEqual([false, false]);
    terrain.set(150, 151, true);
    expect(answers()).toEqual([true, true]);
    terrain.clearRect(140, 140, 20, 20);
    expect(answers()).toEqual([false, false]);
  });
});

describe('compositeCollision', () => {
  test("keeps a's pixels that b overlaps at all, where they are in the world", () => {
    const a = { shape: maskOf(['####', '##.#'], { pixelSize: 2 }), x: 10, y: 20, scaleX: -1 };
    const hit = compositeCollision(a, { shape: solid(3, 1), x: 3.5, y: 21.5 });
    expect([picture(hit.shape), hit.count]).toEqual([['###', '#.#'], 5]);
    expect(hit.transform).toEqual({ a: -1, b: 0, c: 0, d: 1, e: 8, f: 20 });
    expect(overlapArea(hit, a)).toBe(area(hit));
  });

  test('resizes and reuses `into`, and clears it on a miss', () => {
    const [into, square] = [new Mask(1, 1, { pixelSize: 9 }), solid(4, 4)];
    expect(compositeCollision(square, { shape: square, x: 1, y: 2 }, { into }).shape).toBe(into);
    expect([picture(into), into.pixelSize]).toEqual([['###', '###'], 1]);
    expect(compositeCollision(into, { shape: into, x: 2 }, { into }).count).toBe(2);
    expect(compositeCollision(square, { shape: square, x: 4 }, { into })).toBeNull();
    expect(into.count()).toBe(0);
  });
});

test('an image sprite is cropped, stretched and posed as drawImage would, seed 4', () => {
  const rand = random(4);
  let hits = 0;
  for (let round = 0; round < 400; round++) {
    const [a, b] = [0, 1].map(() => {
      const pixels = imageOf(noise(rand, 40, 12, 0.1));
      const crop = { x: Math.floor(rand(-3, 30)), y: 1, width: 12, height: 10 };
      const [width, height] = rand() < 0.5 ? [12, 10] : [rand(5, 20) * (rand() < 0.3 ? -1 : 1), rand(5, 20)];
      const pose = { x: rand(-6, 6), y: rand(-6, 6), rotation: round % 2 ? rand(0, 7) : 0, pivotX: 4 };
      const stretched = {
        shape: Mask.from(pixels, { crop }),
        x: Math.min(width, 0),
        scaleX: Math.abs(width) / 12,
        scaleY: height / 10,
      };
      const image = rand() < 0.5 ? pixels : Mask.from(pixels);
      return { sprite: { image, crop, width, height, ...pose }, placed: { shape: stretched, ...pose } };
    });
    const [found, expected] = [compositeCollision(a.sprite, b.sprite), compositeCollision(a.placed, b.placed)];
    expect(pixelCollision(a.sprite, b.sprite)).toBe(expected !== null);
    expect(found?.count).toBe(expected?.count);
    if (!expected) continue;
    expect(overlapArea(found, expected)).toBeCloseTo(area(expected), 8);
    hits++;
  }
  expect(hits).toBeGreaterThan(80);
});

test('the first present of shape, image and draw tells the form', () => {
  const [image, square] = [imageOf(['.']), solid(1, 1)];
  expect(pixelCollision({ shape: square, image, draw: 1 }, square)).toBe(true);
  expect(pixelCollision({ image, draw: 1 }, square)).toBe(false);
});

test("without Path2D, drawShape uses the context's path", () => {
  const calls = [];
  const ctx = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) =>
          calls.push([name, ...args].join(' ')),
    },
  );
  drawShape(ctx, { shape: solid(2, 1), x: 5 }, { stroke: true });
  expect(calls.join(', ')).toBe(
    'beginPath, moveTo 5 0, lineTo 7 0, lineTo 7 1, lineTo 5 1, closePath, fill evenodd, stroke',
  );
});
