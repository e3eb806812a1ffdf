import { Mask, type Pose, type Vec } from 'hitmask';
import { type Context, readableContext } from './dom.js';
import { openImage, pixelsOf, sizeOf } from './image.js';
import { paintAt } from './paint.js';
import { call } from './snippets.js';

const LONGEST_SIDE = 256;
/** A pixel is solid if it is at least half opaque. */
const THRESHOLD = 127;
const GREY = [160, 160, 160];

/** A sprite has a `shape` and a pose, so it can be passed to hitmask as a placed shape. */
export interface Sprite extends Record<keyof Pose, number> {
  /** That of its file. */
  name: string;
  shape: Mask;
  picture: OffscreenCanvas;
  /** How many of the file's pixels lie along one of the sprite's. */
  reduction: number;
}

function spriteOf(name: string, pixels: ImageData, shape: Mask, { x, y }: Vec, reduction = 1): Sprite {
  const { width, height, data } = pixels;
  // Making each pixel fully opaque or fully clear lets the three collision methods agree on what is solid.
  for (let i = 0; i < width * height; i++) {
    if (data[4 * i + 3] === 0) data.set(GREY, 4 * i);
    data[4 * i + 3] = shape.get(i % width, Math.floor(i / width)) ? 255 : 0;
  }
  const ctx = readableContext(width, height);
  ctx.putImageData(pixels, 0, 0);
  const pose = { x, y, rotation: 0, scaleX: 1, scaleY: 1, pivotX: width / 2, pivotY: height / 2 };
  return { name, shape, picture: ctx.canvas, reduction, ...pose };
}

export function makeSprite(
  name: string,
  width: number,
  height: number,
  at: Vec,
  paint: (ctx: Context) => void,
): Sprite {
  const ctx = readableContext(width, height);
  paint(ctx);
  const pixels = ctx.getImageData(0, 0, width, height);
  return spriteOf(name, pixels, Mask.from(pixels, { threshold: THRESHOLD }), at);
}

export function paintSprite(ctx: Context, sprite: Sprite): void {
  paintAt(ctx, sprite, () => {
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(sprite.picture, -sprite.pivotX, -sprite.pivotY);
  });
}

/** The code that gives the sprite's mask, in units of the file's pixels. */
export function maskCode({ name, reduction }: Sprite): string {
  const loading = `await Mask.${call('load', name, { threshold: THRESHOLD })}`;
  return reduction > 1 ? `(${loading}).downsample(${reduction})` : loading;
}

/** A large image is read in full, and then made coarser in a way that keeps its thin parts. The notice says so. */
export async function spriteFromFile(file: File, at: Vec): Promise<{ sprite: Sprite; notice: string }> {
  const image = await openImage(file);
  const reduction = Math.ceil(Math.max(image.width, image.height) / LONGEST_SIDE);
  const full = Mask.from(pixelsOf(image), { threshold: THRESHOLD, pixelSize: 1 / reduction });
  const shape = full.downsample(reduction);
  full.dispose();
  if (shape.count() === 0) throw new Error(`${file.name} has no pixel that is at least half opaque.`);
  const sprite = spriteOf(file.name, pixelsOf(image, 1 / reduction), shape, at, reduction);
  const notice = `${file.name} is ${sizeOf(image)}, and is used at 1/${reduction} of that size. Thin parts are kept, and grow thicker.`;
  return { sprite, notice: reduction > 1 ? notice : '' };
}
