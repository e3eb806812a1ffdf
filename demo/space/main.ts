import { overlaps } from 'hitmask/3d';
import { element, showTexts } from '../common/dom.js';
import { paintBounds } from './bounds.js';
import { CATALOGUE, isPolyhedron } from './catalogue.js';
import { paintEvidence } from './evidence.js';
import { a, b } from './figures.js';
import { listenToStage } from './input.js';
import { finish, paintSolid } from './paint.js';
import { listenToPanel, settings, showPanel } from './panel.js';
import { sceneRedrawer } from './view.js';
import { showLevel } from './walk.js';

const LOOKS = new Map([a, b].map((figure) => [figure, finish(figure.tint, 0.8, 1)]));

function paintFigures(): void {
  for (const [figure, look] of LOOKS) {
    look.faces.opacity = figure === settings.picked ? 0.9 : 0.7;
    const solid = paintSolid(CATALOGUE[figure.model].geometry.clone(), look, isPolyhedron(figure));
    solid.position.copy(figure.position);
    solid.quaternion.copy(figure.quaternion);
  }
}

function paint(): void {
  const { method, bounds } = settings;
  const isHit = overlaps(a, b, { method });
  const answer = isHit ? (overlaps(a, b) ? 'overlap' : 'overlap, a false hit') : 'no overlap';
  paintFigures();
  showTexts({ verdict: `'${method}': ${answer}`, 'bounds-verdict': paintBounds(bounds), evidence: paintEvidence() });
  element('verdict', HTMLElement).classList.toggle('hit', isHit);
  showPanel();
}

const canvas = element('stage', HTMLCanvasElement);
const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
if (context) {
  const redraw = sceneRedrawer(canvas, context, paint);
  listenToPanel(redraw);
  listenToStage(canvas, redraw);
  redraw();
  showLevel(element('level', HTMLCanvasElement));
} else {
  element('demo', HTMLElement).hidden = true;
  showTexts({
    problem:
      'This page draws with WebGL 2, which this browser lacks or has turned off. hitmask itself does not need it.',
  });
}
