import { overlaps, rect, type Rect } from 'hitmask';
import { type Figure, widthOf } from '../common/drawing.js';
import { color, STAGE } from '../common/stage.js';
import type { Sample } from './samples.js';

const INSET = 5;

/** Grid lines, with their values along the bottom and the left. Labels keep out of the `boxes` of those values. */
export function axesOf(
  ticks: Sample['ticks'],
  zoomed: (axis: 'x' | 'y', at: number) => number,
  size: number,
): { figures: Figure[]; boxes: Rect[] } {
  const figures: Figure[] = [];
  const boxes: Rect[] = [];
  const rule = { kind: 'line', width: 1, color: color('line'), opacity: 0.6 } as const;
  const addValue = (text: string, x: number, y: number): void => {
    const box = rect(x, y - size, widthOf(text, size), 1.2 * size);
    const fits = x >= 0 && x + box.width <= STAGE.width && box.y >= 0 && y <= STAGE.height;
    if (!fits || boxes.some((other) => overlaps(box, other))) return;
    figures.push({ kind: 'text', text, x, y, size, color: color('muted') });
    boxes.push(box);
  };
  for (const { at, text } of ticks.x) {
    const x = zoomed('x', at);
    figures.push({ ...rule, x, y: 0, toX: x, toY: STAGE.height });
    addValue(text, x + INSET, STAGE.height - INSET);
  }
  for (const { at, text } of ticks.y) {
    const y = zoomed('y', at);
    figures.push({ ...rule, x: 0, y, toX: STAGE.width, toY: y });
    addValue(text, INSET, y - INSET);
  }
  return { figures, boxes };
}
