import { checkBetween, checkChoice, checkCoordinate, checkOptions } from '../runtime/check.js';
import { release } from '../2d/instance.js';
import type { Link } from '../runtime/runtime.js';
import { buildCompound } from '../2d/shape/compound.js';
import { numberOf, readColumn, readerOf, tableOf } from './columns.js';
import { AXES, type BeeswarmLayout, type BeeswarmOptions, METHODS, OVERFLOWS, PRIORITIES, SIDES } from './options.js';
import { layOutRows } from './rows.js';
import { listShapes, type ShapeList } from './shape-list.js';

const CALLER = 'beeswarm';

/** Missing rows are not compared, as they may be null. */
function ranksBy(
  compare: (a: unknown, b: unknown) => unknown,
  rows: ArrayLike<unknown>,
  values: Float64Array,
): Float64Array {
  const ranks = new Float64Array(values.length);
  const present = Array.from(values.keys()).filter((row) => !Number.isNaN(values[row]));
  const orderOf = (a: number, b: number): number => {
    const order = compare(rows[a], rows[b]);
    return typeof order === 'number' ? order : numberOf(CALLER, 'what priority returns', -1, order);
  };
  present.sort(orderOf).forEach((row, rank) => (ranks[row] = rank));
  return ranks;
}

/**
 * Lays items out along an axis so that none overlap, each exactly at its value and as near its baseline as it can be.
 * @example
 * const { x, y, missing } = beeswarm(penguins, { value: (d) => scale(d.mass), radius: 4, center: 150 });
 * penguins.forEach((d, i) => drawDot(x[i], y[i]));
 */
export function beeswarm<T>(data: Iterable<T> | ArrayLike<T>, options?: BeeswarmOptions<T>): BeeswarmLayout {
  const given = checkOptions(CALLER, options);
  const { radius = 3, center = 0, padding = 0, band = Infinity, seed = 0, shape, priority, previous } = given;
  const settings = {
    method: checkChoice(CALLER, 'method', given.method, METHODS),
    side: checkChoice(CALLER, 'side', given.side, SIDES),
    overflow: checkChoice(CALLER, 'overflow', given.overflow, OVERFLOWS),
    priority:
      typeof priority === 'function' ? PRIORITIES.length : checkChoice(CALLER, 'priority', priority, PRIORITIES),
    swapsAxes: checkChoice(CALLER, 'axis', given.axis, AXES) === 1,
    padding: checkBetween(CALLER, 'padding', padding, 0),
    gap: 0,
    band: checkBetween(CALLER, 'band', band, 0, Infinity),
    seed: checkCoordinate(CALLER, 'seed', seed),
  };
  const table = tableOf(CALLER, data);
  const { rows, count } = table;
  const values = readColumn(CALLER, 'value', table, given.value === undefined ? rows : given.value);
  const radii = readColumn(CALLER, 'radius', table, radius, true);
  const baselines = readColumn(CALLER, 'center', table, center);

  let shapes: ShapeList | undefined;
  let obstacles: Link | undefined;
  try {
    if (shape !== undefined && shape !== null) {
      const read = readerOf(rows, shape);
      shapes = listShapes(
        CALLER,
        read ? count : 1,
        read ? (row) => (Number.isNaN(values[row]) ? null : read(row)) : () => shape,
      );
      if (!read) shapes.indices = new Float64Array(count);
    }
    if (given.obstacles !== undefined) obstacles = buildCompound(CALLER, 'obstacles', given.obstacles);
    const missing: number[] = [];
    for (let row = 0; row < values.length; row++) {
      const hasShape = shapes !== undefined && shapes.indices[row] >= 0;
      if (!Number.isNaN(values[row] + baselines[row] + (hasShape ? 0 : radii[row]))) continue;
      missing.push(row);
      values[row] = NaN;
    }
    const { heights, overflowed, extent, scale } = layOutRows(CALLER, {
      ...settings,
      values,
      radii,
      baselines,
      shapeIndices: shapes?.indices,
      previous: previous === undefined ? undefined : readColumn(CALLER, 'previous', table, previous),
      ranks: typeof priority === 'function' ? ranksBy(priority as () => number, rows, values) : undefined,
      shapes: shapes?.handle ?? 0,
      obstacles: obstacles?.handle ?? 0,
    });
    for (const row of overflowed) if (Number.isNaN(heights[row])) values[row] = NaN;
    const [x, y] = settings.swapsAxes ? [heights, values] : [values, heights];
    return { x, y, missing, overflowed, extent, scale };
  } finally {
    if (shapes) release(shapes);
    if (obstacles) release(obstacles);
  }
}
