import { bounds, ellipse, Mask, path, type Placed, rect } from 'hitmask';
import { readableContext } from '../common/dom.js';
import { MIDDLE, STAGE } from '../common/stage.js';

const MARGIN = 10;

/** The shape, as large as the stage allows. */
function fitted(shape: Placed): Placed {
  const box = bounds(shape);
  if (!box) throw new Error('That image is all clear or white, so there is nothing to fill.');
  const scale = Math.min((STAGE.width - 2 * MARGIN) / box.width, (STAGE.height - 2 * MARGIN) / box.height);
  return {
    shape,
    ...MIDDLE,
    scaleX: scale,
    scaleY: scale,
    pivotX: box.x + box.width / 2,
    pivotY: box.y + box.height / 2,
  };
}

export const SILHOUETTES: Record<string, Placed> = {
  Cloud: fitted(path('M90 300a85 85 0 0 1-6-170a110 110 0 0 1 196-62a80 80 0 0 1 118 58a88 88 0 0 1 6 174z')),
  Heart: fitted(path('M0 80C-70-70-330 20-210 210C-160 285-60 340 0 390C60 340 160 285 210 210C330 20 70-70 0 80z')),
  Ring: fitted(path('M-380 0a380 240 0 1 0 760 0a380 240 0 1 0-760 0M-130 0a130 75 0 1 1 260 0a130 75 0 1 1-260 0')),
  Oval: fitted(ellipse(0, 0, 8, 5)),
  Frame: fitted(rect(0, 0, 78, 48)),
};

/** All of an image that is neither clear nor nearly white. It is read at the stage's size. */
export async function silhouetteOf(file: File): Promise<Placed> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error(`${file.name} is not an image that this browser can read.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(STAGE.width / image.width, STAGE.height / image.height);
  const ctx = readableContext(STAGE.width, STAGE.height);
  ctx.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  const pixels = ctx.getImageData(0, 0, STAGE.width, STAGE.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4)
    if (Math.min(data[at], data[at + 1], data[at + 2]) > 230) data[at + 3] = 0;
  return fitted(Mask.from(pixels, { threshold: 127 }));
}
