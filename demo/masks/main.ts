import { drawShape } from 'hitmask';
import { startingSprites } from '../common/artwork.js';
import { element, showTexts } from '../common/dom.js';
import { counted } from '../common/numbers.js';
import { paintSprite } from '../common/sprite.js';
import { color, redrawer } from '../common/stage.js';
import { listen } from './input.js';
import { METHODS, type Pair, pairOf } from './methods.js';
import { showMethods } from './timing.js';

const canvas = element('stage', HTMLCanvasElement);
const verdict = element('verdict', HTMLElement);
const sprites = startingSprites();
let method = METHODS[0];

function pairs(): Pair[] {
  return sprites.flatMap((a, i) => sprites.slice(0, i).flatMap((b) => pairOf(a, b) ?? []));
}

const redraw = redrawer(canvas, (ctx) => {
  for (const sprite of sprites) paintSprite(ctx, sprite);

  ctx.strokeStyle = color('accent');
  drawShape(ctx, sprites[sprites.length - 1], { fill: false, stroke: true });
  ctx.fillStyle = color('hit');
  const shared = pairs().reduce((sum, pair) => sum + method.highlight(ctx, pair), 0);
  showTexts({ verdict: shared === 0 ? 'No collision' : `Collision: ${counted(shared, 'shared pixel')}` });
  verdict.classList.toggle('hit', shared > 0);
});

showMethods(element('methods', HTMLElement), pairs, (chosen) => {
  method = chosen;
  redraw();
});
listen(canvas, sprites, redraw);
