import { checkCoordinate, type Fields, isObject, wrongType } from '../../runtime/check.js';
import type { Context, MaskSource } from '../canvas.js';
import { call } from '../channel.js';
import { checkMaskSize, checkRegion } from '../check.js';
import * as core from '../core.generated.js';
import { handleOf, maskRefOf } from '../handle.js';
import { cacheMask, findCachedMask } from '../image/cache.js';
import { checkCrop, type SolidRule } from '../image/options.js';
import { readSource } from '../image/read.js';
import { render } from '../image/render.js';
import { inspectSource } from '../image/source.js';
import type { Mask } from '../mask/mask.js';
import { underPoseOf } from '../shape/operands.js';
import type { Placed, Pose, Region, Size } from '../types.js';

/** An image as `drawImage` would draw it: that crop, stretched to that size, under the pose. */
export interface ImageSprite extends Pose {
  image: Mask | MaskSource;
  crop?: Region | undefined;
  width?: number | undefined;
  height?: number | undefined;
}

/** Anything that can draw itself, in world coordinates, within that region. */
export interface DrawnSprite extends Region {
  draw(ctx: Context): void;
}

/**
 * A placed shape, an image under a pose, or something that draws itself. The first present of `shape`, `image`, `draw`
 * and `kind` tells which.
 * @example
 * const hero: Sprite = { image: shipImage, x: 10, y: 20, width: 32, height: 32 };
 * const sign: Sprite = { x: 0, y: 0, width: 40, height: 16, draw: (ctx) => ctx.fillText('Exit', 0, 12) };
 */
export type Sprite =
  | Exclude<Placed, Mask>
  // With a mask's own `draw` in the union, TypeScript could not infer the parameter of a sprite's.
  | Omit<Mask, 'draw'>
  | ImageSprite
  | DrawnSprite;

/** A sprite whose pixels are read on demand, so that a test reads only the part it needs. Its size is in pixels. */
export interface LazySprite extends Size {
  /** The region that the sprite is confined to, in its own pixels, if that may be less than its whole size. */
  limit?: Region;
  /** That of the masks that `read` makes, if it is not 1. */
  pixelSize?: number;
  /** Wraps a shape given in the sprite's pixel coordinates, to place it in the world. */
  place(shape: unknown): unknown;
  /** Makes a mask of a part of the sprite, and returns its handle. */
  read(part: Region): number;
}

/** A sprite as either a placed shape that is ready to be staged, or a LazySprite. */
export type Resolved = { placed: unknown; lazy?: undefined } | { placed?: undefined; lazy: LazySprite };

/**
 * Whether a sprite has an `image` or a `draw` whose pixels must be read. False for placed shapes and invalid values.
 */
export function needsResolving(sprite: unknown): sprite is Fields {
  if (!isObject(sprite) || sprite.shape !== undefined || maskRefOf(sprite)) return false;
  // A mask of another instance has a draw method too.
  return sprite.image !== undefined || (sprite.draw !== undefined && !('toBits' in sprite));
}

/** Puts a shape where the sprite draws an image of that natural size. */
function placeAsImage(caller: string, name: 'a' | 'b', sprite: Fields, natural: Size, shape: unknown): Fields {
  const { width = natural.width, height = natural.height } = sprite;
  if (width === natural.width && height === natural.height) return underPoseOf(sprite, shape);
  const drawnWidth = checkCoordinate(caller, `${name}.width`, width);
  const drawnHeight = checkCoordinate(caller, `${name}.height`, height);
  return underPoseOf(sprite, {
    shape,
    x: Math.min(drawnWidth, 0),
    y: Math.min(drawnHeight, 0),
    scaleX: Math.abs(drawnWidth) / (natural.width || 1),
    scaleY: Math.abs(drawnHeight) / (natural.height || 1),
  });
}

const within = (crop: Region | undefined, part: Region): Region =>
  crop ? { ...part, x: crop.x + part.x, y: crop.y + part.y } : part;

