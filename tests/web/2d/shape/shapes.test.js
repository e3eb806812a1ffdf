// One shape at a time.
import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { maskOf, noise, picture, rowsOf, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';
import { PRECISION, boundsOf, distanceTo, distanceToEdges, isInside, partsOf } from '../../../support/reference.js';
import { areaTolerance, sharedArea } from '../../../support/reference-area.js';
import { KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const { Mask, area, bounds, circle, compound, contains, distance, overlaps, polygon, polyline, rect } = H;

describe.each(KINDS.map((kind, i) => [kind, 50 + i]))('%s, seed %i', (kind, seed) => {
  function forEachShape(check) {
    const rand = random(seed);
    for (let round = 0; round < 15; round++) {
      const shape = randomPose(rand, MAKERS[kind](rand), 2);
      check(shape, partsOf(shape), rand);
    }
  }

  test('bounds, area and contains match brute force', () => {
    forEachShape((shape, parts, rand) => {
      const [{ x, y, width, height }, fast] = [bounds(shape), bounds(shape, { fast: true })];
      const sides = [x, y, x + width, y + height];
      Object.values(boundsOf(parts)).forEach((side, i) => expect(Math.abs(sides[i] - side)).toBeLessThan(PRECISION));
      expect(
        Math.min(x - fast.x, y - fast.y, fast.x + fast.width - sides[2], fast.y + fast.height - sides[3]),
      ).toBeGreaterThan(-1e-12);
      expect(Math.abs(area(shape) - sharedArea([parts]))).toBeLessThan(areaTolerance([parts]));
      for (let i = 0; i < 30; i++) {
        const at = [rand(-6, 6), rand(-6, 6)];
        if (distanceToEdges(parts, ...at) > PRECISION) expect(contains(shape, ...at)).toBe(isInside(parts, ...at));
      }
      expect(contains(shape, ...parts[0].rings[0][0])).toBe(true);
    });
  });

  test('a ray stops at the first point that it meets', () => {
    forEachShape((shape, parts, rand) => {
      const origin = { x: rand(-12, 12), y: rand(-12, 12) };
      const direction = { x: rand(-4, 4) - origin.x, y: rand(-4, 4) - origin.y };
      const along = (length) =>
        [origin.x, origin.y].map(
          (start, i) => start + (Object.values(direction)[i] * length) / Math.hypot(direction.x, direction.y),
        );
      const hit = H.raycast(shape, { origin, direction });
      if (hit?.distance === 0) return expect(contains(shape, origin.x, origin.y)).toBe(true);
      expect(distance(shape, H.segment(...along(0), ...along((hit?.distance ?? 99) - 1e-6)))).toBeGreaterThan(0);
      if (!hit) return;
      const { point, normal } = hit;
      expect([point.x, point.y]).toEqual(along(hit.distance).map((value) => expect.closeTo(value, 9)));
      expect(distanceTo(parts, point)).toBeLessThan(PRECISION);
      expect(distance(shape, H.point(point.x + normal.x * 1e-5, point.y + normal.y * 1e-5))).toBeCloseTo(1e-5, 7);
      expect(H.raycast(shape, { origin, direction, maxDistance: hit.distance - 1e-6 })).toBeNull();
    });
  });

  test('drawing it on a mask sets the pixels whose centres it covers', () => {
    forEachShape((shape) => {
      const mask = new Mask(40, 20, { pixelSize: 0.25 });
      mask.draw({ shape, x: 4, y: 3 });
      expect(picture(mask)).toEqual(rowsOf(mask, (x, y) => contains(shape, (x + 0.5) / 4 - 4, (y + 0.5) / 4 - 3)));
    });
  });

  test('compositeCollision keeps the pixels that it overlaps', () => {
    forEachShape((shape, _, rand) => {
      const sprite = { shape: maskOf(noise(rand, 12, 12, rand() < 0.5 ? 1 : 0.8)), x: -3, y: -8, rotation: 0.5 };
      const isKept = (x, y) => sprite.shape.get(x, y) && overlaps({ ...sprite, shape: rect(x, y, 1, 1) }, shape);
      const found = H.compositeCollision(sprite, shape);
      const kept = (x, y) => found !== null && overlaps(found, { ...sprite, shape: H.point(x + 0.5, y + 0.5) });
      expect(rowsOf(sprite.shape, kept)).toEqual(rowsOf(sprite.shape, isKept));
      expect(
        H.pixelCollision({ ...sprite, shape: undefined, image: sprite.shape.getImageData(0, 0, 12, 12) }, shape),
      ).toBe(found !== null);
    });
  });

  test('under a zero scale it is empty', () => {
    const empty = { shape: MAKERS[kind](random(seed)), scaleY: 0 };
    const [all, ray] = [circle(0, 0, 99), { origin: { x: -50, y: 0 }, direction: { x: 1, y: 0 } }];
    expect([
      overlaps(empty, all),
      contains(empty, 0, 0),
      distance(all, empty),
      area(empty),
      H.overlapArea(all, empty),
    ]).toEqual([false, false, Infinity, 0, 0]);
    const results = [
      bounds(empty),
      H.contact(all, empty),
      H.closestPoints(empty, all),
      H.raycast(empty, ray),
      H.sweep(all, { dx: 1, dy: 0, rotation: 1 }, empty),
    ];
    expect(results).toEqual([null, null, null, null, null]);
  });
});

test('shapes are plain values, and their copies are shapes', () => {
  const shapes = [
    [H.point(1, 2), { kind: 'point', x: 1, y: 2 }],
    [H.segment(0, 1, 2, 3), { kind: 'segment', x1: 0, y1: 1, x2: 2, y2: 3 }],
    [H.capsule(0, 1, 2, 3, 4), { kind: 'capsule', x1: 0, y1: 1, x2: 2, y2: 3, radius: 4 }],
    [circle(1, 2, 3), { kind: 'circle', x: 1, y: 2, radius: 3 }],
    [H.ellipse(1, 2, 3, 4), { kind: 'ellipse', x: 1, y: 2, radiusX: 3, radiusY: 4, rotation: 0 }],
    [rect(1, 2, -3, 4), { kind: 'rect', x: 1, y: 2, width: -3, height: 4, rotation: 0 }],
    [
      polygon([0, 0, 4, 0, 0, 4]),
      {
        kind: 'polygon',
        rings: [
          [
            [0, 0],
            [4, 0],
            [0, 4],
          ],
        ],
      },
    ],
    [
      polyline([
        { x: 1, y: 2 },
        { x: 3, y: 4 },
      ]),
      {
        kind: 'polyline',
        points: [
          [1, 2],
          [3, 4],
        ],
        radius: 0,
      },
    ],
  ];
  for (const [shape, plain] of shapes) {
    expect(shape).toStrictEqual(plain);
    for (const copy of [{ ...shape }, JSON.parse(JSON.stringify(shape)), structuredClone(shape)]) {
      expect(bounds(copy)).toEqual(bounds(shape));
    }
  }
  expect(area({ ...polyline([0, 0, 5, 0]), radius: 1 })).toBe(10 + Math.PI);
  expect(overlaps({ kind: 'circle', x: 9, y: 9, radius: 1, shape: rect(-9, -9, 1, 1) }, circle(0, 0, 1))).toBe(true);
});

describe('polygons', () => {
  const ell = [
    [0, 0],
    [4, 0],
    [4, 1],
    [1, 1],
    [1, 4],
    [0, 4],
  ];
  const square = (x, y, side) => [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ];

  test.each(
    Object.entries({
      'reversed and closed': [...ell, ell[0]].toReversed(),
      'repeated and collinear points': [[0, 0], [0, 0], [2, 0], [3, 0], [2, 0], ...ell.slice(1), [0, 2]],
      'a spike': [...ell, [-5, 9], [0, 4]],
      objects: ell.map(([x, y]) => ({ x, y })),
      'a typed array': Float32Array.from(ell.flat()),
      'flat rings': [Int16Array.from(ell.flat()), []],
      'GeoJSON with heights': [[...ell, ell[0]].map((pair) => [...pair, 120])],
      'a MultiPolygon of abutting parts': [
        [
          [
            [0, 0],
            [4, 0],
            [4, 1],
            [0, 1],
          ],
        ],
        [
          [
            [0, 1],
            [1, 1],
            [1, 4],
            [0, 4],
          ],
        ],
      ],
      'a ring three times over': [...ell, ...ell, ...ell],
    }),
  )('untidy input works: %s', (_, points) => {
    const shape = polygon(points);
    expect([area(shape), bounds(shape), overlaps(shape, H.point(0.5, 1)), overlaps(shape, rect(1, 1, 3, 3))]).toEqual([
      7,
      rect(0, 0, 4, 4),
      true,
      false,
    ]);
  });

  test('the even-odd rule decides', () => {
    expect(area(polygon([square(0, 0, 9), square(1, 1, 7), square(4, 4, 1), square(20, 0, 2)]))).toBe(81 - 49 + 1 + 4);
    expect(area(polygon([0, 0, 4, 4, 4, 0, 0, 4]))).toBe(8);
  });

  test('later changes to the input do not reach the shape', () => {
    const points = structuredClone(ell);
    const shape = polygon(points);
    points[1][0] = 99;
    expect(area(structuredClone(shape))).toBe(7);
  });

  test('a trail that grows is noticed', () => {
    const trail = {
      kind: 'polyline',
      points: [
        [0, 0],
        [1, 0],
      ],
    };
    expect(bounds(trail).width).toBe(1);
    trail.points.push([5, 0]);
    expect(bounds(trail).width).toBe(5);
  });

  test('dense outlines that are turned on each other share the right area', () => {
    const disc = polygon(
      Array.from({ length: 20_000 }, (_, i) => [Math.cos(i * Math.PI * 1e-4), Math.sin(i * Math.PI * 1e-4)]),
    );
    const other = { shape: disc, x: 1, rotation: 1.5 };
    const lens = (2 * Math.PI) / 3 - Math.sqrt(3) / 2;
    expect([H.overlapArea(disc, other), area(H.intersection(disc, other))]).toEqual([
      expect.closeTo(lens, 6),
      expect.closeTo(lens, 6),
    ]);
    expect(H.contact(disc, other).depth).toBeCloseTo(1, 6);
  });
});

test('curved areas are right to 1e-4 of the smaller shape', () => {
  const ratios = [
    H.overlapArea(circle(0, 0, 3), rect(0, 0, 9, 9)) / ((9 * Math.PI) / 4),
    H.overlapArea(H.ellipse(0, 0, 5, 2, 1), H.ellipse(0, 0, 5, 2, 1)) / (10 * Math.PI),
    H.overlapArea(H.capsule(-9, 0, 0, 0, 1e4), { shape: rect(-1e-3, -1e-3, 2e-3, 2e-3), x: 6000, y: 8000 }) / 2e-6,
    area(polyline([0, 0, 10, 0, 10, 10], 1)) / (40 + 1.25 * Math.PI - 1),
    area(polyline([0, 0, 10, 0, 0, 0], 1)) / (20 + Math.PI),
    area(compound([circle(0, 0, 1), circle(1, 0, 1), circle(9, 9, 1)])) / ((7 * Math.PI) / 3 + Math.sqrt(3) / 2),
  ];
  for (const ratio of ratios) expect(Math.abs(ratio - 1)).toBeLessThan(1e-4);
});

describe('compounds', () => {
  test('a joint moves at once, at any depth', () => {
    const hand = compound([{ shape: { shape: rect(0, 0, 10, 2), pivotY: 1 }, x: 5 }, circle(0, 0, 1)]);
    const arm = compound([{ shape: hand, x: 100 }]);
    const tip = () =>
      [circle(114, 0, 0.5), circle(100, 9, 0.5), circle(0, 9, 0.5)].map((probe) => overlaps(arm, probe));
    expect(tip()).toEqual([true, false, false]);
    hand.setPose(0, { rotation: Math.PI / 2 });
    expect([tip(), bounds(arm)]).toEqual([[false, true, false], rect(99, -1, 2, 11)]);
    arm.setPose(0, { transform: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 } });
    expect(tip()).toEqual([false, false, true]);
  });

  test('edits to a mask show, even when it is resized', () => {
    const mask = new Mask(4, 4);
    const group = compound([compound([mask]), circle(-9, -9, 1)]);
    expect(overlaps(group, circle(2, 2, 1))).toBe(false);
    mask.set(2, 2, true);
    expect(overlaps(group, circle(2, 2, 1))).toBe(true);
    H.compositeCollision(solid(30, 30), solid(30, 30), { into: mask });
    expect(overlaps(group, circle(25, 25, 1))).toBe(true);
  });

  test('children are judged one by one', () => {
    const tiles = compound([rect(0, 0, 1, 1), rect(1, 0, 1, 1)]);
    expect([overlaps(tiles, H.point(1, 0.5)), contains(tiles, 1, 0.5), area(tiles)]).toEqual([false, true, 2]);
    expect([bounds(compound([])), distance(compound([compound([])]), tiles)]).toEqual([null, Infinity]);
  });

  test('two of the deepest, with wide levels, fit the stack', () => {
    const dots = Array.from({ length: 500 }, (_, i) => H.point(i + 5, 0));
    let deep = circle(0, 0, 1);
    for (let depth = 0; depth < 64; depth++) deep = compound([deep, ...dots]);
    expect(H.contact(deep, { shape: deep, y: 1.5 }).depth).toBeCloseTo(0.5, 9);
  });
});

describe('outlines', () => {
  const blob = maskOf(
    rowsOf({ width: 60, height: 60 }, (x, y) => Math.abs(Math.hypot(x - 30, y - 30) - 20) < 8 || x + y < 2),
    { pixelSize: 0.5 },
  );

  test('by default they are the mask, seed 8', () => {
    const rand = random(8);
    for (let round = 0; round < 30; round++) {
      const mask = maskOf(noise(rand, 12, 9), { pixelSize: 2 });
      const redrawn = new Mask(12, 9, { pixelSize: 2 });
      redrawn.draw(mask.outline());
      expect([picture(redrawn), area(mask.outline())]).toEqual([picture(mask), area(mask)]);
    }
    expect(new Mask(3, 3).outline()).toBeNull();
  });

  test.each([0.3, 1, 5])('a tolerance of %f holds, and keeps every ring', (tolerance) => {
    const [exact, simple] = [blob.outline(), blob.outline({ tolerance })];
    expect(Math.max(...exact.rings.flat().map((at) => distanceToEdges(partsOf(simple), ...at)))).toBeLessThanOrEqual(
      tolerance,
    );
    expect(simple.rings.length).toBe(3);
    expect(simple.rings.flat().length).toBeLessThan(exact.rings.flat().length * 0.8);
  });

  test.each([3, 7, 32])('at most %i vertices', (maxVertices) => {
    const simple = blob.outline({ maxVertices });
    expect(simple.rings.flat().length).toBe(maxVertices);
    expect(H.overlapArea(simple, blob)).toBeGreaterThan(area(blob) * (maxVertices < 32 ? 0.1 : 0.9));
  });
});

test('drawing a shape follows the operation', () => {
  const mask = solid(6, 3);
  mask.globalCompositeOperation = 'xor';
  mask.draw(compound([rect(0.5, 0.5, 2, 2), rect(2, 1, 2, 1)]));
  expect(picture(mask)).toEqual(['######', '#...##', '#..###']);
  mask.globalCompositeOperation = 'destination-in';
  mask.draw(circle(99, 99, 1));
  expect(mask.count()).toBe(0);
});
