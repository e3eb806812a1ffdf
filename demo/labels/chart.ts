import { type LabelLayout, placeLabels, rect, type Vec } from 'hitmask';
import { widthOf } from '../common/drawing.js';
import { fields, program, shapeCode, tallObject } from '../common/snippets.js';
import { MIDDLE, STAGE } from '../common/stage.js';
import { axesOf } from './axes.js';
import type { Mark, Sample } from './samples.js';

const GAP = 1.5;
const FRAME = rect(2, 2, STAGE.width - 4, STAGE.height - 4);

export interface Settings {
  sample: Sample;
  zoom: number;
  /** The point of the whole chart that is in the middle of the stage. */
  focus: Vec;
  size: number;
  reach: number;
  padding: number;
  putsLargestFirst: boolean;
  previous: LabelLayout['position'] | undefined;
}

export interface Chart extends Settings {
  /** Where they are after zooming. */
  marks: Mark[];
  axes: ReturnType<typeof axesOf>;
  layout: LabelLayout;
  milliseconds: number;
}

export const isOnStage = ({ x, y }: Vec): boolean => x >= 0 && x <= STAGE.width && y >= 0 && y <= STAGE.height;

export function layOut(settings: Settings): Chart {
  const { sample, zoom, focus, size, reach, padding, previous } = settings;
  const zoomed = (axis: 'x' | 'y', at: number): number => MIDDLE[axis] + (at - focus[axis]) * zoom;
  const marks = sample.marks.map((mark) => ({ ...mark, x: zoomed('x', mark.x), y: zoomed('y', mark.y) }));
  const axes = axesOf(sample.ticks, zoomed, size);
  const width = marks.map((mark) => (isOnStage(mark) ? widthOf(mark.name, size) : null));

  const start = performance.now();
  const layout = placeLabels(marks, {
    x: 'x',
    y: 'y',
    radius: 'radius',
    width,
    height: size,
    gap: GAP,
    reach,
    padding,
    priority: settings.putsLargestFirst ? 'radius' : undefined,
    within: FRAME,
    obstacles: axes.boxes,
    previous,
  });
  return { ...settings, marks, axes, layout, milliseconds: performance.now() - start };
}

export function codeOf({ size, reach, padding, putsLargestFirst, previous }: Chart): string {
  const options = [
    "x: 'x', y: 'y', radius: 'radius'",
    'width: (mark) => ctx.measureText(mark.name).width',
    ...fields({ height: size, gap: GAP, reach, padding, priority: putsLargestFirst ? 'radius' : undefined }),
    `within: ${shapeCode(FRAME)}`,
    'obstacles: tickBoxes',
    ...(previous ? ['previous: last.position'] : []),
  ];
  return program([
    `ctx.font = '${size}px system-ui, sans-serif';`,
    `const { x, y, position, leaders } = placeLabels(marks, ${tallObject(options)});`,
    '',
    "Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });",
    'marks.forEach((mark, i) => position[i] && ctx.fillText(mark.name, x[i], y[i]));',
  ]);
}
