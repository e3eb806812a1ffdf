import { element, showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import { color } from '../common/stage.js';
import { type Frame, type Kind, MOST_OUTLINED, type Request, type Settings } from './messages.js';
import { showFigures } from './readout.js';

/** Testing all pairs of 100,000 bodies would take over a minute a frame. */
const MOST_WITHOUT_INDEX = 5000;
const COLORS = { free: color('accent'), hit: color('hit'), cells: '#465069', bounds: color('second') };

const canvas = element('stage', HTMLCanvasElement);
const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const choice = (id: string): string => element(id, HTMLSelectElement).value;
const isChecked = (id: string): boolean => element(id, HTMLInputElement).checked;

/** Returns the request, and a description of the crowd that it asks for. */
function readControls(): [Request, string] {
  const wanted = Number((10 ** element('count', HTMLInputElement).valueAsNumber).toPrecision(2));
  const broadPhase = choice('index') as Settings['broadPhase'];
  const count = broadPhase === 'none' ? Math.min(wanted, MOST_WITHOUT_INDEX) : wanted;
  const settings = { count, broadPhase, kind: choice('kind') as Kind, bounds: choice('bounds') as Settings['bounds'] };
  const view = {
    width: Math.max(1, Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2))),
    showsCells: isChecked('show-cells'),
    showsBounds: isChecked('show-bounds'),
    colors: COLORS,
  };
  const drawn = count > MOST_OUTLINED ? ', drawn as dots' : '';
  const limit = ` With no index, ${whole(wanted)} would need ${whole((wanted * (wanted - 1)) / 2)} tests a frame.`;
  return [
    { settings, view, isPaused: isChecked('pause') },
    `${whole(count)} bodies${drawn}.${count < wanted ? limit : ''}`,
  ];
}

function ask(request: Request): Promise<Frame> {
  worker.postMessage(request);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Frame>) => {
      resolve(data);
    };
  });
}

async function run(): Promise<never> {
  const screen = canvas.getContext('bitmaprenderer');
  for (let shown = ''; ;) {
    const [request, status] = readControls();
    const [frame] = await Promise.all([ask(request), new Promise(requestAnimationFrame)]);
    screen?.transferFromImageBitmap(frame.picture);
    const key = JSON.stringify([request.settings, request.isPaused]);
    showFigures(frame, key !== shown);
    shown = key;
    showTexts({ status });
    element('show-bounds', HTMLInputElement).disabled = request.settings.count > MOST_OUTLINED;
  }
}

worker.addEventListener('error', ({ message }) => {
  showTexts({ status: `The crowd stopped: ${message}` });
});
void run();
