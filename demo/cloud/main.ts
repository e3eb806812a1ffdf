import { offerChart } from '../common/chart-files.js';
import { showCode } from '../common/code.js';
import { addOption, element, fillMenu, inputOf, showTexts } from '../common/dom.js';
import { paintFigures } from '../common/drawing.js';
import { onFiles } from '../common/files.js';
import { counted, whole } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { slowJob } from '../common/progress.js';
import { redrawer } from '../common/stage.js';
import { type Cloud, isShown, packCloud } from './cloud.js';
import { codeOf } from './code.js';
import { figuresOf, sheetOf } from './picture.js';
import { SAMPLE_TEXT } from './sample.js';
import { silhouetteOf, SILHOUETTES } from './silhouettes.js';
import { countWords, type Word } from './words.js';

/** Packing holds the page for a moment, so it waits for a pause in the typing. */
const TYPING_MILLISECONDS = 300;

const canvas = element('stage', HTMLCanvasElement);
const textBox = Object.assign(element('words', HTMLTextAreaElement), { defaultValue: SAMPLE_TEXT });
const shapeMenu = fillMenu('silhouette', [...SILHOUETTES.keys()]);
let counts: Word[] | undefined;
let cloud: Cloud | undefined;
let typing: number | undefined;

const redraw = redrawer(canvas, (ctx) => {
  if (cloud) paintFigures(ctx, figuresOf(cloud));
});

function summaryOf({ placed, repeated, milliseconds }: Cloud): string {
  if (placed.length === 0) return 'Type or paste some text';
  const repeats = repeated.length > 0 ? ` and ${counted(repeated.length, 'repeat')}` : '';
  return `${whole(placed.filter(isShown).length)} of ${counted(placed.length, 'word')}${repeats}, in ${whole(milliseconds)} ms`;
}

const update = slowJob('Packing…', () => {
  const silhouette = SILHOUETTES.get(shapeMenu.value);
  if (!silhouette) return;
  counts ??= countWords(textBox.value);
  cloud = packCloud({
    words: counts.slice(0, inputOf('most').valueAsNumber),
    silhouette,
    padding: inputOf('padding').valueAsNumber,
    rotations: inputOf('turns').checked ? [0, 0, 0, 0, -Math.PI / 2] : [0],
    overflow: inputOf('shrinks').checked ? 'shrink' : 'omit',
    repeats: inputOf('repeats').checked,
  });
  showTexts({ verdict: summaryOf(cloud) });
  showCode(codeOf(cloud));
  redraw();
});

startPage();
document.addEventListener('input', ({ target }) => {
  if (target === textBox) {
    counts = undefined;
    clearTimeout(typing);
    typing = window.setTimeout(update, TYPING_MILLISECONDS);
  } else if (target !== inputOf('file')) update();
});
onFiles(canvas, async (file) => {
  const silhouette = await silhouetteOf(file);
  SILHOUETTES.set(addOption(shapeMenu, file.name), silhouette);
  update();
  return '';
});
offerChart('word-cloud', () => cloud, figuresOf, sheetOf);
update();
