import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { beeswarm, type BeeswarmLayout, type BeeswarmOptions, type Placed } from 'hitmask';
import { counted, whole } from '../common/numbers.js';
import { STAGE } from '../common/stage.js';
import { sized } from './marks.js';
import type { Row } from './table.js';

export const FRAME = { left: 36, right: STAGE.width - 36, top: 14, bottom: STAGE.height - 64 };

export interface Settings extends Pick<BeeswarmOptions<Row>, 'method' | 'overflow'> {
  rows: Row[];
  /** How many of the rows to show. */
  count: number;
  value: string;
  /** The column to group by. Empty for a single group. */
  group: string;
  icon: Placed | undefined;
  radius: number;
  /** The swarm's thickness, as a share of the room between two baselines. */
  band: number;
}

export interface Chart extends Settings {
  scale: ScaleLinear<number, number>;
  groups: string[];
  /** The group of each row that is shown. */
  groupIndices: number[];
  /** The room between two baselines. */
  step: number;
  layout: BeeswarmLayout;
  milliseconds: number;
}

/** The axis and the groups come from all the rows, so that they hold still as the count changes. */
export function layOut(settings: Settings, previous?: Float64Array): Chart {
  const { value, group, icon, radius } = settings;
  const numbers = settings.rows.map((row) => row[value]).filter((cell) => typeof cell === 'number');
  const domain = [
    numbers.reduce((a, b) => Math.min(a, b), Infinity),
    numbers.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const scale = scaleLinear(domain, [FRAME.left, FRAME.right]).nice();
  const groupOf = (row: Row): string => (group ? String(row[group] ?? 'Unknown') : '');
  const groups = [...new Set(settings.rows.map(groupOf))];
  const step = (FRAME.bottom - FRAME.top) / groups.length;
  const rows = settings.rows.slice(0, settings.count);
  const groupIndices = rows.map((row) => groups.indexOf(groupOf(row)));

  const start = performance.now();
  const layout = beeswarm(rows, {
    value: (row) => (typeof row[value] === 'number' ? scale(row[value]) : null),
    center: (_, i) => FRAME.top + (groupIndices[i] + 0.5) * step,
    radius,
    shape: icon && sized(icon, radius),
    band: settings.band * step,
    overflow: settings.overflow,
    method: settings.method,
    previous,
  });
  return { ...settings, scale, groups, groupIndices, step, layout, milliseconds: performance.now() - start };
}

export function summaryOf({ layout, milliseconds }: Chart): string {
  const { x, missing, overflowed, scale } = layout;
  return [
    `${counted(x.length, 'row')} laid out in ${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms.`,
    missing.length > 0 ? `${whole(missing.length)} have no value.` : '',
    overflowed.length > 0 ? `${whole(overflowed.length)} did not fit the band.` : '',
    scale < 1 ? `Marks shrunk to ${Number((100 * scale).toPrecision(2))}% to fit.` : '',
  ].join(' ');
}
