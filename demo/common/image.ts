import { readableContext } from './dom.js';
import { readFile, refuseOver } from './files.js';
import { whole } from './numbers.js';

const MOST_MEGABYTES = 50;
const LONGEST_SIDE = 8192;

export const sizeOf = ({ width, height }: HTMLImageElement): string => `${whole(width)} × ${whole(height)} pixels`;

export async function openImage(file: File): Promise<HTMLImageElement> {
  refuseOver(MOST_MEGABYTES, file);
  // From a blob URL, an SVG with a foreignObject taints the canvas. From a data URL it does not.
  const image = Object.assign(new Image(), { src: await readFile(file) });
  // Not decode(), which also fails for an image that is merely large.
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  if (image.naturalWidth === 0 || image.naturalHeight === 0)
    throw new Error(`${file.name} is not an image that this browser can read.`);
  if (Math.max(image.width, image.height) > LONGEST_SIDE)
    throw new Error(`${file.name} is ${sizeOf(image)}. This page takes up to ${whole(LONGEST_SIDE)} a side.`);
  return image;
}

export function pixelsOf(image: HTMLImageElement, scale = 1): ImageData {
  const [width, height] = [image.width * scale, image.height * scale];
  const ctx = readableContext(Math.ceil(width), Math.ceil(height));
  ctx.imageSmoothingQuality = 'high';
  ctx.drawImage(image, 0, 0, width, height);
  try {
    return ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  } catch (cause) {
    throw new Error('This browser does not let a page read the pixels of that image. Save it as a PNG.', { cause });
  }
}
