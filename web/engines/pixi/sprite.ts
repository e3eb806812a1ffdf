import { type Renderer, type RenderSurface, Sprite, Texture, type TextureSource } from 'pixi.js';
import { Mask, type MaskSource, type Region } from '../../index.js';
import { tagOf } from '../../runtime/check.js';
import { FrameMasks } from '../frame-masks.js';
import { refusal } from '../refusal.js';
import type { Drawing } from '../scene.js';
import { readBack, type Settings } from './read-back.js';

const watchedRenderers = /* @__PURE__ */ new WeakSet<Renderer>();

/** A render texture has no event for being drawn on. */
function watchRenderer(renderer: Renderer): void {
  if (watchedRenderers.has(renderer)) return;
  watchedRenderers.add(renderer);
  renderer.runners.postrender.add({
    postrender({ target }: { target: RenderSurface }) {
      for (const source of renderer.renderTarget.getRenderTarget(target).colorTextures) masks.noteChange(source);
    },
  });
}

/** The source's pixels, unless only the GPU has them or knows their format. */
function pixelsOf({
  resource,
  uploadMethodId,
  format,
  pixelWidth,
  pixelHeight,
}: TextureSource): MaskSource | undefined {
  if (uploadMethodId === 'image' || uploadMethodId === 'video') return resource as MaskSource;
  const isRgba =
    uploadMethodId === 'buffer' && /^(rgba|bgra)8unorm/.test(format) && tagOf(resource).startsWith('Uint8');
  return isRgba ? { width: pixelWidth, height: pixelHeight, data: resource as Uint8Array } : undefined;
}

function read(source: TextureSource, crop: Region, { caller, threshold, renderer }: Settings): Mask {
  const refuse = (problem: string): TypeError => refusal(caller, 'texture source', source.label, problem);
  // A pixel of slack, for the rounding of a scaled atlas.
  const overhang = Math.max(
    -crop.x,
    -crop.y,
    crop.x + crop.width - source.pixelWidth,
    crop.y + crop.height - source.pixelHeight,
  );
  if (overhang > 1) throw refuse('has a frame that reaches beyond it');
  if (renderer) watchRenderer(renderer);
  const pixels = pixelsOf(source);
  if (pixels) return Mask.from(pixels, { crop, threshold });
  if (!renderer) throw refuse('lives only on the GPU. Pass { renderer }');
  const whole = new Texture({ source });
  try {
    return readBack(renderer, new Sprite(whole), source.resolution, crop, threshold);
  } finally {
    whole.destroy();
  }
}

const masks = /* @__PURE__ */ new FrameMasks<Texture, TextureSource, Settings>({
  read,
  watchSource: (source, changed) => source.on('update', changed).on('resize', changed),
  watchFrame: (texture, destroyed) => texture.once('destroy', destroyed),
});

/** In the sprite's own coordinates. */
export function spriteDrawing({ texture, anchor }: Sprite, settings: Settings): Drawing | undefined {
  if (texture === Texture.EMPTY) return undefined;
  const { source, uvs, orig } = texture;
  if (texture.destroyed || source.destroyed) throw refusal(settings.caller, 'texture', texture.label, 'was destroyed');
  if (texture.rotate % 2 === 1) throw refusal(settings.caller, 'texture', texture.label, 'is turned by 45 degrees');

  // The UVs say where the quad's corners lie in the source, clockwise from its top left, however the frame is turned.
  const { pixelWidth, pixelHeight } = source;
  const x0 = Math.round(uvs.x0 * pixelWidth);
  const y0 = Math.round(uvs.y0 * pixelHeight);
  const x2 = Math.round(uvs.x2 * pixelWidth);
  const y2 = Math.round(uvs.y2 * pixelHeight);
  if (x0 === x2 || y0 === y2) return undefined;
  const region = { x: Math.min(x0, x2), y: Math.min(y0, y2), width: Math.abs(x2 - x0), height: Math.abs(y2 - y0) };
  const shape = masks.get(texture, source, region, settings);

  const trim = texture.trim as Region | undefined;
  const { width, height } = trim ?? orig;
  const isOnItsSide = Math.round(uvs.x1 * pixelWidth) === x0;
  const a = isOnItsSide ? 0 : width / (x2 - x0);
  const b = isOnItsSide ? height / (x2 - x0) : 0;
  const c = isOnItsSide ? width / (y2 - y0) : 0;
  const d = isOnItsSide ? 0 : height / (y2 - y0);
  const e = (trim?.x ?? 0) - anchor.x * orig.width - a * (x0 - region.x) - c * (y0 - region.y);
  const f = (trim?.y ?? 0) - anchor.y * orig.height - b * (x0 - region.x) - d * (y0 - region.y);
  return { shape, transform: { a, b, c, d, e, f } };
}
