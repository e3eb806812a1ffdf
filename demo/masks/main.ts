import { drawShape } from 'hitmask';
import { element } from '../dom.js';
import { startingSprites } from './artwork.js';
import { listen } from './input.js';
import { METHODS, type Pair, pairOf } from './methods.js';
import { paintSprite, STAGE } from './sprite.js';
import { showMethods } from './timing.js';

const canvas = element('stage', HTMLCanvasElement);
const verdict = element('verdict', HTMLElement);
const sprites = startingSprites();
let method = METHODS[0];

function pairs(): Pair[] {
  return sprites.flatMap((a, i) => sprites.slice(0, i).flatMap((b) => pairOf(a, b) ?? []));
}

function draw(): void {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round((canvas.width * STAGE.height) / STAGE.width);
  const ctx = canvas.getContext('2d');
  if (!ctx) return;
  ctx.scale(canvas.width / STAGE.width, canvas.height / STAGE.height);
  for (const sprite of sprites) paintSprite(ctx, sprite);

  const style = getComputedStyle(canvas);
  ctx.strokeStyle = style.getPropertyValue('--accent');
  drawShape(ctx, sprites[sprites.length - 1], { fill: false, stroke: true });
  ctx.fillStyle = style.getPropertyValue('--hit');
  const shared = pairs().reduce((sum, pair) => sum + method.highlight(ctx, pair), 0);
  verdict.textContent = shared === 0 ? 'No collision' : `Collision: ${shared} shared pixel${shared === 1 ? '' : 's'}`;
  verdict.classList.toggle('hit', shared > 0);
}

let frame = 0;
function redraw(): void {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
}

showMethods(element('methods', HTMLElement), pairs, (chosen) => {
  method = chosen;
  redraw();
});
listen(canvas, sprites, redraw);
addEventListener('resize', redraw);