function resolveMask(caller: string, name: 'a' | 'b', sprite: Fields, mask: Mask, crop: Region | undefined): Resolved {
  handleOf(caller, `${name}.image`, mask);
  const { width, height } = crop ?? mask;
  const { pixelSize } = mask;
  const natural = { width: width * pixelSize, height: height * pixelSize };
  const place = (shape: unknown): Fields => placeAsImage(caller, name, sprite, natural, shape);
  if (!crop) return { placed: place(mask) };
  const read = (part: Region): number => {
    const { x, y } = within(crop, part);
    const handle = handleOf(caller, `${name}.image`, mask);
    return call(caller, () => core.cropMask(handle, x, y, part.width, part.height, 1));
  };
  return { lazy: { width, height, read, place: (shape) => place({ shape, scaleX: pixelSize, scaleY: pixelSize }) } };
}

function resolveSource(
  caller: string,
  name: 'a' | 'b',
  sprite: Fields,
  rule: SolidRule,
  crop: Region | undefined,
): Resolved {
  const source = inspectSource(caller, `${name}.image`, sprite.image);
  const { width, height } = crop ?? source;
  checkMaskSize(caller, source.name, width, height);
  const place = (shape: unknown): Fields => placeAsImage(caller, name, sprite, { width, height }, shape);
  const cached = cacheMask(caller, source, rule, crop);
  if (cached) return { placed: place(cached) };
  const read = (part: Region): number =>
    readSource(caller, source, { ...rule, crop: within(crop, part), pixelSize: 1 });
  return { lazy: { width, height, place, read } };
}

function resolveImage(caller: string, name: 'a' | 'b', sprite: Fields, rule: SolidRule): Resolved {
  const { image } = sprite;
  const crop = checkCrop(caller, name === 'a' ? 'a.crop' : 'b.crop', sprite.crop);
  const cached = findCachedMask(image, rule, crop);
  if (cached) return { placed: placeAsImage(caller, name, sprite, cached, cached) };
  return maskRefOf(image)
    ? resolveMask(caller, name, sprite, image as Mask, crop)
    : resolveSource(caller, name, sprite, rule, crop);
}

function resolveDrawn(caller: string, name: 'a' | 'b', sprite: Fields, rule: SolidRule, pixelSize: number): Resolved {
  const { draw } = sprite;
  if (typeof draw !== 'function') throw wrongType(caller, `${name}.draw`, 'a function', draw);
  // The sprite is drawn on the world's own pixel grid, as it would be on the user's canvas.
  const box = checkRegion(caller, name, sprite);
  const region = {
    x: box.x / pixelSize,
    y: box.y / pixelSize,
    width: box.width / pixelSize,
    height: box.height / pixelSize,
  };
  const [x, y] = [Math.floor(region.x), Math.floor(region.y)];
  const width = region.width && Math.ceil(region.x + region.width) - x;
  const height = region.height && Math.ceil(region.y + region.height) - y;
  checkMaskSize(caller, name, width, height);
  const paint = (ctx: Context): unknown => draw.call(sprite, ctx);
  const read = (part: Region): number =>
    render(caller, name, within({ x, y, width, height }, part), paint, { ...rule, crop: undefined, pixelSize });
  return {
    lazy: {
      width,
      height,
      limit: { ...region, x: region.x - x, y: region.y - y },
      pixelSize,
      read,
      place: (shape) => ({ shape, x: x * pixelSize, y: y * pixelSize, scaleX: pixelSize, scaleY: pixelSize }),
    },
  };
}

/** `pixelSize` is that of the grid on which a sprite draws itself. */
export function resolveSprite(
  caller: string,
  name: 'a' | 'b',
  sprite: unknown,
  rule: SolidRule,
  pixelSize = 1,
): Resolved {
  if (!needsResolving(sprite)) return { placed: sprite };
  return sprite.image === undefined
    ? resolveDrawn(caller, name, sprite, rule, pixelSize)
    : resolveImage(caller, name, sprite, rule);
}
