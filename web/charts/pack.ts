import { FillItem, FillRecord } from '../2d/abi.generated.js';
import { call, sendList, takeList, views } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { release } from '../2d/instance.js';
import { stageOne } from '../2d/shape/operands.js';
import type { Placed, Vec } from '../2d/types.js';
import { checkBetween, checkChoice, checkCoordinate, checkLength, checkObject, wrongType } from '../runtime/check.js';
import { numberOf, readerOf, type Table, tableOf } from './columns.js';
import { withObstacles } from './obstacles.js';
import type { Accessor } from './options.js';
import { listShapes, type ShapeList } from './shape-list.js';

/**
 * The options of `pack`, for rows of type T.
 * @example
 * const options: PackOptions<number> = { shape: (size) => circle(0, 0, size), within: rect(0, 0, 300, 200) };
 */
export interface PackOptions<T> {
  /** Each item's shape. A row that has none is missing. */
  shape: Accessor<T, Placed | null | undefined>;
  /** The shape to fill. */
  within: Placed;
  /** The place that an item should be close to. By default the middle of `within`. */
  near?: Accessor<T, Vec | null | undefined>;
  /** In radians. Each item takes one at random, or another if that does not fit. By default only 0. */
  rotations?: ArrayLike<number> | undefined;
  /** The least gap between items, and from obstacles. */
  padding?: number | undefined;
  obstacles?: ArrayLike<Placed> | undefined;
  /** Whether items that do not fit are left out, which is the default, or all are scaled down until they do. */
  overflow?: 'omit' | 'shrink' | undefined;
  seed?: number | undefined;
}

/**
 * Where `pack` put each row. Item i is `{ shape, x: x[i], y: y[i], rotation: rotation[i], scaleX: scale, scaleY: scale }`.
 * @example
 * const { x, y, scale }: PackLayout = pack([1, 2], { shape: circle(0, 0, 9), within: rect(0, 0, 90, 60) });
 */
export interface PackLayout {
  /** In the order of the data. NaN where a row is not placed. */
  x: Float64Array;
  y: Float64Array;
  rotation: Float64Array;
  /** Below 1 after 'shrink'. */
  scale: number;
  /** The rows that did not fit, ascending. */
  overflowed: number[];
  /** The rows that have no shape, or whose `near` lacks a number, ascending. */
  missing: number[];
}

const CALLER = 'pack';
const MAX_ROTATIONS = 360;

function readRotations(rotations: unknown): number[] {
  const length = checkLength(CALLER, 'rotations', 'an array of angles', rotations);
  if (length === 0 || length > MAX_ROTATIONS)
    throw new RangeError(`${CALLER}: rotations must have from 1 to ${MAX_ROTATIONS} items, but has ${length}`);
  return Array.from({ length }, (_, i) => checkCoordinate(CALLER, `rotations[${i}]`, (rotations as unknown[])[i]));
}

/** A FillItem for each row. Its shape is -1 if a number of its goal is missing, and otherwise 0. */
function readGoals(table: Table, near: unknown): Float64Array {
  const items = new Float64Array(table.count * FillItem.SIZE);
  const read = readerOf(CALLER, 'near', table, near);
  for (let row = 0, at = 0; row < table.count; row++, at += FillItem.SIZE) {
    const given = (read ? read(row) : near) ?? undefined;
    let goal = [NaN, NaN];
    if (given !== undefined) {
      const name = read ? `near of row ${row}` : 'near';
      const fields = checkObject(CALLER, name, given);
      if (!('x' in fields && 'y' in fields)) throw wrongType(CALLER, name, '{ x, y }', given);
      goal = ['x', 'y'].map((key) => numberOf(CALLER, `near.${key}`, read ? row : -1, fields[key]));
      if (Number.isNaN(goal[0] + goal[1])) [items[at + FillItem.shape], goal] = [-1, [NaN, NaN]];
    }
    items.set(goal, at + FillItem.near);
  }
  return items;
}

function shapesOf(table: Table, accessor: unknown): ShapeList {
  const read = readerOf(CALLER, 'shape', table, accessor);
  if (read) return listShapes(CALLER, table.count, read, false);
  if (accessor === undefined || accessor === null)
    throw wrongType(CALLER, 'shape', 'a shape, a key, a list or a function', accessor);
  return Object.assign(
    listShapes(CALLER, 1, () => accessor, false),
    { indices: new Float64Array(table.count) },
  );
}

/**
 * Fills a shape with other shapes, by their outlines, as in a word cloud. In order, each item goes to a free place close
 * to `near`, wholly inside `within`. Put the largest first.
 * @example
 * const { x, y, overflowed } = pack([30, 20, 10], { shape: (size) => rect(0, 0, size, size), within: circle(0, 0, 50) });
 */
export function pack<T>(data: Iterable<T> | ArrayLike<T>, options: PackOptions<T>): PackLayout {
  const given = checkObject(CALLER, 'options', options);
  const { within, rotations = [0], padding = 0, seed = 0 } = given;
  const shrinks = checkChoice(CALLER, 'overflow', given.overflow, { omit: false, shrink: true });
  const [gap, start] = [checkBetween(CALLER, 'padding', padding, 0), checkCoordinate(CALLER, 'seed', seed)];
  const angles = readRotations(rotations);
  // Checked before the shapes, which may take long to make.
  stageOne(CALLER, 'within', within);
  const table = tableOf(CALLER, data);
  const items = readGoals(table, given.near);
  const shapes = shapesOf(table, given.shape);
  try {
    shapes.indices.forEach((index, row) => {
      const at = row * FillItem.SIZE + FillItem.shape;
      shapes.indices[row] = items[at] = items[at] < 0 ? -1 : index;
    });
    const { list, scale } = withObstacles(CALLER, given.obstacles, (obstacles) => {
      stageOne(CALLER, 'within', within);
      const length = call(CALLER, () => {
        sendList(items, angles);
        return core.fillOperand(table.count, shapes.handle, obstacles, gap, shrinks, start);
      });
      return { scale: views().reply[0], list: takeList(length) };
    });
    const [x, y, rotation] = [FillRecord.position, FillRecord.position + 1, FillRecord.rotation].map((field) =>
      shapes.indices.map((_, row) => list[row * FillRecord.SIZE + field]),
    );
    const layout: PackLayout = { x, y, rotation, scale, overflowed: [], missing: [] };
    shapes.indices.forEach((index, row) => {
      if (Number.isNaN(x[row])) (index < 0 ? layout.missing : layout.overflowed).push(row);
    });
    return layout;
  } finally {
    release(shapes);
  }
}
