import { makeSprite, type Sprite } from './sprite.js';
import { star } from './star.js';

/** A sprite of SVG paths, each with its colour. */
function pathSprite(
  name: string,
  width: number,
  height: number,
  x: number,
  y: number,
  layers: [string, string][],
): Sprite {
  return makeSprite(`${name}.png`, width, height, { x, y }, (ctx) => {
    for (const [color, path] of layers) {
      ctx.fillStyle = color;
      ctx.fill(new Path2D(path), 'evenodd');
    }
  });
}

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function spokes(centre: number, radii: number[], repeats: number): string {
  const corners = star(radii.length * repeats, radii).map(([x, y]) => `${centre + x} ${centre + y}`);
  return `M${corners.join('L')}z`;
}

/** The sprites that the page starts with. The last one starts selected. */
export function startingSprites(): Sprite[] {
  const gear = pathSprite('gear', 220, 220, 290, 250, [
    ['#6f7f9f', spokes(110, [108, 108, 86, 86], 12) + disc(110, 110, 56)],
    ['#8d9cbb', disc(110, 110, 72) + disc(110, 110, 56)],
  ]);
  const badge = pathSprite('star', 72, 72, 290, 250, [['#f2c14e', spokes(36, [35, 15], 5)]]);
  const moon = pathSprite('moon', 130, 150, 640, 350, [['#b79cf0', 'M110 12A72 72 0 1 0 126 126A62 62 0 0 1 110 12z']]);
  const invader = pathSprite('invader', 11, 8, 630, 120, [
    ['#6fd6a0', 'M3 0h5v1h2v1h1v4h-1v2H8V6H7v1H4V6H3v2H1V6H0V2h1V1h2z M2 2h2v2H2z M7 2h2v2H7z'],
  ]);
  const rocket = pathSprite('rocket', 90, 180, 440, 200, [
    ['#f08a4b', 'M24 100L2 150V176L30 146H60L88 176V150L66 100z'],
    ['#e8ebf2', 'M45 1C78 36 74 100 62 150H28C16 100 12 36 45 1z'],
    ['#3d8fd9', disc(45, 62, 13)],
  ]);
  Object.assign(invader, { scaleX: 8, scaleY: 8, rotation: 0.2 });
  rocket.rotation = -1.9;
  return [gear, badge, moon, invader, rocket];
}
