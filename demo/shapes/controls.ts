import { distance, point, type Vec } from 'hitmask';
import { element } from '../dom.js';
import { arrowStep, keepOnStage, onDrag, onKey, onWheel, wrapAngle } from '../stage.js';
import { CATALOGUE } from './catalogue.js';
import { a, b, type Figure, sweepSettings } from './scene.js';
import { VIEWS } from './views.js';

const GRIP = 14;
const turnSliders = new Map([
  [a, element('turn-a', HTMLInputElement)],
  [b, element('turn-b', HTMLInputElement)],
]);

export const handles = (): Vec[] => VIEWS.flatMap((view) => (view.isShown ? view.handles : []));
export let selected: Vec = b;

function turnBy(item: Vec, angle: number): void {
  const figure = item as Figure;
  const slider = turnSliders.get(figure);
  if (!slider) return;
  figure.rotation = wrapAngle(figure.rotation + angle);
  slider.valueAsNumber = (figure.rotation * 180) / Math.PI;
}

/** Returns whether the key does anything. */
function press(event: KeyboardEvent): boolean {
  const [step, key, items] = [arrowStep(event), event.key.toLowerCase(), [a, b, ...handles()]];
  if (step) Object.assign(selected, keepOnStage({ x: selected.x + step.x, y: selected.y + step.y }));
  else if (key === 'q' || key === 'e') turnBy(selected, key === 'e' ? 0.05 : -0.05);
  else if (key === 'n') selected = items[(items.indexOf(selected) + 1) % items.length];
  else return false;
  return true;
}

function itemAt({ x, y }: Vec): Vec | undefined {
  const [nearest] = [b, a]
    .map((figure) => ({ figure, gap: distance(figure, point(x, y)) }))
    .sort((p, q) => p.gap - q.gap);
  return (
    handles().find((handle) => Math.hypot(handle.x - x, handle.y - y) < GRIP) ??
    (nearest.gap < GRIP ? nearest.figure : undefined)
  );
}

function listenToSettings(): void {
  for (const [figure, slider] of turnSliders) {
    const menu = element(figure === a ? 'kind-a' : 'kind-b', HTMLSelectElement);
    for (const [name, shape] of Object.entries(CATALOGUE))
      menu.add(new Option(name, name, false, shape === figure.shape));
    menu.addEventListener('input', () => (figure.shape = CATALOGUE[menu.value]));
    slider.addEventListener('input', () => (figure.rotation = (slider.valueAsNumber * Math.PI) / 180));
    turnBy(figure, 0);
  }
  const [spin, samples] = [element('spin', HTMLInputElement), element('samples', HTMLInputElement)];
  spin.addEventListener('input', () => (sweepSettings.rotation = (spin.valueAsNumber * Math.PI) / 180));
  samples.addEventListener('input', () => (sweepSettings.samples = samples.valueAsNumber));

  for (const view of VIEWS) {
    const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: view.isShown });
    const label = Object.assign(document.createElement('label'), { className: 'method' });
    label.append(box, view.title, Object.assign(document.createElement('small'), { id: view.id }));
    element('views', HTMLElement).append(label);
    box.addEventListener('input', () => (view.isShown = box.checked));
  }
}

export function listen(canvas: HTMLCanvasElement, redraw: () => void): void {
  listenToSettings();
  document.addEventListener('input', redraw);
  onDrag(canvas, itemAt, (item) => {
    selected = item;
    redraw();
  });
  onWheel(canvas, (amount) => {
    turnBy(selected, amount);
    redraw();
  });
  onKey(canvas, press, redraw);
}
