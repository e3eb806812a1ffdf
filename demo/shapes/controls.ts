import { circle, type Placed, type Vec } from 'hitmask';
import { keepNumbers } from '../common/address.js';
import { arrange, REACH } from '../common/arrange.js';
import { addChoice, element } from '../common/dom.js';
import { toDegrees, toRadians } from '../common/numbers.js';
import { setSlider } from '../common/sliders.js';
import { fromPixels } from '../common/stage.js';
import { CATALOGUE } from './catalogue.js';
import { a, b, type Figure, goal, rayAim, rayStart, sweepSettings } from './scene.js';
import { VIEWS } from './views.js';

const turnSliders = new Map([
  [a, element('turn-a', HTMLInputElement)],
  [b, element('turn-b', HTMLInputElement)],
]);

export const handles = (): Vec[] => VIEWS.flatMap((view) => (view.isShown ? view.handles : []));
export let selected: Figure | Vec = b;

function listenToSettings(): void {
  for (const [figure, slider] of turnSliders) {
    const menu = element(figure === a ? 'kind-a' : 'kind-b', HTMLSelectElement);
    for (const [name, shape] of Object.entries(CATALOGUE))
      menu.add(new Option(name, name, shape === figure.shape, shape === figure.shape));
    menu.addEventListener('input', () => (figure.shape = CATALOGUE[menu.value]));
    slider.addEventListener('input', () => (figure.rotation = toRadians(slider.valueAsNumber)));
  }
  const [spin, samples] = [element('spin', HTMLInputElement), element('samples', HTMLInputElement)];
  spin.addEventListener('input', () => (sweepSettings.rotation = toRadians(spin.valueAsNumber)));
  samples.addEventListener('input', () => (sweepSettings.samples = samples.valueAsNumber));

  for (const view of VIEWS) {
    const { input, note } = addChoice(element('views', HTMLElement), 'checkbox', view.id, view.title);
    note.id = view.id;
    input.defaultChecked = view.isShown;
    input.addEventListener('input', () => (view.isShown = input.checked));
  }
}

export function listen(canvas: HTMLCanvasElement, redraw: () => void): void {
  const changed = (): void => {
    for (const [figure, slider] of turnSliders) setSlider(slider, toDegrees(figure.rotation));
    redraw();
  };
  // A handle is as large as a fingertip, so that it can be grabbed even where it lies over a shape.
  const shapeOf = (item: Figure | Vec): Placed =>
    'shape' in item ? item : circle(item.x, item.y, fromPixels(canvas, REACH));
  for (const [key, figure] of Object.entries({ a, b })) keepNumbers(key, figure, ['x', 'y', 'rotation']);
  for (const [key, handle] of Object.entries({ rayStart, rayAim, goal })) keepNumbers(key, handle, ['x', 'y']);
  listenToSettings();
  document.addEventListener('input', redraw);
  arrange(canvas, {
    items: () => [a, b, ...handles()],
    shapeOf,
    selected: () => selected,
    select: (item) => (selected = item),
    changed,
  });
  changed();
}
