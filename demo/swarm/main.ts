import { restoreControls, updateAddress } from '../common/address.js';
import { offerChart } from '../common/chart-files.js';
import { showCode } from '../common/code.js';
import { addOption, element, fillMenu, inputOf, menuOf, showTexts } from '../common/dom.js';
import { onFiles } from '../common/files.js';
import { counted, percent, whole } from '../common/numbers.js';
import { startPage } from '../common/page.js';
import { showProblem, slowJob, withProgress } from '../common/progress.js';
import { setSlider, wordSlider } from '../common/sliders.js';
import { fromPixels, onNewWidth } from '../common/stage.js';
import { type Chart, layOut, type Settings } from './chart.js';
import { codeOf } from './code.js';
import { inspector } from './inspector.js';
import { MARKS } from './marks.js';
import { correct, hideReading, type OwnTable, readOwn, showReading } from './own-table.js';
import { SAMPLES } from './samples.js';
import { figuresOf, sheetOf } from './saving.js';
import { summaryOf } from './summary.js';
import type { Table } from './table.js';
import { View } from './view.js';

/** How many rows are shown at first, as powers of ten. */
const [ROWS_OF_SAMPLE, ROWS_OF_FILE] = [3.3, 5];

const canvas = element('stage', HTMLCanvasElement);
const view = new View(canvas);
const inspect = inspector(canvas, (row) => {
  view.ring(row);
});
const tableMenu = fillMenu('table', [...SAMPLES.keys()]);
const countSlider = inputOf('count');
const ownTables = new Map<string, OwnTable>();
let table: Table | undefined;
let chart: Chart | undefined;
let holdsStill = false;
/** Counts the tables asked for, so that a slow one cannot replace a later one. */
let requests = 0;

const countAt = (exponent: number): number =>
  Math.min(Number((10 ** exponent).toPrecision(3)), table?.rows.length ?? Infinity);

function readSettings(shown: Table): Settings {
  const [method, overflow] = [
    menuOf('method').value as Settings['method'],
    menuOf('overflow').value as Settings['overflow'],
  ];
  const [radius, leastSlider, tiesSlider] = [
    inputOf('radius').valueAsNumber,
    inputOf('min-radius'),
    inputOf('tolerance'),
  ];
  leastSlider.disabled = overflow !== 'shrink';
  tiesSlider.disabled = method !== 'compact' && method !== 'swarm';
  return {
    table: shown,
    count: countAt(countSlider.valueAsNumber),
    value: menuOf('value').value,
    group: menuOf('group').value,
    icon: MARKS[menuOf('mark').value],
    radius,
    band: inputOf('band').valueAsNumber,
    method,
    overflow,
    minRadius: leastSlider.disabled ? undefined : Math.min(radius, leastSlider.valueAsNumber),
    tolerance: tiesSlider.disabled ? undefined : tiesSlider.valueAsNumber,
    textSize: Math.max(13, fromPixels(canvas, 10)),
    previous: holdsStill ? chart?.layout.y : undefined,
  };
}

function show(next: Chart | undefined): void {
  chart = next;
  view.show(chart);
  inspect(chart);
  showCode(chart ? codeOf(chart) : '');
  const hidden = chart ? chart.table.rows.length - chart.count : 0;
  showTexts({
    status: chart ? `${summaryOf(chart)}${hidden > 0 ? ` The Rows slider holds back ${whole(hidden)} more.` : ''}` : '',
    credit: chart?.table.credit ?? '',
  });
}

const update = slowJob('Laying out…', () => {
  if (table) show(layOut(readSettings(table)));
});

function offerColumns({ numeric, categorical, rows, tolerance = 0 }: Table, usualExponent: number): void {
  fillMenu('value', numeric);
  const usualGroup = categorical.find((name) => !numeric.includes(name));
  fillMenu('group', categorical, usualGroup).add(new Option('None', '', !usualGroup, !usualGroup));
  // A little over, since the count is rounded.
  countSlider.max = String(Math.max(1, Math.ceil(100 * Math.log10(1.005 * rows.length)) / 100));
  countSlider.defaultValue = String(Math.min(Number(countSlider.max), usualExponent));
  inputOf('tolerance').defaultValue = String(tolerance);
  for (const slider of [countSlider, inputOf('tolerance')]) setSlider(slider, Number(slider.defaultValue));
}

/** After a correction of how a file is read, `keepsColumns` goes on plotting the same ones. */
async function openChosen(keepsColumns = false): Promise<void> {
  const [name, request] = [tableMenu.value, ++requests];
  const own = ownTables.get(name);
  table = undefined;
  show(undefined);
  const plotted = ['value', 'group'].map((id) => ({ menu: menuOf(id), column: menuOf(id).value }));
  for (const { menu } of plotted) menu.replaceChildren();
  if (!own) hideReading();
  showTexts({ notice: '' });
  try {
    const reading = own && (await readOwn(own));
    const loaded = reading?.table ?? (await SAMPLES.get(name)?.());
    if (!loaded || request !== requests) return;
    if (reading) showReading(reading, own);
    if (reading?.notes.length) showTexts({ notice: `${counted(reading.notes.length, 'note')} on how it was read.` });
    if (loaded.numeric.length === 0) throw new Error(`${name} has no column of numbers. See how it was read, below.`);
    offerColumns((table = loaded), own ? ROWS_OF_FILE : ROWS_OF_SAMPLE);
    if (request === 1 && !element('problem', HTMLElement).textContent)
      restoreControls([menuOf('value'), menuOf('group'), countSlider, inputOf('tolerance')]);
    for (const { menu, column } of keepsColumns ? plotted : [])
      if ([...menu.options].some(({ value }) => value === column)) menu.value = column;
    holdsStill = false;
    update();
    updateAddress();
  } catch (error) {
    if (request === requests) throw error;
  }
}

function open(keepsColumns = false): void {
  withProgress(`Loading ${tableMenu.value}…`, () => openChosen(keepsColumns)).catch(showProblem);
}

fillMenu('mark', Object.keys(MARKS));
wordSlider(countSlider, (exponent) => whole(countAt(exponent)));
wordSlider(inputOf('band'), percent);
startPage();

document.addEventListener('input', ({ target }) => {
  if (target === inputOf('file')) return;
  const control = target as HTMLInputElement;
  const own = control.closest('#reading') ? ownTables.get(tableMenu.value) : undefined;
  if (own && control.value === '') return;
  if (own) correct(own, control);
  if (own ?? target === tableMenu) {
    showTexts({ problem: '' });
    open(own !== undefined);
  } else {
    holdsStill = inputOf('still').checked && target === countSlider;
    update();
  }
});
onNewWidth(canvas, update);
onFiles(canvas, async (file) => {
  const own = { file, encoding: 'utf-8', chosen: {} };
  // A file that cannot be read at all leaves the chart as it is.
  await readOwn(own);
  ownTables.set(addOption(tableMenu, file.name), own);
  await openChosen();
  return element('notice', HTMLElement).textContent;
});
offerChart('beeswarm', () => chart, figuresOf, sheetOf);
open();
