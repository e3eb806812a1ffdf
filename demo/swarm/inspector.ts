import type { Vec } from 'hitmask';
import { REACH } from '../common/arrange.js';
import { element } from '../common/dom.js';
import { arrowStep, onKey } from '../common/events.js';
import { clamp } from '../common/numbers.js';
import { fromPixels, STAGE, stagePoint } from '../common/stage.js';
import type { Chart } from './chart.js';

const NONE = -1;
const [MOST_FIELDS, LONGEST_NAME, LONGEST_CELL] = [7, 24, 24];
/** The gap between a mark and its tooltip, in CSS pixels. */
const GAP = 14;

const tooltip = element('tooltip', HTMLElement);

function nearestRow({ layout: { x, y }, drawn }: Chart, at: Vec, reach: number): number {
  let [nearest, least] = [NONE, reach];
  for (const i of drawn) {
    const gap = Math.hypot(x[i] - at.x, y[i] - at.y);
    if (gap < least) [nearest, least] = [i, gap];
  }
  return nearest;
}

/** Left and right go through a group in order of value. Up and down go to the nearest value in the next group. */
function rowAfter({ layout: { x }, groupIndices, drawn }: Chart, row: number, step: Vec): number {
  const placed = [...drawn].sort((i, j) => x[i] - x[j]);
  if (row === NONE) return placed.at(0) ?? NONE;
  const group = placed.filter((i) => groupIndices[i] === groupIndices[row] + Math.sign(step.y));
  if (step.y === 0) return group[clamp(group.indexOf(row) + step.x, 0, group.length - 1)];
  return group.sort((i, j) => Math.abs(x[i] - x[row]) - Math.abs(x[j] - x[row])).at(0) ?? row;
}

const brief = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

/** The plotted value and the group come first, however many columns there are. */
function showTooltip(canvas: HTMLCanvasElement, { table, value, group, layout }: Chart, row: number): void {
  tooltip.hidden = row === NONE;
  if (row === NONE) return;
  tooltip.textContent = [...new Set([value, group || value, ...table.columns])]
    .slice(0, MOST_FIELDS)
    .map((name) => `${brief(name, LONGEST_NAME)}: ${brief(String(table.rows[row][name] ?? '–'), LONGEST_CELL)}`)
    .join('\n');
  const [x, y] = [layout.x[row], clamp(layout.y[row], 0, STAGE.height)].map((units) => units / fromPixels(canvas, 1));
  tooltip.style.left = `${clamp(x - tooltip.offsetWidth / 2, 0, canvas.clientWidth - tooltip.offsetWidth)}px`;
  const isAbove = y + GAP + tooltip.offsetHeight > canvas.clientHeight && y > GAP + tooltip.offsetHeight;
  tooltip.style.top = `${isAbove ? y - GAP - tooltip.offsetHeight : y + GAP}px`;
}

/** Lets the pointer and the keys choose a row, and shows its fields. Returns a function that takes each new chart. */
export function inspector(canvas: HTMLCanvasElement, chosen: (row: number) => void): (chart?: Chart) => void {
  let chart: Chart | undefined;
  let row = NONE;
  const show = (): void => {
    if (chart) showTooltip(canvas, chart, row);
    else tooltip.hidden = true;
    chosen(row);
  };
  const choose = (wanted: number): void => {
    if (wanted === row) return;
    row = wanted;
    show();
  };
  const press = (event: KeyboardEvent): boolean => {
    const step = arrowStep(event);
    if (step && chart) row = rowAfter(chart, row, step);
    else if (event.key === 'Escape') row = NONE;
    else return false;
    return true;
  };

  for (const type of ['pointermove', 'pointerdown'] as const) {
    canvas.addEventListener(type, (event) => {
      if (chart) choose(nearestRow(chart, stagePoint(canvas, event), fromPixels(canvas, REACH)));
    });
  }
  // Lifting a finger fires pointerleave just when the tooltip becomes readable, so a touch keeps its row chosen.
  canvas.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType !== 'touch') choose(NONE);
  });
  canvas.addEventListener('blur', () => {
    choose(NONE);
  });
  addEventListener('resize', show);
  onKey(canvas, press, show);
  return (next) => {
    chart = next;
    choose(NONE);
  };
}
