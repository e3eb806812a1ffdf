import { BitmapText, type Filter, Text } from 'pixi.js';
import type { Mask, Vec } from '../../index.js';
import { Memo } from '../memo.js';
import { refusal } from '../refusal.js';
import type { Drawing } from '../scene.js';
import { readBack, type Settings } from './read-back.js';

/** A text's mask, and its corner in pixels from the text's origin. */
const inks = /* @__PURE__ */ new Memo<Vec & { mask: Mask }>();

/** In the text's own coordinates. Pixi keeps a text's pixels only on the GPU. */
export function textDrawing(object: Text | BitmapText, { caller, threshold, renderer }: Settings): Drawing {
  const isBitmap = object instanceof BitmapText;
  if (!renderer) throw refusal(caller, 'text', object.text, 'lives only on the GPU. Pass { renderer }');
  const { text, style, anchor } = object;
  const resolution = isBitmap || object._autoResolution ? renderer.resolution : object.resolution;

  const inputs = [text, style, style.styleKey, anchor.x, anchor.y, resolution, threshold];
  const { mask, x, y } = inks.get(object, inputs, () => {
    const copy = isBitmap ? new BitmapText({ text, style, anchor }) : new Text({ text, style, anchor, resolution });
    // Padding, filters and a bitmap font's glyphs may all reach beyond the bounds.
    const filters = style.filters as readonly Filter[] | undefined;
    const padding = (filters ?? []).reduce((sum, filter) => sum + filter.padding, style.padding);
    const box = copy.bounds
      .clone()
      .pad(2 * padding + (isBitmap ? style.fontSize : 2))
      .scale(resolution)
      .ceil();
    const region = { x: box.x, y: box.y, width: box.width, height: box.height };
    return { ...region, mask: readBack(renderer, copy, resolution, region, threshold) };
  });
  const size = 1 / resolution;
  return { shape: mask, transform: { a: size, b: 0, c: 0, d: size, e: x * size, f: y * size } };
}
