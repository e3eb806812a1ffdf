import { type LabelLayout, placeLabels, rect } from 'hitmask';
import { element, showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import { fillDisc } from '../common/paint.js';
import { color, fromPixels, MIDDLE, redrawer, STAGE } from '../common/stage.js';
import { type Mark, SAMPLES } from './samples.js';

const canvas = element('stage', HTMLCanvasElement);
const sampleList = element('sample', HTMLSelectElement);
const slider = (id: string): number => element(id, HTMLInputElement).valueAsNumber;

let marks: Mark[] = [];
let previous: LabelLayout['position'] | undefined;

const isOnStage = ({ x, y }: Mark): boolean => x >= 0 && x <= STAGE.width && y >= 0 && y <= STAGE.height;

const redraw = redrawer(canvas, (ctx) => {
  const [zoom, size] = [slider('zoom'), fromPixels(canvas, slider('size'))];
  const zoomed = marks.map((mark) => ({
    ...mark,
    x: MIDDLE.x + (mark.x - MIDDLE.x) * zoom,
    y: MIDDLE.y + (mark.y - MIDDLE.y) * zoom,
  }));
  Object.assign(ctx, { font: `${size}px system-ui, sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  const width = zoomed.map((mark) => (isOnStage(mark) ? ctx.measureText(mark.name).width : null));

  const start = performance.now();
  const { x, y, position, leaders, hidden } = placeLabels(zoomed, {
    x: 'x',
    y: 'y',
    radius: 'radius',
    width,
    height: size,
    gap: 1.5,
    reach: slider('reach'),
    padding: slider('padding'),
    priority: element('priority', HTMLInputElement).checked ? 'radius' : 0,
    within: rect(2, 2, STAGE.width - 4, STAGE.height - 4),
    previous,
  });
  const milliseconds = performance.now() - start;
  previous = position;

  const [labelled, unlabelled] = [color('accent'), color('muted')];
  zoomed.forEach((mark, i) => {
    ctx.globalAlpha = position[i] ? 0.85 : 0.35;
    fillDisc(ctx, mark.x, mark.y, mark.radius, position[i] ? labelled : unlabelled);
  });
  Object.assign(ctx, { globalAlpha: 1, strokeStyle: labelled, lineWidth: 0.6, fillStyle: color('text') });
  ctx.stroke(new Path2D(leaders.map(({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`).join('')));
  zoomed.forEach(({ name }, i) => {
    if (position[i]) ctx.fillText(name, x[i], y[i]);
  });
  const shown = position.filter(Boolean).length;
  showTexts({ verdict: `${whole(shown)} of ${whole(shown + hidden.length)} labels, in ${milliseconds.toFixed(1)} ms` });
});

async function loadSample(): Promise<void> {
  const name = sampleList.value;
  const sample = await SAMPLES[name]().catch((error: unknown) => ({
    marks: [],
    credit: '',
    problem: (error as Error).message,
  }));
  if (name !== sampleList.value) return;
  [marks, previous] = [sample.marks, undefined];
  showTexts({ problem: 'problem' in sample ? sample.problem : '', credit: sample.credit });
  redraw();
}

sampleList.append(...Object.keys(SAMPLES).map((name) => new Option(name)));
document.addEventListener('input', ({ target }) => {
  // Only a zoom should leave labels where they were.
  if (target !== element('zoom', HTMLInputElement)) previous = undefined;
  if (target === sampleList) void loadSample();
  else redraw();
});
void loadSample();
