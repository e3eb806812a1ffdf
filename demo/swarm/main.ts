import { element, showTexts } from '../common/dom.js';
import { onFiles } from '../common/events.js';
import { whole } from '../common/numbers.js';
import { oncePerFrame } from '../common/stage.js';
import { type Chart, layOut, type Settings, summaryOf } from './chart.js';
import { readCsv } from './csv.js';
import { inspector } from './inspector.js';
import { MARKS } from './marks.js';
import { SAMPLES } from './samples.js';
import type { Table } from './table.js';
import { View } from './view.js';

const canvas = element('stage', HTMLCanvasElement);
const menu = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);
const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);

const view = new View(canvas);
const inspect = inspector(canvas, (row) => {
  view.ring(row);
});
const loaders = new Map<string, () => Promise<Table>>(Object.entries(SAMPLES));
let table: Table | undefined;
let chart: Chart | undefined;

function fillMenu(id: string, names: string[], none?: string): void {
  menu(id).replaceChildren(...names.map((name) => new Option(name, name)), ...(none ? [new Option(none, '')] : []));
}

function update(keepsStill: boolean): void {
  if (!table) return;
  const settings: Settings = {
    rows: table.rows,
    count: Math.round(10 ** input('count').valueAsNumber),
    value: menu('value').value,
    group: menu('group').value,
    icon: MARKS[menu('mark').value],
    radius: input('radius').valueAsNumber,
    band: input('band').valueAsNumber,
    overflow: menu('overflow').value as Settings['overflow'],
    method: menu('method').value as Settings['method'],
  };
  chart = layOut(settings, keepsStill ? chart?.layout.y : undefined);
  view.show(chart);
  inspect(chart);
  const hidden = table.rows.length - settings.count;
  showTexts({
    status: summaryOf(chart),
    credit: `${table.note} ${hidden > 0 ? `The Rows slider holds back ${whole(hidden)} more.` : ''}`,
  });
}

async function open(name: string): Promise<void> {
  const loaded = await loaders.get(name)?.();
  if (!loaded || menu('table').value !== name) return;
  table = loaded;
  fillMenu('value', table.numeric);
  fillMenu('group', table.categorical, 'None');
  input('count').max = String(Math.max(1, Math.ceil(100 * Math.log10(table.rows.length)) / 100));
  if (!Object.hasOwn(SAMPLES, name)) input('count').value = input('count').max;
  update(false);
}

function openChosen(): void {
  showTexts({ problem: '' });
  open(menu('table').value).catch((error: unknown) => {
    showTexts({ problem: (error as Error).message });
  });
}

async function addFile(file: File): Promise<void> {
  const read = readCsv(file.name, new Uint8Array(await file.arrayBuffer()));
  loaders.set(file.name, () => Promise.resolve(read));
  fillMenu('table', [...loaders.keys()]);
  menu('table').value = file.name;
  await open(file.name);
}

fillMenu('table', [...loaders.keys()]);
fillMenu('mark', Object.keys(MARKS));
// A slider sends events faster than 100,000 rows can be laid out.
const updateSoon = oncePerFrame(update);
document.addEventListener('input', ({ target }) => {
  if (target === menu('table')) openChosen();
  else if (target !== input('file')) updateSoon(input('still').checked && target === input('count'));
});
onFiles(canvas, addFile);
openChosen();
