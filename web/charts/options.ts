import type { Placed } from '../2d/types.js';

/**
 * A constant, the key of a field, a list with an entry for each row, or a function of the row.
 * @example
 * const radius: Accessor<{ count: number }, number> = (d) => Math.sqrt(d.count);
 */
export type Accessor<T, V> = Exclude<V, string> | Extract<keyof T, string> | ArrayLike<V> | ((d: T, i: number) => V);

/** A number, or numeric text. Null, undefined, '', NaN and infinities count as missing. */
export type Numeric = number | bigint | string | null | undefined;

type SwarmSide = 'both' | 'positive' | 'negative';

/**
 * The options of `beeswarm`, for rows of type T.
 * @example
 * const options: BeeswarmOptions<{ age: number }> = { value: 'age', side: 'positive', band: 80 };
 */
export interface BeeswarmOptions<T> {
  /** The position along the axis, in pixels. By default the datum itself. Only `tolerance`, 'hex' and 'square' move it. */
  value?: Accessor<T, Numeric>;
  /** By default 3. */
  radius?: Accessor<T, Numeric>;
  /** A shape to use in place of a circle. A bare shape is centred on the item; a posed one has its origin put there. */
  shape?: Accessor<T, Placed | null | undefined>;
  /** The least gap between items, and between an item and an obstacle. */
  padding?: number | undefined;
  /** The item's baseline on the other axis. Give each group its own; items of different groups avoid each other too. */
  center?: Accessor<T, Numeric>;
  /** The axis of the values. */
  axis?: 'x' | 'y' | undefined;
  /** Which side of the baseline items go on. One-sided items rest their edge on the baseline. */
  side?: SwarmSide | Accessor<T, SwarmSide | null | undefined>;
  /** 'compact' next places whichever item fits nearest its baseline; 'swarm' takes them in order of priority. */
  method?: 'compact' | 'swarm' | 'quasirandom' | 'hex' | 'square' | undefined;
  /** The order of 'swarm', and what breaks the ties of 'compact', which by default takes the largest first. */
  priority?: 'none' | 'ascending' | 'descending' | 'largest' | 'random' | ((a: T, b: T) => number) | undefined;
  /** The thickness that each baseline's items must stay within, edges included. */
  band?: Accessor<T, Numeric>;
  /** What becomes of items that do not fit the band. */
  overflow?: 'spill' | 'omit' | 'clamp' | 'wrap' | 'shrink' | undefined;
  /** 'shrink' stops where the smallest item has this radius. What still does not fit spills, and is listed. */
  minRadius?: number | undefined;
  /** How far a value may move along its axis, so that ties form clumps and not needles. */
  tolerance?: number | undefined;
  obstacles?: ArrayLike<Placed> | undefined;
  seed?: number | undefined;
  /** An item's earlier position on the other axis, which it keeps if that place is still free. */
  previous?: Accessor<T, Numeric>;
  /** With `previous`: items glide and push each other, and fall up to this far toward the baseline. */
  settle?: number | undefined;
}

/**
 * Where `beeswarm` put each row.
 * @example
 * const { x, y, extent }: BeeswarmLayout = beeswarm([10, 12, 12, 15]);
 */
export interface BeeswarmLayout {
  /** In the order of the data. NaN where a row is not placed. */
  x: Float64Array;
  y: Float64Array;
  /** The rows whose value, radius or center is null, undefined, '', NaN or infinite, ascending. */
  missing: number[];
  /** The rows that did not fit the band, spilled ones too, ascending. */
  overflowed: number[];
  /** The range that the items cover on the other axis, edges included. [0, 0] with nothing placed. */
  extent: [number, number];
  /** The factor by which `overflow: 'shrink'` scaled the items, or else 1. */
  scale: number;
}
