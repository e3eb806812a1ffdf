import type { Vec } from 'hitmask';
import { keepNumbers } from '../common/address.js';
import { offerChart } from '../common/chart-files.js';
import { showCode } from '../common/code.js';
import { element, fillMenu, inputOf, showTexts } from '../common/dom.js';
import { paintFigures } from '../common/drawing.js';
import { arrowStep, onDrag, onKey } from '../common/events.js';
import { clamp, rounded, whole } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { showProblem, withProgress } from '../common/progress.js';
import { fromPixels, MIDDLE, redrawer, STAGE } from '../common/stage.js';
import { type Chart, codeOf, layOut, type Settings } from './chart.js';
import { figuresOf, sheetOf } from './picture.js';
import { type Sample, SAMPLES } from './samples.js';

const KEY_STEP = 20;

const canvas = element('stage', HTMLCanvasElement);
const sampleMenu = fillMenu('sample', Object.keys(SAMPLES));
const zoomSlider = inputOf('zoom');
const focus = { ...MIDDLE };
let sample: Sample | undefined;
let chart: Chart | undefined;
/** Only zooming and panning leave labels on the side where they were. */
let keepsSides = false;

/** Moves the view by that much of the stage, but not past the edge of the chart. */
function pan({ x, y }: Vec): void {
  const zoom = zoomSlider.valueAsNumber;
  focus.x = clamp(focus.x + x / zoom, MIDDLE.x / zoom, STAGE.width - MIDDLE.x / zoom);
  focus.y = clamp(focus.y + y / zoom, MIDDLE.y / zoom, STAGE.height - MIDDLE.y / zoom);
}

function readSettings(shown: Sample): Settings {
  pan({ x: 0, y: 0 });
  return {
    sample: shown,
    zoom: zoomSlider.valueAsNumber,
    focus,
    size: rounded(fromPixels(canvas, inputOf('size').valueAsNumber)),
    reach: inputOf('reach').valueAsNumber,
    padding: inputOf('padding').valueAsNumber,
    putsLargestFirst: inputOf('priority').checked,
    previous: keepsSides ? chart?.layout.position : undefined,
  };
}

const redraw = redrawer(canvas, (ctx) => {
  chart = sample && layOut(readSettings(sample));
  canvas.classList.toggle('scrolls', zoomSlider.valueAsNumber === 1);
  showCode(chart ? codeOf(chart) : '');
  showTexts({ verdict: chart ? summaryOf(chart) : '', credit: sample?.credit ?? '' });
  if (chart) paintFigures(ctx, figuresOf(chart));
});

function summaryOf({ layout: { position, hidden }, milliseconds }: Chart): string {
  const shown = position.filter(Boolean).length;
  return `${whole(shown)} of ${whole(shown + hidden.length)} labels, in ${milliseconds.toFixed(1)} ms`;
}

function loadSample(): void {
  const name = sampleMenu.value;
  sample = chart = undefined;
  redraw();
  withProgress(`Loading ${name}…`, async () => {
    const loaded = await SAMPLES[name]();
    if (name !== sampleMenu.value) return;
    // The first layout starts and compiles the WebAssembly, which is no part of a layout's time.
    layOut(readSettings((sample = loaded)));
    redraw();
  }).catch((error: unknown) => {
    if (name === sampleMenu.value) showProblem(error);
  });
}

function panned(): void {
  keepsSides = true;
  redraw();
}

keepNumbers('focus', focus, ['x', 'y']);
startPage();
document.addEventListener('input', ({ target }) => {
  keepsSides = target === zoomSlider;
  showTexts({ problem: '' });
  if (target === sampleMenu || !sample) loadSample();
  else redraw();
});
onDrag(
  canvas,
  (at) => (zoomSlider.valueAsNumber > 1 ? { ...at, last: at } : undefined),
  (grip) => {
    pan({ x: grip.last.x - grip.x, y: grip.last.y - grip.y });
    grip.last = { x: grip.x, y: grip.y };
    panned();
  },
);
onKey(
  canvas,
  (event) => {
    const step = arrowStep(event);
    if (step) pan({ x: KEY_STEP * step.x, y: KEY_STEP * step.y });
    return step !== undefined;
  },
  panned,
);
offerChart('labels', () => chart, figuresOf, sheetOf);
loadSample();
