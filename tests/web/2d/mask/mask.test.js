import { describe, expect, test } from 'vitest';
import { Mask, area, bounds, overlapArea } from '../../../../web/index.ts';
import { imageOf, imagePicture, maskOf, noise, picture, rowsOf, solid } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';

describe('from RGBA data', () => {
  const alphas = (Kind, ...values) => ({
    width: values.length,
    height: 1,
    data: Kind.from(values.flatMap((a) => [0, 0, 0, a])),
  });

  test.each([Uint8ClampedArray, Uint8Array, Array])('a pixel is solid above the threshold', (Kind) => {
    const image = alphas(Kind, 0, 1, 127, 128, 255);
    expect(picture(Mask.from(image))).toEqual(['.####']);
    expect(picture(Mask.from(image, { threshold: 127.5 }))).toEqual(['...##']);
    expect(picture(Mask.from(image, { threshold: 255 }))).toEqual(['.....']);
  });

  test('float alpha runs from 0 to 1', () => {
    const image = alphas(Float32Array, 0, 0.0001, 128 / 255, 0.51, 1, 1.5, -1);
    expect(picture(Mask.from(image))).toEqual(['.#####.']);
    expect(picture(Mask.from(image, { threshold: 128 }))).toEqual(['...###.']);
  });

  test('the colour key is clear, and only that colour', () => {
    const image = { width: 3, height: 1, data: [255, 0, 200, 255, 200, 0, 255, 255, 255, 1, 200, 255] };
    expect(picture(Mask.from(image, { colorKey: [255, 0, 200] }))).toEqual(['.##']);
  });

  test.each([
    [300, 70],
    [9000, 3],
  ])('%i x %i survives tiles, crops, bits and ImageData, seed 1', (width, height) => {
    const rand = random(1);
    const rows = noise(rand, width, height);
    const mask = Mask.from(imageOf(rows));
    expect(picture(mask)).toEqual(rows);
    expect(imagePicture(mask.getImageData(0, 0, width, height))).toEqual(rows);
    expect(picture(Mask.fromBits(mask.toBits(), width, height))).toEqual(rows);
    for (const [x, y] of [
      [-37, -1],
      [45, 2],
    ]) {
      const crop = { x, y, width: width + 5, height };
      expect(picture(Mask.from(imageOf(rows), { crop }))).toEqual(rowsOf(crop, (i, j) => rows[y + j]?.[x + i] === '#'));
    }
  });

  test('a canvas of a Node library is read through its own context', () => {
    const ctx = { getImageData: () => imageOf(['#.']) };
    ctx.canvas = { width: 2, height: 1, getContext: () => ctx };
    expect([ctx, ctx.canvas].map((source) => picture(Mask.from(source)))).toEqual([['#.'], ['#.']]);
  });
});

describe('the stored format', () => {
  // These bytes are what users have stored. They must always open as this picture.
  const ROWS = ['#.......##', '.#.#...#..', '..........'];
  const BYTES = [0x01, 0x03, 0x8a, 0x00, 0x00, 0x00];

  test('rows are padded to whole bytes, lowest bit leftmost', () => {
    expect([...maskOf(ROWS).toBits()]).toEqual(BYTES);
    expect(picture(Mask.fromBits(Uint8Array.from(BYTES), 10, 3))).toEqual(ROWS);
  });

  test('a mask larger than the transfer buffer comes back whole, seed 2', () => {
    const rand = random(2);
    const bytes = Uint8Array.from({ length: 125 * 700 }, () => rand(0, 256));
    expect(Buffer.compare(Mask.fromBits(bytes, 1000, 700).toBits(), bytes)).toBe(0);
  });

  test("the bytes are the caller's", () => {
    const mask = solid(8, 1);
    mask.toBits().fill(0);
    expect(mask.toBits().buffer.byteLength).toBe(1);
    expect(mask.count()).toBe(8);
  });
});

describe('editing', () => {
  test('get and set take the pixel that holds the point, and ignore the outside', () => {
    const mask = new Mask(2, 1);
    for (const x of [1.9, -0.5, 2, 1e15]) mask.set(x, 0.5, true);
    expect(picture(mask)).toEqual(['.#']);
    expect([mask.get(1.5, 0), mask.get(1, -0.1), mask.get(2 ** 32 + 1, 0)]).toEqual([true, false, false]);
  });

  test('clearRect and putImageData ignore the operation', () => {
    const mask = solid(5, 1);
    mask.globalCompositeOperation = 'copy';
    mask.clearRect(5, 1, -1, -1);
    mask.putImageData(imageOf(['#..#']), -1.9, 0);
    expect(picture(mask)).toEqual(['..##.']);
  });

  test('drawImage is in pixels, and draw in units', () => {
    const [byImage, byShape] = [0, 1].map(() => new Mask(6, 1, { pixelSize: 0.5 }));
    byImage.drawImage(solid(1, 1), 1, 0);
    byShape.draw({ shape: solid(1, 1), x: 1 });
    expect([picture(byImage), picture(byShape)]).toEqual([['.#....'], ['..##..']]);
  });

  test('drawImage takes a part of raw pixels', () => {
    const mask = new Mask(6, 1);
    mask.drawImage(imageOf(['....', '..#.']), 1, 1, 3, 1, 0, 0, 6, 1);
    expect(picture(mask)).toEqual(['..##..']);
  });

  test('a clone is independent', () => {
    const mask = maskOf(['#.'], { pixelSize: 2 });
    const copy = mask.clone();
    mask.invert();
    expect([picture(mask), picture(copy), copy.pixelSize]).toEqual([['.#'], ['#.'], 2]);
  });
});

describe('derived masks are in units', () => {
  const mask = maskOf(['#....', '.#..#'], { pixelSize: 2 });

  test('centroid', () => {
    expect(mask.centroid()).toEqual({ x: (2 * 6.5) / 3, y: (2 * 3.5) / 3 });
    expect(new Mask(3, 3).centroid()).toBeNull();
  });

  test('islands', () => {
    const parts = mask.islands().map(({ shape, x, y }) => [picture(shape), x, y, shape.pixelSize]);
    expect(parts).toEqual([
      [['#.', '.#'], 0, 0, 2],
      [['#'], 8, 2, 2],
    ]);
  });

  test('dilate and erode', () => {
    const grown = solid(1, 1, { pixelSize: 2 }).dilate(2);
    expect([picture(grown.shape), grown.x, grown.y]).toEqual([['.#.', '###', '.#.'], -2, -2]);
    expect(picture(grown.shape.erode(2))).toEqual(['...', '.#.', '...']);
    expect(mask.dilate(0)).toMatchObject({ x: 0, y: 0 });
  });

  test('downsample covers the original', () => {
    const coarse = mask.downsample(2);
    expect([picture(coarse), coarse.pixelSize]).toEqual([['#.#'], 4]);
    expect(overlapArea(coarse, mask)).toBe(area(mask));
  });
});

test.each([
  [0, 0],
  [0, 3],
  [3, 0],
])('a %i x %i mask is empty', (width, height) => {
  const mask = solid(width, height);
  expect([mask.count(), bounds(mask), mask.islands(), mask.toBits().length, mask.dilate(1).shape.count()]).toEqual([
    0,
    null,
    [],
    0,
    0,
  ]);
  expect(
    [mask.clone(), mask.erode(1), mask.downsample(2), Mask.fromBits(new Uint8Array(), width, height)].map(area),
  ).toEqual([0, 0, 0, 0]);
});
