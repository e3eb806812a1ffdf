import type { Sheet } from '../common/chart-files.js';
import { type Figure, MIDDLE_OF_TEXT } from '../common/drawing.js';
import { rounded } from '../common/numbers.js';
import { color } from '../common/stage.js';
import { type Chart, isOnStage } from './chart.js';

export function figuresOf({ marks, axes, size, layout: { x, y, position, leaders } }: Chart): Figure[] {
  const [accent, muted, ink] = ['accent', 'muted', 'text'].map(color);
  const discs = marks
    .map(({ x, y, radius }, i) => {
      const look = position[i] ? { color: accent, opacity: 0.8 } : { color: muted, opacity: 0.65 };
      return { kind: 'disc', x, y, radius, ...look } as const;
    })
    .sort((a, b) => b.radius - a.radius);
  const lines = leaders.map(({ x1, y1, x2, y2 }): Figure => ({
    kind: 'line',
    x: x1,
    y: y1,
    toX: x2,
    toY: y2,
    width: 0.7,
    color: accent,
  }));
  const names = marks.flatMap(({ name: text }, i): Figure[] =>
    position[i]
      ? [{ kind: 'text', text, x: x[i], y: y[i] + MIDDLE_OF_TEXT * size, size, anchor: 'middle', color: ink }]
      : [],
  );
  return [...axes.figures, ...discs, ...lines, ...names];
}

export function sheetOf({ marks, layout: { x, y, position } }: Chart): Sheet {
  const rows = marks.flatMap((mark, i) => {
    const label = position[i] ? [rounded(x[i]), rounded(y[i]), position[i]] : [null, null, null];
    return isOnStage(mark) ? [[mark.name, ...[mark.x, mark.y, mark.radius].map(rounded), ...label]] : [];
  });
  return [['name', 'mark x', 'mark y', 'mark radius', 'label x', 'label y', 'position'], ...rows];
}
