import { area, bounds, Mask, path, type Placed, type Polygon } from 'hitmask';
import { pathOf } from '../common/drawing.js';
import { openImage, pixelsOf } from '../common/image.js';
import { call } from '../common/snippets.js';
import { MIDDLE, STAGE } from '../common/stage.js';

const MARGIN = 10;
/** A pixel is white if every channel is above this. */
const NEARLY_WHITE = 230;

export interface Silhouette {
  /** As large as the stage allows. */
  within: Placed;
  pose: { x: number; y: number; scale: number };
  area: number;
  /** Its outline before that pose, as an SVG path and as code. */
  path: string;
  code: string;
}

function fitted(shape: Polygon, code: string): Silhouette {
  const box = bounds(shape);
  if (!box) throw new Error('An empty shape cannot be filled');
  const scale = Math.min((STAGE.width - 2 * MARGIN) / box.width, (STAGE.height - 2 * MARGIN) / box.height);
  const [x, y] = [MIDDLE.x - scale * (box.x + box.width / 2), MIDDLE.y - scale * (box.y + box.height / 2)];
  const within = { shape, x, y, scaleX: scale, scaleY: scale };
  return { within, pose: { x, y, scale }, area: area(within), path: pathOf(shape), code };
}

const PATHS = {
  Cloud: 'M90 300a85 85 0 0 1-6-170a110 110 0 0 1 196-62a80 80 0 0 1 118 58a88 88 0 0 1 6 174z',
  Heart: 'M0 80C-70-70-330 20-210 210C-160 285-60 340 0 390C60 340 160 285 210 210C330 20 70-70 0 80z',
  Ring: 'M-380 0a380 240 0 1 0 760 0a380 240 0 1 0-760 0M-130 0a130 75 0 1 1 260 0a130 75 0 1 1-260 0',
  Oval: 'M-380 0a380 240 0 1 0 760 0a380 240 0 1 0-760 0',
  Frame: 'M0 0H780V480H0z',
};

export const SILHOUETTES = new Map(Object.entries(PATHS).map(([name, d]) => [name, fitted(path(d), call('path', d))]));

/** All of an image that is neither clear nor nearly white. It is read at the stage's size. */
export async function silhouetteOf(file: File): Promise<Silhouette> {
  const image = await openImage(file);
  const pixels = pixelsOf(image, Math.min(STAGE.width / image.width, STAGE.height / image.height));
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4)
    if (Math.min(data[at], data[at + 1], data[at + 2]) > NEARLY_WHITE) data[at + 3] = 0;
  const mask = Mask.from(pixels, { threshold: 127 });
  const outline = mask.outline();
  mask.dispose();
  if (!outline)
    throw new Error(`${file.name} has nothing to fill: all of it is clear, white, or too thin to hold a word.`);
  return fitted(outline, 'Mask.from(image, { threshold: 127 }).outline()');
}
