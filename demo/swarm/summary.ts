import { counted, whole } from '../common/numbers.js';
import type { Chart } from './chart.js';

function fateOfOverflow({ layout, drawn, overflow }: Chart): string {
  if (overflow === 'omit') return 'are left out';
  if (overflow === 'clamp' || overflow === 'wrap') return 'lie over others';
  const beyond = layout.x.length - layout.missing.length - drawn.length;
  return beyond > 0 ? `spill, ${whole(beyond)} of them off the picture` : 'spill';
}

/** Accounts for every row, and claims only what holds for this chart. */
export function summaryOf(chart: Chart): string {
  const { layout, drawn, milliseconds, method, overflow, tolerance } = chart;
  const { x, missing, overflowed, scale } = layout;
  const some = drawn.length < x.length ? `${whole(drawn.length)} of ` : '';
  const arePiled = overflowed.length > 0 && (overflow === 'clamp' || overflow === 'wrap');
  const parts = [
    `${some}${counted(x.length, 'row')} drawn, laid out in ${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms.`,
  ];
  if (missing.length > 0) parts.push(`No value: ${whole(missing.length)}.`);
  if (scale < 1) parts.push(`Marks shrunk to ${Number((100 * scale).toPrecision(2))}%.`);
  if (overflowed.length > 0)
    parts.push(`${whole(overflowed.length)} did not fit the band, and ${fateOfOverflow(chart)}.`);
  if (method === 'quasirandom') parts.push('Marks may overlap.');
  else if (!arePiled) parts.push('None overlap.');
  if (method === 'hex' || method === 'square') parts.push('Values move to a lattice.');
  else if (tolerance) parts.push('Tied values may move.');
  return parts.join(' ');
}
