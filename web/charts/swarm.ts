import { Overflow, Priority, Side, SwarmMethod } from '../2d/abi.generated.js';
import { checkBetween, checkChoice, checkCoordinate, type Fields } from '../runtime/check.js';
import { warnOnce } from '../runtime/warn.js';
import { numberOf, readColumn, type Table, tableOf } from './columns.js';
import type { BeeswarmLayout } from './options.js';
import { layOutRows, type SwarmRules } from './rows.js';

// The code shared by the two `beeswarm` functions: for circles only (dots.ts), and for any shape (beeswarm.ts).

const CALLER = 'beeswarm';

// In each of these tables, the first choice is the default.
const METHODS = { compact: SwarmMethod.compact, swarm: SwarmMethod.swarm, quasirandom: SwarmMethod.quasirandom };
const SIDES = { both: Side.both, positive: Side.positive, negative: Side.negative };
const OVERFLOWS = { spill: Overflow.spill, omit: Overflow.omit, clamp: Overflow.clamp, shrink: Overflow.shrink };
const PRIORITIES = {
  none: Priority.none,
  ascending: Priority.ascending,
  descending: Priority.descending,
  largest: Priority.largest,
  random: Priority.random,
};
const SWAPS_AXES = { x: false, y: true };

/** A swarm's checked options, and the columns that every swarm has. */
export interface Swarm {
  options: Fields;
  rules: SwarmRules;
  swapsAxes: boolean;
  table: Table;
  values: Float64Array;
  radii: Float64Array;
  baselines: Float64Array;
}

/** Each row's place in the user's order. Missing rows are not compared, as they may be null. */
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

export function readSwarm(data: unknown, options: Fields): Swarm {
  const { radius = 3, center = 0, padding = 0, band = Infinity, seed = 0, priority } = options;
  if (options.r !== undefined && options.radius === undefined) warnOnce(`${CALLER}: r is not an option. Use radius`);
  const choices = {
    method: checkChoice(CALLER, 'method', options.method, METHODS),
    side: checkChoice(CALLER, 'side', options.side, SIDES),
    overflow: checkChoice(CALLER, 'overflow', options.overflow, OVERFLOWS),
    priority: typeof priority === 'function' ? Priority.given : checkChoice(CALLER, 'priority', priority, PRIORITIES),
  };
  const swapsAxes = checkChoice(CALLER, 'axis', options.axis, SWAPS_AXES);
  const rules = {
    ...choices,
    padding: checkBetween(CALLER, 'padding', padding, 0),
    gap: 0,
    band: checkBetween(CALLER, 'band', band, 0, Infinity),
    seed: checkCoordinate(CALLER, 'seed', seed),
  };
  const table = tableOf(CALLER, data);
  const values = readColumn(CALLER, 'value', table, options.value === undefined ? table.rows : options.value);
  const radii = readColumn(CALLER, 'radius', table, radius, true);
  const baselines = readColumn(CALLER, 'center', table, center);
  return { options, rules, swapsAxes, table, values, radii, baselines };
}

/** Lays out a swarm; layOut() calls the binding. A row with a negative shape index has no shape, and is a circle. */
export function layOutSwarm(swarm: Swarm, layOut: () => number, shapeIndices?: Float64Array): BeeswarmLayout {
  const { rules, table, values, radii, baselines } = swarm;
  const { priority, previous } = swarm.options;
  const missing: number[] = [];
  for (let row = 0; row < values.length; row++) {
    const hasShape = shapeIndices !== undefined && shapeIndices[row] >= 0;
    if (!Number.isNaN(values[row] + baselines[row] + (hasShape ? 0 : radii[row]))) continue;
    missing.push(row);
    values[row] = NaN;
  }
  const columns = {
    values,
    radii,
    baselines,
    shapeIndices,
    previous: previous === undefined ? undefined : readColumn(CALLER, 'previous', table, previous),
    ranks: typeof priority === 'function' ? ranksBy(priority as () => number, table.rows, values) : undefined,
  };
  const { heights, overflowed, extent, scale } = layOutRows(CALLER, rules, columns, layOut);
  for (const row of overflowed) if (Number.isNaN(heights[row])) values[row] = NaN;
  const [x, y] = swarm.swapsAxes ? [heights, values] : [values, heights];
  return { x, y, missing, overflowed, extent, scale };
}
