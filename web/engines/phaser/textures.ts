import { Mask, type MaskSource, type Region } from '../../index.js';
import type { Fields } from '../../runtime/check.js';
import { FrameMasks } from '../frame-masks.js';
import { refusal } from '../refusal.js';
import type { Frame, Renderer, Settings, TextureSource } from './types.js';

// Reads Phaser's textures, and notices when they change.

/** The methods that change the pixels of a DynamicTexture or a CanvasTexture, in either version. */
const TEXTURE_EDITS = ['render', 'endDraw', 'stamp', 'draw', 'fill', 'clear', 'setSize', 'update'];

export const isPhaser3Gl = (renderer: Renderer | null | undefined): boolean =>
  Boolean(renderer?.gl) && !renderer?.renderNodes;

/** Phaser has no events for changes to pixels, so the methods that make them are wrapped, on that one object. */
export function afterCalls(object: object, names: string[], listener: () => void): void {
  for (const name of names) {
    const method = (object as Fields)[name];
    if (typeof method !== 'function') continue;
    const value = function (this: unknown, ...given: unknown[]): unknown {
      const result: unknown = method.apply(this, given);
      listener();
      return result;
    };
    Object.defineProperty(object, name, { value, writable: true, configurable: true });
  }
}

function readFromGpu(gl: WebGLRenderingContext, source: TextureSource, region: Region, threshold: number): Mask {
  const { x, y, width, height } = region;
  const [bound, framebuffer] = [gl.getParameter(gl.FRAMEBUFFER_BINDING) as WebGLFramebuffer, gl.createFramebuffer()];
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.TEXTURE_2D,
    source.glTexture?.webGLTexture ?? null,
    0,
  );
  const isBottomUp = !isPhaser3Gl(source.renderer);
  const rows = new Uint8Array(4 * width * height);
  gl.readPixels(x, isBottomUp ? source.height - y - height : y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
  // Phaser remembers what it has bound.
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  gl.deleteFramebuffer(framebuffer);

  const data = isBottomUp ? new Uint8Array(rows.length) : rows;
  for (let row = 0; isBottomUp && row < height; row++)
    data.set(rows.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
  return Mask.from({ width, height, data }, { threshold });
}

function read(source: TextureSource, crop: Region, { threshold }: Settings): Mask {
  const { renderer, texture, image, width, height } = source;
  const refuse = (problem: string): TypeError => refusal('shapeOf', 'texture', texture.key, problem);
  if (renderer?.gl && texture.type === 'DynamicTexture') return readFromGpu(renderer.gl, source, crop, threshold);
  if (source.compressionAlgorithm) throw refuse('is compressed for the GPU, and cannot be read');
  if (source.isGLTexture) throw refuse("is a shader's or WebGL's own, and cannot be read. Draw it on a DynamicTexture");
  if (renderer?.gl && source.flipY === isPhaser3Gl(renderer)) throw refuse('is flipped by setFlipY. Flip the sprite');
  const pixels = image instanceof Uint8Array ? { width, height, data: image } : (image as MaskSource);
  return Mask.from(pixels, { crop, threshold });
}

/** By frame, or for a cropped object or a text, by its crop. Those two go with the object. */
export const masks = /* @__PURE__ */ new FrameMasks<object, TextureSource, Settings>({
  read,
  watchSource(source, changed) {
    afterCalls(source, ['update'], changed);
    afterCalls(source.texture, TEXTURE_EDITS, changed);
  },
  watchFrame(frame, destroyed) {
    afterCalls(frame, ['destroy'], destroyed);
  },
});

export function sourceOf({ source }: Frame): TextureSource {
  if (!source) throw new TypeError('shapeOf: the texture was destroyed');
  return source;
}
