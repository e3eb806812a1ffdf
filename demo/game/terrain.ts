import { circle, Mask, type Vec } from 'hitmask';
import type { Context } from '../common/dom.js';
import { between } from '../common/numbers.js';
import { fillDisc } from '../common/paint.js';
import { STAGE } from '../common/stage.js';
import { landBelow } from './artwork.js';
import { blend, fillPath, makePicture } from './picture.js';

/** Nothing can be dug below this. */
export const BEDROCK = STAGE.height - 14;

export const groundAt = (x: number): number => 345 + 42 * Math.cos((x - 50) / 55) + 7 * Math.sin(x / 23) - x / 50;

const islandTop = ({ x, y }: Vec): string => `M${x - 58} ${y}q58-20 116 0`;
const ISLAND_TOPS = [
  { x: 330, y: 170 },
  { x: 650, y: 150 },
].map(islandTop);
const LAND =
  landBelow(groundAt) + ISLAND_TOPS.map((top) => `${top}l-9 17l-17 5l-14 20l-17 9l-15-19l-21-6l-12-15z`).join('');

function paintLand(ctx: Context): void {
  fillPath(ctx, LAND, blend(ctx.createLinearGradient(0, 140, 0, STAGE.height), '#9a6a62', '#8a5a58', '#47304a'));
  ctx.globalCompositeOperation = 'source-atop';
  for (const depth of [40, 75, 120]) {
    fillPath(
      ctx,
      landBelow((x) => depth + (groundAt(x) + 345) / 2 + 6 * Math.sin(x / 40 + depth)),
      '#1c123018',
    );
  }
  for (let i = 0; i < 900; i++) {
    const tint = i % 2 ? '#ffd9b81c' : '#1c12302a';
    fillDisc(ctx, between(0, STAGE.width), between(140, STAGE.height), between(0.8, 3.2), tint);
  }
  for (const [lineWidth, strokeStyle] of [
    [15, '#2f8f7d'],
    [7, '#6ee7a8'],
  ]) {
    Object.assign(ctx, { lineWidth, strokeStyle });
    ctx.stroke(new Path2D(landBelow(groundAt) + ISLAND_TOPS.join('')));
  }
}

/** The ground's mask and its picture, which are dug together. */
export class Terrain {
  readonly mask = Mask.render(
    STAGE.width,
    STAGE.height,
    (ctx) => {
      fillPath(ctx, LAND, 'black');
    },
    { threshold: 127 },
  );
  readonly picture = makePicture(STAGE.width, STAGE.height);
  pixelsDug = 0;
  readonly #pixelsAtFirst = this.mask.count();

  constructor() {
    paintLand(this.picture);
    this.mask.globalCompositeOperation = 'destination-out';
  }

  dig({ x, y }: Vec, radius: number): void {
    this.mask.draw(circle(x, y, radius));
    this.pixelsDug = this.#pixelsAtFirst - this.mask.count();
    this.picture.globalCompositeOperation = 'source-atop';
    fillDisc(this.picture, x, y, radius + 2.5, '#c98d6b');
    this.picture.globalCompositeOperation = 'destination-out';
    fillDisc(this.picture, x, y, radius, 'black');
  }
}
