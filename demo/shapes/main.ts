import { overlapArea, overlaps } from 'hitmask';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { startPage } from '../common/page.js';
import { paintDot, paintShape } from '../common/paint.js';
import { fromPixels, redrawer } from '../common/stage.js';
import { sceneCode } from './code.js';
import { handles, listen, selected } from './controls.js';
import { a, b, goal } from './scene.js';
import { VIEWS } from './views.js';

const canvas = element('stage', HTMLCanvasElement);
const verdict = element('verdict', HTMLElement);

const redraw = redrawer(canvas, (ctx) => {
  paintShape(ctx, a, 'accent', selected === a ? 0.35 : 0.2);
  paintShape(ctx, b, 'second', selected === b ? 0.35 : 0.2);
  for (const view of VIEWS) showTexts({ [view.id]: view.isShown ? view.paint(ctx) : '' });
  for (const handle of handles()) paintDot(ctx, handle, handle === selected ? 'text' : 'good', fromPixels(canvas, 7));
  element('sweep-settings', HTMLFieldSetElement).disabled = !handles().includes(goal);

  const isHit = overlaps(a, b);
  showTexts({ verdict: isHit ? `Overlap, area ${overlapArea(a, b).toFixed(0)}` : 'No overlap' });
  verdict.classList.toggle('hit', isHit);
  showCode(sceneCode());
});
listen(canvas, redraw);
startPage();
