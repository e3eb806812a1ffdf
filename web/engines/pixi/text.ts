import { BitmapText, Text } from 'pixi.js';
import type { Mask, Vec } from '../../index.js';
import { Memo } from '../memo.js';
import { refusal } from '../refusal.js';
import type { Drawing } from '../scene.js';
import { readBack, type Settings } from './read-back.js';

/** A text's mask, whose corner is in pixels from the corner of its layout. */
const inks = /* @__PURE__ */ new Memo<Vec & { mask: Mask }>();

/** In the text's own coordinates. Pixi keeps a text's pixels only on the GPU. */
export function textDrawing(object: Text | BitmapText, { caller, threshold, renderer }: Settings): Drawing {
  const isBitmap = object instanceof BitmapText;
  if (!renderer) throw refusal(caller, 'text', object.text, 'lives only on the GPU. Pass { renderer }');
  const { text, style, anchor, bounds } = object;
  const resolution = isBitmap || object._autoResolution ? renderer.resolution : object.resolution;

  const { mask, x, y } = inks.get(object, [text, style, style.styleKey, resolution, threshold], () => {
    const copy = isBitmap ? new BitmapText({ text, style }) : new Text({ text, style, resolution });
    // Padding, filters and a bitmap font's glyphs may all reach beyond the layout.
    const padding = (style.filters ?? []).reduce((sum, filter) => sum + filter.padding, style.padding);
    const margin = Math.ceil((isBitmap ? style.fontSize : 2 * padding + 1) * resolution);
    const [width, height] = [bounds.width, bounds.height].map((side) => Math.ceil(side * resolution) + 2 * margin);
    const region = { x: -margin, y: -margin, width, height };
    return { ...region, mask: readBack(renderer, copy, resolution, region, threshold) };
  });

  // The anchor of a Text is a share of its texture, which is a whole number of units.
  const left = isBitmap ? bounds.minX : -anchor.x * Math.ceil(bounds.width - 1e-9);
  const top = isBitmap ? bounds.minY : -anchor.y * Math.ceil(bounds.height - 1e-9);
  const size = 1 / resolution;
  return { shape: mask, transform: { a: size, b: 0, c: 0, d: size, e: left + x * size, f: top + y * size } };
}
