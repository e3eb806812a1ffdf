import type { Sheet } from '../common/chart-files.js';
import { type Figure, pathOf } from '../common/drawing.js';
import { rounded } from '../common/numbers.js';
import { tintAt } from '../common/stage.js';
import type { Chart } from './chart.js';
import { scaleFor } from './marks.js';

export function figuresOf({ axes, layout, drawn, groups, groupIndices, icon, radius }: Chart): Figure[] {
  const size = radius * layout.scale;
  const mark = icon
    ? ({ kind: 'path', path: pathOf(icon), scale: scaleFor(size) } as const)
    : ({ kind: 'disc', radius: size } as const);
  const tints = groups.map((_, i) => tintAt(i));
  return [
    ...axes.figures,
    ...drawn.map((i) => ({ ...mark, x: layout.x[i], y: layout.y[i], color: tints[groupIndices[i]] })),
  ];
}

export function sheetOf({ table, layout, radius }: Chart): Sheet {
  const { x, y, scale } = layout;
  const rows = Array.from(x, (_, i) => [
    ...table.columns.map((name) => table.rows[i][name] ?? null),
    ...[x[i], y[i], radius * scale].map((length) => (Number.isNaN(x[i]) ? null : rounded(length))),
  ]);
  return [[...table.columns, 'mark x', 'mark y', 'mark radius'], ...rows];
}
