import { LabelPosition as Position, LabelRecord } from '../2d/abi.generated.js';
import { call, sendList, takeList } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { stageOne } from '../2d/shape/operands.js';
import type { Placed } from '../2d/types.js';
import { checkBetween, checkChoice, checkLength, checkObject, wrongType } from '../runtime/check.js';
import { readChoices, readColumn, tableOf } from './columns.js';
import { withObstacles } from './obstacles.js';
import type { Accessor, Numeric } from './options.js';

/**
 * Where a label is, from its mark. As on a canvas, the top has the lesser y.
 * @example
 * const beside: LabelPosition[] = ['right', 'left'];
 */
export type LabelPosition =
  'right' | 'top-right' | 'bottom-right' | 'top' | 'bottom' | 'left' | 'top-left' | 'bottom-left' | 'center';

/**
 * The options of `placeLabels`, for rows of type T. All lengths are in pixels.
 * @example
 * const options: LabelOptions<{ x: number; y: number }> = { x: 'x', y: 'y', width: 40, height: 12 };
 */
export interface LabelOptions<T> {
  /** The centre of the mark. */
  x: Accessor<T, Numeric>;
  y: Accessor<T, Numeric>;
  /** The size of the label's box. A row that has none gets no label, but labels still keep clear of its mark. */
  width: Accessor<T, Numeric>;
  height: Accessor<T, Numeric>;
  /** Of the mark. By default 3. */
  radius?: Accessor<T, Numeric>;
  /** Between a mark and its label. By default 1. */
  gap?: number | undefined;
  /** Those allowed, in order of preference. By default all but 'center'. */
  positions?: readonly LabelPosition[] | undefined;
  /** How much further out a label may go, on a leader line, if it fits nowhere else. */
  reach?: number | undefined;
  /** A label is never hidden for the sake of ones with a lower priority. */
  priority?: Accessor<T, Numeric>;
  /** The least gap between labels, and from obstacles. */
  padding?: number | undefined;
  obstacles?: ArrayLike<Placed> | undefined;
  /** The shape that labels must stay inside. */
  within?: Placed | undefined;
  /** A label's earlier position, which it keeps where it still fits. */
  previous?: Accessor<T, LabelPosition | null | undefined>;
}

/**
 * Where `placeLabels` put each row's label.
 * @example
 * const { x, y, hidden }: LabelLayout = placeLabels([0], { x: 50, y: 50, width: 40, height: 12 });
 */
export interface LabelLayout {
  /** The centres of the boxes, in the order of the data. NaN where a label is not shown. */
  x: Float64Array;
  y: Float64Array;
  position: (LabelPosition | null)[];
  /** For each label that used the `reach`, a line from the edge of its mark to its box. */
  leaders: { index: number; x1: number; y1: number; x2: number; y2: number }[];
  /** The rows whose labels did not fit, ascending. */
  hidden: number[];
  /** The rows whose x, y, radius, width or height is null, undefined, '', NaN or infinite, ascending. */
  missing: number[];
}

const CALLER = 'placeLabels';
const POSITIONS: Record<LabelPosition, Position> = {
  right: Position.right,
  'top-right': Position.topRight,
  'bottom-right': Position.bottomRight,
  top: Position.top,
  bottom: Position.bottom,
  left: Position.left,
  'top-left': Position.topLeft,
  'bottom-left': Position.bottomLeft,
  center: Position.center,
};

function readPositions(positions: unknown): Position[] {
  if (positions === undefined) return Object.values(POSITIONS).filter((position) => position !== Position.center);
  const length = checkLength(CALLER, 'positions', 'an array of positions', positions);
  if (length === 0) throw new RangeError(`${CALLER}: positions must have at least one item, but has none`);
  const chosen = new Set<Position>();
  for (let i = 0; i < length; i++)
    chosen.add(checkChoice(CALLER, `positions[${i}]`, (positions as unknown[])[i] ?? null, POSITIONS));
  return [...chosen];
}

function layoutFrom(list: Float64Array, isMissing: (row: number) => boolean): LabelLayout {
  const names: LabelPosition[] = [];
  for (const [name, position] of Object.entries(POSITIONS)) names[position] = name as LabelPosition;
  const count = list.length / LabelRecord.SIZE;
  const [x, y] = [new Float64Array(count), new Float64Array(count)];
  const layout: LabelLayout = { x, y, position: [], leaders: [], hidden: [], missing: [] };
  for (let row = 0, at = 0; row < count; row++, at += LabelRecord.SIZE) {
    x[row] = list[at + LabelRecord.centre];
    y[row] = list[at + LabelRecord.centre + 1];
    const isShown = !Number.isNaN(x[row]);
    layout.position.push(isShown ? names[list[at + LabelRecord.position]] : null);
    if (!isShown) (isMissing(row) ? layout.missing : layout.hidden).push(row);
    const [from, to] = [at + LabelRecord.from, at + LabelRecord.to];
    if (!Number.isNaN(list[from]))
      layout.leaders.push({ index: row, x1: list[from], y1: list[from + 1], x2: list[to], y2: list[to + 1] });
  }
  return layout;
}

/**
 * Places as many labels as it can beside their marks, clear of all marks, the obstacles and each other.
 * @example
 * const towns = [{ name: 'Oslo', x: 40, y: 30 }, { name: 'Bergen', x: 10, y: 28 }];
 * const { x, y, hidden } = placeLabels(towns, { x: 'x', y: 'y', width: (d) => 6 * d.name.length, height: 12 });
 */
export function placeLabels<T>(data: Iterable<T> | ArrayLike<T>, options: LabelOptions<T>): LabelLayout {
  const given = checkObject(CALLER, 'options', options);
  const { radius = 3, gap = 1, reach = 0, padding = 0, priority = 0, within } = given;
  const lengths = Object.entries({ gap, reach, padding }).map(([name, length]) =>
    checkBetween(CALLER, name, length, 0),
  );
  const positions = readPositions(given.positions);
  const table = tableOf(CALLER, data);
  const needed = Object.entries({ x: given.x, y: given.y, radius, width: given.width, height: given.height }).map(
    ([name, accessor]) => {
      if (accessor === undefined) throw wrongType(CALLER, name, 'a number, a key, a list or a function', accessor);
      return readColumn(CALLER, name, table, accessor, name !== 'x' && name !== 'y');
    },
  );
  const priorities = readColumn(CALLER, 'priority', table, priority);
  const previous = readChoices(CALLER, 'previous', table, given.previous, POSITIONS, -1);

  const list = withObstacles(CALLER, given.obstacles, (obstacles) => {
    if (within !== undefined) stageOne(CALLER, 'within', within);
    return takeList(
      call(CALLER, () => {
        sendList(...needed, priorities, previous, positions);
        return core.layOutLabels(table.count, lengths[0], lengths[1], lengths[2], obstacles, within !== undefined);
      }),
    );
  });
  return layoutFrom(list, (row) => needed.some((column) => Number.isNaN(column[row])));
}
