import { Mask, type Pose } from 'hitmask';
import { type Context, readableContext } from './dom.js';
import { paintAt } from './paint.js';

const LONGEST_SIDE = 256;

/** A sprite has a `shape` and a pose, so it can be passed to hitmask as a placed shape. */
export interface Sprite extends Record<keyof Pose, number> {
  shape: Mask;
  picture: OffscreenCanvas;
}

export function makeSprite(width: number, height: number, x: number, y: number, paint: (ctx: Context) => void): Sprite {
  const ctx = readableContext(width, height);
  paint(ctx);
  // Making each pixel fully opaque or fully clear lets the three collision methods agree on what is solid.
  const image = ctx.getImageData(0, 0, width, height);
  for (let i = 3; i < image.data.length; i += 4) image.data[i] = image.data[i] < 128 ? 0 : 255;
  ctx.putImageData(image, 0, 0);
  const pose = { x, y, rotation: 0, scaleX: 1, scaleY: 1, pivotX: width / 2, pivotY: height / 2 };
  return { shape: Mask.from(image), picture: ctx.canvas, ...pose };
}

export function paintSprite(ctx: Context, sprite: Sprite): void {
  paintAt(ctx, sprite, () => {
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(sprite.picture, -sprite.pivotX, -sprite.pivotY);
  });
}

export async function spriteFromFile(file: File, x: number, y: number): Promise<Sprite> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch (cause) {
    throw new Error(`${file.name} is not an image that this browser can read.`, { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * shrink)));
  const sprite = makeSprite(width, height, x, y, (ctx) => {
    ctx.drawImage(image, 0, 0, width, height);
  });
  if (sprite.shape.count() === 0) throw new Error(`${file.name} has no pixel that is at least half opaque.`);
  return sprite;
}
