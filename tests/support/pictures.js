import { Mask } from '../../web/index.ts';

/** A mask from rows of '#' and '.'. */
export function maskOf(rows, options) {
  const mask = new Mask(rows[0].length, rows.length, options);
  rows.forEach((row, y) => [...row].forEach((pixel, x) => mask.set(x, y, pixel === '#')));
  return mask;
}

export function rowsOf({ width, height }, isSolid) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isSolid(x, y) ? '#' : '.')).join(''),
  );
}

export const picture = (mask) => rowsOf(mask, (x, y) => mask.get(x, y));
export const imagePicture = (image) => rowsOf(image, (x, y) => image.data[(y * image.width + x) * 4 + 3] > 0);

/** Like `ImageData`, from rows of '#' and '.'. */
export function imageOf(rows) {
  const data = Uint8ClampedArray.from([...rows.join('')].flatMap((pixel) => [0, 0, 0, pixel === '#' ? 255 : 0]));
  return { width: rows[0].length, height: rows.length, data };
}

export function solid(width, height, options) {
  const mask = new Mask(width, height, options);
  mask.invert();
  return mask;
}

export const noise = (rand, width, height, density = 0.5) => rowsOf({ width, height }, () => rand() < density);
