import { drawShape } from 'hitmask';
import { startingSprites } from '../common/artwork.js';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { counted } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { paintSprite } from '../common/sprite.js';
import { color, redrawer } from '../common/stage.js';
import { codeOf } from './code.js';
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

  const selected = sprites[sprites.length - 1];
  ctx.strokeStyle = color('accent');
  drawShape(ctx, selected, { fill: false, stroke: true });
  ctx.fillStyle = color('hit');
  const hits = pairs().map((pair) => ({ pair, count: method.highlight(ctx, pair) }));
  const shared = hits.reduce((sum, { count }) => sum + count, 0);
  showTexts({ verdict: shared === 0 ? 'No collision' : `Collision: ${counted(shared, 'shared pixel')}` });
  verdict.classList.toggle('hit', shared > 0);

  const largest = hits
    .filter(({ pair }) => pair.a === selected)
    .sort((one, other) => other.count - one.count)
    .at(0);
  showCode(codeOf(method, selected, largest?.pair.b ?? sprites[0], largest?.pair, largest?.count ?? 0));
});

showMethods(element('methods', HTMLElement), pairs, (chosen) => {
  method = chosen;
  redraw();
});
listen(canvas, sprites, redraw);
startPage();
