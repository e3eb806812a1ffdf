import { Priority, Side, SwarmMethod } from '../2d/abi.generated.js';
import { checkBetween, checkChoice, checkCoordinate, type Fields } from '../runtime/check.js';
import { warnOnce } from '../runtime/warn.js';
import { numberOf, readChoices, readColumn, type Table, tableOf, variesByRow } from './columns.js';
import type { BeeswarmLayout } from './options.js';
import { layOutRows, OVERFLOWS, type SwarmRules } from './rows.js';

// The code shared by the two `beeswarm` functions: for circles only (dots.ts), and for any shape (beeswarm.ts).

const CALLER = 'beeswarm';

// In each of these tables, the first choice is the default.
const METHODS = {
  compact: SwarmMethod.compact,
  swarm: SwarmMethod.swarm,
  quasirandom: SwarmMethod.quasirandom,
  hex: SwarmMethod.hex,
  square: SwarmMethod.square,
};
const SIDES = { both: Side.both, positive: Side.positive, negative: Side.negative };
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
  sides: Float64Array | undefined;
  bands: Float64Array | undefined;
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

function checkPriority(priority: unknown): Priority {
  if (priority === undefined) return Priority.automatic;
  return typeof priority === 'function' ? Priority.given : checkChoice(CALLER, 'priority', priority, PRIORITIES);
}

export function readSwarm(data: unknown, options: Fields): Swarm {
  const { radius = 3, center = 0, padding = 0, band = Infinity, seed = 0, tolerance = 0, minRadius = 0 } = options;
  const { side, settle } = options;
  if (options.r !== undefined && options.radius === undefined) warnOnce(`${CALLER}: r is not an option. Use radius`);
  const table = tableOf(CALLER, data);
  // The name of a side is never a key, though rows may have a field such as `positive`.
  const hasSides = !(typeof side === 'string' && Object.hasOwn(SIDES, side)) && variesByRow(table, side);
  const hasBands = variesByRow(table, band);
  const rules = {
    method: checkChoice(CALLER, 'method', options.method, METHODS),
    side: checkChoice(CALLER, 'side', hasSides ? undefined : side, SIDES),
    overflow: checkChoice(CALLER, 'overflow', options.overflow, OVERFLOWS),
    priority: checkPriority(options.priority),
    padding: checkBetween(CALLER, 'padding', padding, 0),
    gap: 0,
    band: hasBands ? Infinity : checkBetween(CALLER, 'band', band, 0, Infinity),
    seed: checkCoordinate(CALLER, 'seed', seed),
    tolerance: checkBetween(CALLER, 'tolerance', tolerance, 0, Infinity),
    settle: settle === undefined ? -1 : checkBetween(CALLER, 'settle', settle, 0, Infinity),
    minRadius: checkBetween(CALLER, 'minRadius', minRadius, 0),
  };
  return {
    options,
    rules,
    swapsAxes: checkChoice(CALLER, 'axis', options.axis, SWAPS_AXES),
    table,
    values: readColumn(CALLER, 'value', table, options.value === undefined ? table.rows : options.value),
    radii: readColumn(CALLER, 'radius', table, radius, true),
    baselines: readColumn(CALLER, 'center', table, center),
    sides: hasSides ? readChoices(CALLER, 'side', table, side, SIDES, Side.both) : undefined,
    bands: hasBands ? readColumn(CALLER, 'band', table, band, true) : undefined,
  };
}

/** A row that lies beyond another group's baseline is read as part of that group. */
function warnOfStrays(baselines: Float64Array, heights: Float64Array): void {
  // With more baselines than this, they are taken to follow a curve.
  const most = Math.min(64, heights.length / 4);
  const ranges = new Map<number, { min: number; max: number }>();
  let last, range;
  for (let row = 0; row < heights.length && ranges.size <= most; row++) {
    const height = heights[row];
    if (Number.isNaN(height)) continue;
    if (!range || baselines[row] !== last) {
      last = baselines[row];
      ranges.set(last, (range = ranges.get(last) ?? { min: last, max: last }));
    }
    if (height < range.min) range.min = height;
    if (height > range.max) range.max = height;
  }
  const all = ranges.size > most ? [] : [...ranges];
  if (all.some(([own, { min, max }]) => all.some(([other]) => other !== own && other > min && other < max)))
    warnOnce(`${CALLER}: a group spills past the center of another. To prevent that, give a band and an overflow`);
}

/** Lays out a swarm; layOut() calls the binding. A row with a negative shape index has no shape, and is a circle. */
export function layOutSwarm(swarm: Swarm, layOut: () => number, shapeIndices?: Float64Array): BeeswarmLayout {
  const { rules, table, values, radii, baselines, sides, bands } = swarm;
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
    sides,
    bands,
    previous: previous === undefined ? undefined : readColumn(CALLER, 'previous', table, previous),
    ranks: typeof priority === 'function' ? ranksBy(priority as () => number, table.rows, values) : undefined,
  };
  const { heights, moved = values, overflowed, extent, scale } = layOutRows(CALLER, rules, columns, layOut);
  for (const row of overflowed) if (Number.isNaN(heights[row])) moved[row] = NaN;
  if (typeof (swarm.options.center ?? 0) !== 'number') warnOfStrays(baselines, heights);
  const [x, y] = swarm.swapsAxes ? [heights, moved] : [moved, heights];
  return { x, y, missing, overflowed, extent, scale };
}
