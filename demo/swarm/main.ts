import { element } from '../dom.js';
import { onFiles, stagePoint } from '../stage.js';
import { type Chart, layOut, type Settings, summaryOf } from './chart.js';
import { readCsv } from './csv.js';
import { MARKS } from './marks.js';
import { SAMPLES } from './samples.js';
import type { Table } from './table.js';
import { View } from './view.js';

const canvas = element('stage', HTMLCanvasElement);
const [status, credit, problem, tooltip] = ['status', 'credit', 'problem', 'tooltip'].map((id) =>
  element(id, HTMLElement),
);
const menu = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);
const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);

const view = new View(canvas);
const loaders = new Map<string, () => Promise<Omit<Table, 'name'>>>(Object.entries(SAMPLES));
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
  tooltip.hidden = true;
  status.textContent = summaryOf(chart);
  const hidden = table.rows.length - settings.count;
  credit.textContent = `${table.note} ${hidden > 0 ? `The Rows slider holds back ${hidden.toLocaleString('en')} more.` : ''}`;
}

async function open(name: string): Promise<void> {
  const loaded = await loaders.get(name)?.();
  if (!loaded || menu('table').value !== name) return;
  table = { ...loaded, name };
  fillMenu('value', table.numeric);
  fillMenu('group', table.categorical, 'None');
  input('count').max = String(Math.max(1, Math.ceil(100 * Math.log10(table.rows.length)) / 100));
  if (!Object.hasOwn(SAMPLES, name)) input('count').value = input('count').max;
  update(false);
}

function report(job: Promise<void>): void {
  problem.textContent = '';
  job.catch((error: unknown) => (problem.textContent = (error as Error).message));
}

async function addFile(file: File | undefined): Promise<void> {
  if (!file) throw new Error('That was not a file. Save the table as CSV, and drop the file.');
  const read = readCsv(file.name, new Uint8Array(await file.arrayBuffer()));
  loaders.set(file.name, () => Promise.resolve(read));
  fillMenu('table', [...loaders.keys()]);
  menu('table').value = file.name;
  await open(file.name);
}

function showTooltip(event: PointerEvent): void {
  const row = chart?.rows[view.pointAt(event.type === 'pointerleave' ? undefined : stagePoint(canvas, event))];
  tooltip.hidden = !row;
  if (!row) return;
  tooltip.textContent = Object.entries(row)
    .slice(0, 9)
    .map(([name, cell]) => `${name.replaceAll('_', ' ')}: ${cell ?? '–'}`)
    .join('\n');
  const isRight = event.clientX > innerWidth / 2;
  Object.assign(tooltip.style, {
    left: `${event.clientX + (isRight ? -14 - tooltip.offsetWidth : 14)}px`,
    top: `${event.clientY + 14}px`,
  });
}

fillMenu('table', [...loaders.keys()]);
fillMenu('mark', Object.keys(MARKS));
let pending = 0;
document.addEventListener('input', ({ target }) => {
  if (target === menu('table')) report(open(menu('table').value));
  if (target === menu('table') || target === input('file')) return;
  // A slider sends events faster than 100,000 rows can be laid out.
  cancelAnimationFrame(pending);
  pending = requestAnimationFrame(() => {
    update(input('still').checked && target === input('count'));
  });
});
for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) canvas.addEventListener(type, showTooltip);
onFiles(canvas, input('file'), (files) => {
  report(addFile(files.at(0)));
});
report(open(menu('table').value));
