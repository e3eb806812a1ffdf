import { overlaps } from 'hitmask/3d';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { startPage } from '../common/page.js';
import { paintBounds } from './bounds.js';
import { CATALOGUE, isPolyhedron } from './catalogue.js';
import { LEVEL_CODE, sceneCode } from './code.js';
import { paintEvidence } from './evidence.js';
import { a, b, type Figure } from './figures.js';
import { listenToStage } from './input.js';
import { type Finish, finish, paintSolid, whereHidden } from './paint.js';
import { keepFigures, listenToPanel, settings, showPanel } from './panel.js';
import { sceneRedrawer } from './view.js';
import { showLevel } from './walk.js';

const LOOKS = new Map([a, b].map((figure) => [figure, finish(figure.tint, 0.8, 1)]));
const HIDDEN_LOOKS = new Map([a, b].map((figure) => [figure, whereHidden(finish(figure.tint, 0.45, 0.3))]));

function paintFigures(looks: Map<Figure, Finish>): void {
  for (const [figure, look] of looks) {
    const solid = paintSolid(CATALOGUE[figure.model].geometry.clone(), look, isPolyhedron(figure));
    solid.position.copy(figure.position);
    solid.quaternion.copy(figure.quaternion);
  }
}

function paint(): void {
  const { method, bounds } = settings;
  const isHit = overlaps(a, b, { method });
  const answer = isHit ? (overlaps(a, b) ? 'overlap' : 'overlap, a false hit') : 'no overlap';
  for (const [figure, { faces }] of LOOKS) faces.opacity = figure === settings.picked ? 0.9 : 0.7;
  paintFigures(LOOKS);
  showTexts({ verdict: `'${method}': ${answer}`, 'bounds-verdict': paintBounds(bounds), evidence: paintEvidence() });
  element('verdict', HTMLElement).classList.toggle('hit', isHit);
  // Between polyhedra, the pink of their intersection must show too.
  for (const { faces } of HIDDEN_LOOKS.values()) faces.opacity = [a, b].every(isPolyhedron) ? 0.3 : 0.7;
  paintFigures(HIDDEN_LOOKS);
  showPanel();
  showCode(sceneCode());
}

const canvas = element('stage', HTMLCanvasElement);
const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
if (context) {
  const redraw = sceneRedrawer(canvas, context, paint);
  listenToPanel(redraw);
  listenToStage(canvas, redraw);
  startPage();
  keepFigures();
  redraw();
  showCode(LEVEL_CODE, 'level-code');
  showLevel(element('level', HTMLCanvasElement));
} else {
  element('demo', HTMLElement).hidden = true;
  showTexts({
    problem:
      'This page draws with WebGL 2, which this browser lacks or has turned off. hitmask itself does not need it.',
  });
}
