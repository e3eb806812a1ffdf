import {
  capsule,
  circle,
  compound,
  ellipse,
  Mask,
  type Placed,
  point,
  polygon,
  polyline,
  rect,
  segment,
} from 'hitmask';
import { star } from '../common/star.js';

function hill(): Placed {
  const mask = new Mask(56, 40, { pixelSize: 4 });
  mask.draw(polygon([0, 160, 0, 130, 110, 10, 150, 10, 224, 110, 224, 160]));
  mask.globalCompositeOperation = 'destination-out';
  mask.draw(circle(125, 110, 28));
  return { shape: mask, x: -112, y: -90 };
}

export const HILL_CODE = [
  'const mask = new Mask(56, 40, { pixelSize: 4 });',
  'mask.draw(polygon([0, 160, 0, 130, 110, 10, 150, 10, 224, 110, 224, 160]));',
  "mask.globalCompositeOperation = 'destination-out';",
  'mask.draw(circle(125, 110, 28));',
  'const hill = { shape: mask, x: -112, y: -90 };',
];

const zigzag = [-80, 30, -35, -40, 15, 35, 80, -30];

/** The shapes on offer, each centred on its origin. */
export const CATALOGUE: Record<string, Placed> = {
  'Convex polygon': polygon(star(5, [62])),
  Rect: rect(-90, -22, 180, 44),
  Circle: circle(0, 0, 45),
  Ellipse: ellipse(0, 0, 80, 36),
  Capsule: capsule(-50, 0, 50, 0, 24),
  Point: point(0, 0),
  Segment: segment(-90, 0, 90, 0),
  Polyline: polyline(zigzag),
  'Thick polyline': polyline(zigzag, 9),
  'Polygon with a hole': polygon([star(12, [95, 55]), star(6, [28])]),
  'Self-crossing polygon': polygon([0, 2, 4, 1, 3].map((i) => star(5, [85])[i])),
  Compound: compound([
    circle(-50, 10, 30),
    capsule(-50, 10, 20, 10, 9),
    { shape: rect(0, -10, 70, 20), x: 20, y: 10, rotation: -0.8 },
  ]),
  'Pixel mask': hill(),
};

/** The shapes that `separatingAxis` and `intersection` accept. */
export const CONVEX_POLYGONS = [CATALOGUE['Convex polygon'], CATALOGUE.Rect];
