import { beeswarm, type BeeswarmLayout, type BeeswarmOptions, type Polygon } from 'hitmask';
import { STAGE } from '../common/stage.js';
import { type Axes, axesOf } from './axes.js';
import { sized } from './marks.js';
import type { Row, Table } from './table.js';

export interface Settings extends Pick<BeeswarmOptions<Row>, 'method' | 'overflow' | 'minRadius' | 'tolerance'> {
  table: Table;
  /** How many of the rows to show. */
  count: number;
  value: string;
  /** The column to group by. Empty for a single group. */
  group: string;
  icon: Polygon | undefined;
  radius: number;
  /** The swarm's thickness, as a share of the room between two baselines. */
  band: number;
  textSize: number;
  /** Where the rows were before, if they should hold still. */
  previous: Float64Array | undefined;
}

export interface Chart extends Settings {
  axes: Axes;
  groups: string[];
  /** The group of each row that is shown. */
  groupIndices: number[];
  layout: BeeswarmLayout;
  /** The rows whose marks lie wholly within the picture. */
  drawn: number[];
  milliseconds: number;
}

/** Numbers go by size. Names keep the order of the table, as months should. */
function groupsOf(rows: Row[], nameOf: (row: Row) => string): string[] {
  const names = [...new Set(rows.map(nameOf))];
  const numbers = names.filter((name) => !Number.isNaN(Number(name))).sort((a, b) => Number(a) - Number(b));
  return [...new Set([...numbers, ...names])];
}

/** The axis and the groups come from all the rows, so that they hold still as the count changes. */
export function layOut(settings: Settings): Chart {
  const { table, value, group, icon, radius, method, overflow, minRadius, tolerance, previous } = settings;
  const valued = table.rows.filter((row) => typeof row[value] === 'number');
  const numbers = valued.map((row) => row[value] as number);
  const domain = [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
  const groupOf = (row: Row): string => (group ? String(row[group] ?? 'Unknown') : '');
  const groups = groupsOf(valued, groupOf);
  const axes = axesOf(domain, value, groups, settings.textSize);
  const rows = table.rows.slice(0, settings.count);
  const groupIndices = rows.map((row) => groups.indexOf(groupOf(row)));
  const shape = icon && sized(icon, radius);

  // The first call starts the WebAssembly, which is no part of a layout's time.
  beeswarm([0, 0], { shape });
  const start = performance.now();
  const layout = beeswarm(rows, {
    value: (row) => (typeof row[value] === 'number' ? axes.scale(row[value]) : null),
    center: (_, i) => axes.baselines[groupIndices[i]],
    band: settings.band * axes.step,
    radius,
    shape,
    method,
    overflow,
    minRadius,
    tolerance,
    previous,
  });
  const milliseconds = performance.now() - start;

  const { x, y, scale } = layout;
  const { left, top, bottom } = axes.frame;
  const overflowed = new Set(layout.overflowed);
  const reach = radius * scale;
  const isInFrame = (i: number): boolean => y[i] > top + reach && y[i] < bottom - reach / 2;
  const drawn = [...x.keys()].filter((i) => x[i] > left && x[i] < STAGE.width && (!overflowed.has(i) || isInFrame(i)));
  return { ...settings, axes, groups, groupIndices, layout, drawn, milliseconds };
}
