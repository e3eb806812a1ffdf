import type { Drawing } from '../scene.js';
import { afterCalls, isPhaser3Gl, masks, sourceOf } from './textures.js';
import type { Crop, Frame, Image, Settings, TextureSource } from './types.js';

// Where Phaser draws an image, a sprite or a text. Its three renderers differ on rotated frames, on flipped crops and on
// dense text, and this follows the one in use.

const watchedTexts = /* @__PURE__ */ new WeakSet<Image>();

/** A text uploads its canvas itself, without telling its source. */
function watchText(text: Image, source: TextureSource): void {
  if (watchedTexts.has(text)) return;
  watchedTexts.add(text);
  afterCalls(text, ['updateText'], () => {
    masks.noteChange(source);
  });
}

/** Phaser brings a crop up to date with the flips only as it draws. */
function cropOf({ _crop: crop, flipX, flipY }: Image, frame: Frame): Crop {
  return crop.flipX === flipX && crop.flipY === flipY ? crop : frame.updateCropUVs({ ...crop }, flipX, flipY);
}

/** In the object's own coordinates. */
export function imageDrawing(object: Image, settings: Settings): Drawing | undefined {
  const { frame, flipX, flipY, displayOriginX, displayOriginY } = object;
  if (!frame) return undefined;
  const source = sourceOf(frame);
  const isText = object.updateText !== undefined;
  if (isText) watchText(object, source);
  if (source.isVideo) masks.noteChange(source);
  const isGl = Boolean(source.renderer?.gl);
  const isGl3 = isPhaser3Gl(source.renderer);
  const crop = object.isCropped ? cropOf(object, frame) : undefined;

  // WebGL does not turn a rotated frame upright: it mirrors and stretches it.
  const isMirrored = isGl && frame.rotated && !crop;
  const partX = crop ? crop.cx : frame.cutX;
  const partY = crop ? crop.cy : frame.cutY;
  const partWidth = crop ? crop.cw : isMirrored ? frame.cutHeight : frame.cutWidth;
  const partHeight = crop ? crop.ch : isMirrored ? frame.cutWidth : frame.cutHeight;
  if (!(partWidth > 0 && partHeight > 0)) return undefined;
  const x = Math.round(partX);
  const y = Math.round(partY);
  const region = { x, y, width: Math.round(partX + partWidth) - x, height: Math.round(partY + partHeight) - y };
  const shape = masks.get(crop || isText ? object._crop : frame, source, region, settings);

  // The quad, before its flips.
  const resolution = !isGl3 ? source.resolution : isText && !crop ? object.style.resolution : 1;
  const width = (crop ? (isGl ? crop.width : crop.cw) : frame.cutWidth) / resolution;
  const height = (crop ? (isGl ? crop.height : crop.ch) : frame.cutHeight) / resolution;
  let left = (crop ?? frame).x - displayOriginX;
  let top = (crop ?? frame).y - displayOriginY;

  // A flip mirrors the untrimmed frame in place, or about the atlas's pivot.
  const flipsInPlace = isGl3 && isText;
  if (flipX) {
    if (flipsInPlace) left = -left - width;
    else if (crop && !isGl) left = -left - crop.cw;
    if (!flipsInPlace && !frame.customPivot) left += 2 * displayOriginX - frame.realWidth;
  }
  if (flipY) {
    if (flipsInPlace) top = -top - height;
    else if (crop && !isGl) top = -top - crop.ch;
    if (!flipsInPlace && !frame.customPivot) top += 2 * displayOriginY - frame.realHeight;
  }

  const signX = flipX ? -1 : 1;
  const signY = flipY ? -1 : 1;
  const scaleX = (isMirrored ? -width : width) / partWidth;
  const scaleY = height / partHeight;
  const e = (isMirrored ? left + width : left) + (x - partX) * scaleX;
  const f = top + (y - partY) * scaleY;
  return { shape, transform: { a: signX * scaleX, b: 0, c: 0, d: signY * scaleY, e: signX * e, f: signY * f } };
}
