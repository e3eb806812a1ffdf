import { bounds, circle, drawShape, type Placed, type Polygon, polygon } from 'hitmask';
import { offscreenContext } from '../common/dom.js';

const CAR = [
  0, 4, 6, 4, 6, 0, 17, 0, 17, 4, 24, 4, 24, 8, 21, 8, 21, 10, 17, 10, 17, 8, 7, 8, 7, 10, 3, 10, 3, 8, 0, 8,
];

function plane(): Polygon {
  const upper = [
    [12, 0],
    [9, -1.6],
    [3, -1.6],
    [-3, -10],
    [-6, -10],
    [-3, -1.6],
    [-8, -1.4],
    [-10, -4.5],
    [-12, -4.5],
    [-11, 0],
  ];
  return polygon([...upper, ...upper.map(([x, y]) => [x, -y]).reverse()]);
}

/** Moves the middle of its box to the origin. */
function centred(outline: Polygon): Polygon {
  const { x = 0, y = 0, width = 0, height = 0 } = bounds(outline) ?? {};
  return polygon(outline.rings[0].map(([across, down]) => [across - x - width / 2, down - y - height / 2]));
}

/** Each icon is about 24 across. A dot has no shape. */
export const MARKS: Record<string, Polygon | undefined> = {
  Dots: undefined,
  Cars: centred(polygon(CAR)),
  Planes: centred(plane()),
};

/** What makes an icon about as large as a dot of that radius. */
export const scaleFor = (radius: number): number => radius / 8;

export const sized = (shape: Polygon, radius: number): Placed => ({
  shape,
  scaleX: scaleFor(radius),
  scaleY: scaleFor(radius),
});

/** Returns a function that paints the mark at a point. Stamping one picture is much quicker than filling paths. */
export function stamper(
  ctx: CanvasRenderingContext2D,
  icon: Polygon | undefined,
  radius: number,
  tint: string,
): (x: number, y: number) => void {
  const density = ctx.getTransform().a;
  if (radius * density < 0.8) {
    // A mark much smaller than a pixel would not show.
    const side = Math.max(2 * radius, 1 / density);
    return (x, y) => {
      ctx.fillRect(x - side / 2, y - side / 2, side, side);
    };
  }
  const half = Math.ceil(1.6 * radius * density) + 1;
  const stamp = offscreenContext(2 * half, 2 * half);
  stamp.setTransform(density, 0, 0, density, half, half);
  stamp.fillStyle = tint;
  drawShape(stamp, icon ? sized(icon, radius) : circle(0, 0, radius));
  const reach = half / density;
  return (x, y) => {
    ctx.drawImage(stamp.canvas, x - reach, y - reach, 2 * reach, 2 * reach);
  };
}
