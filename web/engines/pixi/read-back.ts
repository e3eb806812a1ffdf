import { type Container, Matrix, type Renderer, RenderTexture } from 'pixi.js';
import { Mask, type Region } from '../../index.js';

/** The options of a call, once checked. */
export interface Settings {
  caller: string;
  threshold: number;
  renderer: Renderer | undefined;
}

/**
 * Draws an object at `resolution` pixels to the unit, and gives the mask of a region of those pixels. Drawing makes an
 * object a render group for good, so it must be a copy of the user's. It is destroyed.
 */
export function readBack(
  renderer: Renderer,
  copy: Container,
  resolution: number,
  region: Region,
  threshold: number,
): Mask {
  const { x, y, width, height } = region;
  const target = RenderTexture.create({ width, height, resolution: 1, antialias: false });
  try {
    const transform = new Matrix(resolution, 0, 0, resolution, -x, -y);
    renderer.render({ container: copy, target, transform, clear: true, clearColor: [0, 0, 0, 0] });
    return Mask.from({ width, height, data: renderer.extract.pixels(target).pixels }, { threshold });
  } finally {
    copy.destroy();
    target.destroy(true);
  }
}
