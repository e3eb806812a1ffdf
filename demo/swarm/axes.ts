import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type Figure, MIDDLE_OF_TEXT, shortened, widthOf } from '../common/drawing.js';
import { clamp } from '../common/numbers.js';
import { color, STAGE, tintAt } from '../common/stage.js';

const TOP = 10;
/** Room for a mark at either end of the axis. */
const MARGIN = 24;
const WIDEST_GROUP_NAME = 170;
/** Ticks with more digits than this get an exponent. */
const LONGEST_TICK = 15;

export interface Axes {
  scale: ScaleLinear<number, number>;
  /** The room that marks may take. */
  frame: { left: number; top: number; bottom: number };
  /** The room between two baselines, and where each lies. */
  step: number;
  baselines: number[];
  figures: Figure[];
}

function ticksOf(scale: ScaleLinear<number, number>, count: number): { value: number; text: string }[] {
  const values = scale.ticks(count);
  const plain = values.length > 1 ? scale.tickFormat(count) : String;
  const format = values.some((value) => plain(value).length > LONGEST_TICK) ? scale.tickFormat(count, '~e') : plain;
  return values.map((value) => ({ value, text: format(value) }));
}

/** Measures the labels, at that size, and leaves room for them. */
export function axesOf(domain: number[], title: string, groups: string[], size: number): Axes {
  const scale = scaleLinear().domain(domain).nice();
  const bottom = STAGE.height - 2.4 * size - 16;
  const step = (bottom - TOP) / groups.length;
  const baselines = groups.map((_, i) => TOP + (i + 0.5) * step);
  const nameSize = Math.min(size, 0.9 * step);
  const names = groups.map((name) => shortened(name, WIDEST_GROUP_NAME, nameSize, 600));
  const left = Math.max(...names.map((name) => (name ? widthOf(name, nameSize, 600) + 12 : 0)));

  const tickWidth = Math.max(...ticksOf(scale, 10).map(({ text }) => widthOf(text, size)));
  const [start, end] = [Math.max(left + MARGIN, tickWidth / 2 + 4), STAGE.width - Math.max(MARGIN, tickWidth / 2 + 4)];
  scale.range([start, end]);
  // d3 may give up to 1.6 times the ticks that are asked for.
  const ticks = ticksOf(scale, clamp(Math.floor((end - start) / (1.6 * (tickWidth + size / 2))), 1, 10));
  const room = STAGE.width - MARGIN;
  const titleSize = size * clamp(room / (widthOf(title, size) + size), 0.75, 1);

  const label = { kind: 'text', size, anchor: 'middle', color: color('muted') } as const;
  const rule = { kind: 'line', y: TOP, toY: bottom + 4, width: 1, color: color('line') } as const;
  const figures: Figure[] = [
    ...ticks.flatMap(({ value, text }): Figure[] => [
      { ...rule, x: scale(value), toX: scale(value) },
      { ...label, text, x: scale(value), y: bottom + 5 + size },
    ]),
    {
      ...label,
      text: shortened(title, room, titleSize),
      size: titleSize,
      x: STAGE.width / 2,
      y: STAGE.height - 6 - 0.25 * size,
    },
    ...names.flatMap((text, i): Figure[] => {
      const y = baselines[i] + MIDDLE_OF_TEXT * nameSize;
      return text ? [{ ...label, text, size: nameSize, weight: 600, anchor: 'end', x: left, y, color: tintAt(i) }] : [];
    }),
  ];
  return { scale, frame: { left, top: 0, bottom }, step, baselines, figures };
}
