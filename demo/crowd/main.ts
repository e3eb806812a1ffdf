import { showCode } from '../common/code.js';
import { element, inputOf, menuOf, showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { showProblem, withProgress } from '../common/progress.js';
import { wordSlider } from '../common/sliders.js';
import { color } from '../common/stage.js';
import { codeOf } from './code.js';
import { type Frame, type Kind, MOST_OUTLINED, type Request, type Settings } from './messages.js';
import { showFigures } from './readout.js';

/** Testing all pairs of 100,000 bodies would take over a minute a frame. */
const MOST_WITHOUT_INDEX = 5000;
const COLORS = { free: color('accent'), hit: color('hit'), cells: '#465069', bounds: color('second') };

const canvas = element('stage', HTMLCanvasElement);
const screen = canvas.getContext('bitmaprenderer');
const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

const countAt = (exponent: number): number => Number((10 ** exponent).toPrecision(2));

function readControls(): Request {
  const count = countAt(inputOf('count').valueAsNumber);
  const broadPhase = menuOf('index').value as Settings['broadPhase'];
  const settings = {
    count,
    tested: broadPhase === 'none' ? Math.min(count, MOST_WITHOUT_INDEX) : count,
    broadPhase,
    kind: menuOf('kind').value as Kind,
    bounds: menuOf('bounds').value as Settings['bounds'],
  };
  const view = {
    width: Math.max(1, Math.round(canvas.clientWidth * Math.min(devicePixelRatio, 2))),
    showsCells: inputOf('show-cells').checked,
    showsBounds: inputOf('show-bounds').checked && count <= MOST_OUTLINED,
    colors: COLORS,
  };
  return { settings, view, isPaused: inputOf('pause').checked };
}

function describe({ count, tested }: Settings): string {
  if (tested === count) return `${whole(count)} bodies${count > MOST_OUTLINED ? ', drawn as dots' : ''}.`;
  const need = whole((count * (count - 1)) / 2);
  return `${whole(tested)} of the bodies. With no index, all ${whole(count)} would need ${need} tests a frame.`;
}

function ask(request: Request): Promise<Frame> {
  worker.postMessage(request);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Frame>) => {
      resolve(data);
    };
    worker.onerror = ({ message }) => {
      reject(new Error(`The crowd stopped: ${message}`));
    };
  });
}

async function run(): Promise<never> {
  const last = { settings: '', view: '', isPaused: false };
  /** Whether the crowd is paused and its figures are in, so that nothing is left to compute. */
  let isSettled = false;
  for (;;) {
    const request = readControls();
    const next = { ...request, settings: JSON.stringify(request.settings), view: JSON.stringify(request.view) };
    const isFirst = next.settings !== last.settings || next.isPaused !== last.isPaused;
    const nextFrame = new Promise(requestAnimationFrame);
    isSettled &&= !isFirst;
    if (!isSettled || next.view !== last.view) {
      const frame = await (isFirst ? withProgress('Building the world…', () => ask(request)) : ask(request));
      screen?.transferFromImageBitmap(frame.picture);
      isSettled ||= showFigures(frame, isFirst) && request.isPaused;
      showTexts({ status: describe(request.settings) });
      showCode(codeOf(request));
      inputOf('show-bounds').disabled = request.settings.count > MOST_OUTLINED;
      Object.assign(last, next);
    }
    await nextFrame;
  }
}

wordSlider(inputOf('count'), (exponent) => whole(countAt(exponent)));
startPage();
run().catch(showProblem);
