import { bounds, circle, drawShape, Mask, type Placed, polygon } from 'hitmask';
import { offscreenContext } from '../common/dom.js';

function car(): Mask {
  const mask = new Mask(24, 10);
  for (const [x, y, width, height] of [
    [0, 4, 24, 4],
    [6, 0, 11, 4],
    [3, 8, 4, 2],
    [17, 8, 4, 2],
  ])
    mask.fillRect(x, y, width, height);
  return mask;
}

function plane(): Placed {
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

/** Each icon is about 24 across. A dot has no shape. */
export const MARKS: Record<string, Placed | undefined> = { Dots: undefined, Cars: car(), Planes: plane() };

/** The icon, centred, and about as large as a dot of that radius. */
export function sized(icon: Placed, radius: number): Placed {
  const { x = 0, y = 0, width = 0, height = 0 } = bounds(icon) ?? {};
  return { shape: icon, pivotX: x + width / 2, pivotY: y + height / 2, scaleX: radius / 8, scaleY: radius / 8 };
}

/** Returns a function that paints the mark at a point. Stamping one picture is much quicker than filling paths. */
export function stamper(
  ctx: CanvasRenderingContext2D,
  icon: Placed | undefined,
  radius: number,
  tint: string,
): (x: number, y: number) => void {
  const density = ctx.getTransform().a;
  if (radius * density < 0.8) {
    return (x, y) => {
      ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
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
