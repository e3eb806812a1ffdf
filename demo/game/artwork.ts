import { between } from '../common/numbers.js';
import { fillDisc } from '../common/paint.js';
import { STAGE } from '../common/stage.js';
import { blend, fillPath, makePicture, makeSprite, type Sprite } from './picture.js';

/** A path of the land below a skyline. */
export function landBelow(heightAt: (x: number) => number): string {
  const skyline = Array.from({ length: STAGE.width / 2 + 1 }, (_, i) => `${2 * i} ${heightAt(2 * i)}`);
  return `M-20 ${STAGE.height + 20}V${heightAt(0)}L${skyline.join('L')}h20V${STAGE.height + 20}z`;
}

function paintSky(): OffscreenCanvas {
  const ctx = makePicture(STAGE.width, STAGE.height);
  ctx.fillStyle = blend(ctx.createLinearGradient(0, 0, 0, 380), '#0b1029', '#1d1f4d', '#4a2f6b', '#b8587a');
  ctx.fillRect(0, 0, STAGE.width, STAGE.height);
  for (let i = 0; i < 150; i++) {
    fillDisc(ctx, between(0, STAGE.width), between(0, 280), between(0.3, 1), `rgb(255 255 255 / ${between(0.2, 0.9)})`);
  }
  fillDisc(ctx, 400, 250, 120, blend(ctx.createLinearGradient(0, 130, 0, 330), '#ffd9a866', '#ff8fa300'));
  const ridge = (level: number, phase: number) => (x: number) =>
    level - 46 * Math.abs(Math.sin(x / 97 + phase)) + 16 * Math.abs(Math.sin(x / 31 + 2 * phase));
  fillPath(ctx, landBelow(ridge(295, 1)), '#4b3168');
  fillPath(ctx, landBelow(ridge(335, 2.4)), blend(ctx.createLinearGradient(0, 290, 0, 480), '#32244f', '#171229'));
  return ctx.canvas;
}

function meteor(radius: number): Sprite {
  const corners = Array.from({ length: 13 }, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * i) / 13, radius * (i % 3 === 0 ? between(0.55, 0.75) : between(0.85, 1))];
    return `${reach * Math.cos(angle)} ${0.8 * reach * Math.sin(angle)}`;
  });
  const outline = `M${corners.join('L')}z`;
  return makeSprite(2 * radius, (ctx) => {
    fillPath(ctx, outline, blend(ctx.createLinearGradient(-radius, -radius, radius, radius), '#b9a39c', '#54424d'));
    ctx.globalCompositeOperation = 'source-atop';
    for (let i = 0; i < 6; i++) {
      fillDisc(ctx, radius * between(-0.6, 0.6), radius * between(-0.5, 0.5), radius * between(0.08, 0.2), '#2e223355');
    }
    Object.assign(ctx, { strokeStyle: '#ff9a56', lineWidth: 3 });
    ctx.stroke(new Path2D(outline));
  });
}

export const SKY = paintSky();
export const METEORS = [14, 17, 20, 24, 28].map(meteor);

export const CRYSTAL = makeSprite(24, (ctx) => {
  fillPath(ctx, 'M0-12L8-3L0 12L-8-3z', '#35c6e8');
  fillPath(ctx, 'M0-12L3-3L0 12L-8-3z', '#8beeff');
  fillPath(ctx, 'M0-12L3-3H-8z', '#e6fdff');
});

export const ROBOT = makeSprite(28, (ctx) => {
  fillPath(ctx, 'M-12-4h5V7h-5z', '#f08a4b');
  fillPath(ctx, 'M-8 7V-3a8 9 0 0 1 16 0V7z', '#e8ebf2');
  fillPath(ctx, 'M0-8h5a3 3 0 0 1 0 6H0a3 3 0 0 1 0-6z', '#1d2b53');
  fillDisc(ctx, 4, -5, 1.6, '#8beeff');
  fillPath(ctx, 'M-5 5H5a3.5 3.5 0 0 1 0 7H-5a3.5 3.5 0 0 1 0-7z', '#39415c');
  for (const x of [-5, 0, 5]) fillDisc(ctx, x, 8.5, 1.7, '#aab4cc');
});
