import { imageOf } from '../../support/pictures.js';

/** A software canvas without smoothing, which is what masks mirror. */
export function context(width, height) {
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  ctx.imageSmoothingEnabled = false;
  return ctx;
}

/** A canvas from rows of '#' and '.'. */
export function canvasOf(rows) {
  const { width, height, data } = imageOf(rows);
  const ctx = context(width, height);
  ctx.putImageData(new ImageData(data, width, height), 0, 0);
  return ctx.canvas;
}

export const urlOf = async (rows) => URL.createObjectURL(await canvasOf(rows).convertToBlob());

export async function loaded(attributes) {
  const image = Object.assign(new Image(), attributes);
  await image.decode();
  return image;
}
