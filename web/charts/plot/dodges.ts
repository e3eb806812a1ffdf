import * as Plot from '@observablehq/plot';
import { checkObject, isObject, wrongType, wrongValue } from '../../runtime/check.js';
import { makeDodger } from '../dodge.js';
import {
  type Axis,
  type Channel,
  edgesOf,
  extraChannels,
  inPixels,
  type Options,
  pick,
  positionsOf,
} from './channels.js';

interface OwnOptions {
  /** 'swarm', the default, gives Plot's positions. 'compact' is tighter. */
  method?: 'swarm' | 'compact' | undefined;
  /** The thickness that the dots must stay within. By default that of the frame or the facet. */
  band?: number | undefined;
  /** What becomes of dots that do not fit the band. By default they spill, as in Plot. */
  overflow?: 'spill' | 'omit' | 'clamp' | 'wrap' | 'shrink' | undefined;
}

/**
 * Plot's options for `dodgeX`, and a few more.
 * @example
 * const options: DodgeXOptions = { anchor: 'middle', method: 'compact' };
 */
export interface DodgeXOptions extends Plot.DodgeXOptions, OwnOptions {}
/**
 * Plot's options for `dodgeY`, and a few more.
 * @example
 * const options: DodgeYOptions = { anchor: 'top', padding: 2, method: 'compact' };
 */
export interface DodgeYOptions extends Plot.DodgeYOptions, OwnOptions {}

/** The anchors for each axis. The first is the default. */
const ANCHORS = { x: ['left', 'right', 'middle'], y: ['bottom', 'top', 'middle'] };

/** The rows of a facet that take part. A dot at exactly pixel 0 is left on the anchor, to match Plot's own dodge. */
function shownRows(facet: Iterable<number>, values: Float64Array, radii: Float64Array): number[] {
  const shown: number[] = [];
  for (const i of facet)
    if (Number.isFinite(values[i]) && values[i] !== 0 && radii[i] > 0 && radii[i] < Infinity) shown.push(i);
  return shown;
}

/** A radius that varies becomes a channel, and unless the user orders the dots, the largest go first. */
function withRadiusChannel(options: Options, r: unknown): Options {
  if (r === undefined || r === null || typeof r === 'number') return options;
  const named = extraChannels(options);
  const isOrdered = options.sort !== undefined || options.reverse !== undefined;
  const channels = { ...named, r: named.r ?? { value: r, scale: 'r' } };
  return { ...options, channels, ...(!isOrdered && { sort: { channel: '-r' } }) };
}

/**
 * Splits the arguments into the dodge's options and the mark's. A single argument holds both. With two, the first may
 * be just the anchor's name.
 */
function splitArguments(caller: string, given: unknown[]): [own: Options, mark: Options] {
  if (given.length === 1) {
    const { anchor, padding, method, band, overflow, ...mark } = checkObject(caller, 'options', given[0] ?? {});
    return [{ anchor, padding, method, band, overflow }, mark];
  }
  const [own = {}, mark = {}] = given;
  return [
    typeof own === 'string' ? { anchor: own } : checkObject(caller, 'dodgeOptions', own),
    checkObject(caller, 'options', mark),
  ];
}

/** Coerces a primitive to a number, as Plot does. Objects and symbols are left for the later check to reject. */
function toNumber(value: unknown): unknown {
  return isObject(value) || typeof value === 'symbol' ? value : Number(value);
}

function dodge(caller: string, moved: Axis, given: unknown[]): unknown {
  const fixed = moved === 'x' ? 'y' : 'x';
  const [own, options] = splitArguments(caller, given);
  const { anchor: named = ANCHORS[moved][0], padding = 1, method, band, overflow, r: ownRadius } = own;
  const anchor = typeof named === 'string' ? named.toLowerCase() : '';
  if (!ANCHORS[moved].includes(anchor))
    throw (anchor ? wrongValue : wrongType)(caller, 'anchor', `one of ${ANCHORS[moved].join(', ')}`, named);
  const findOffsets = makeDodger(caller, { method, band, overflow, padding: toNumber(padding) }, anchor !== 'middle');
  const r = ownRadius === undefined ? options.r : ownRadius;

  return Plot.initializer(
    withRadiusChannel(options, r),
    function (this: { r?: number }, data, facets, all, scales, frame, context) {
      const channels = all as Partial<Record<string, Channel>>;
      const source = channels[fixed];
      if (!source) throw new TypeError(`${caller}: the mark needs the channel ${fixed}, but has none`);
      const values = positionsOf(fixed, channels, source, scales, context);
      const radii = channels.r
        ? inPixels(channels.r, scales)
        : new Float64Array(values.length).fill(Number(r === undefined ? (this.r ?? 3) : r));

      const [start, end] = edgesOf(moved, frame);
      const isFromEnd = anchor === 'right' || anchor === 'bottom';
      const base = anchor === 'middle' ? (start + end) / 2 : isFromEnd ? end : start;
      const positions = new Float64Array(values.length).fill(base);
      const shown = facets.map((facet) => shownRows(facet, values, radii));
      const circles = shown.map((rows) => ({ values: pick(values, rows), radii: pick(radii, rows) }));
      const { offsets, scale } = findOffsets(circles, end - start);
      shown.forEach((rows, facet) => {
        for (let k = 0; k < rows.length; k++) positions[rows[k]] += isFromEnd ? -offsets[facet][k] : offsets[facet][k];
      });
      // The sources tell a tooltip what to show: the data, and not the pixels.
      const made = {
        [moved]: { value: positions, source: null },
        [fixed]: { value: values, source },
        ...(channels.r && { r: { value: radii, source: channels.r } }),
        ...(scale < 1 && { r: { value: radii.map((radius) => radius * scale), source: channels.r ?? null } }),
      };
      return { data, facets, channels: made };
    },
  );
}

/**
 * A drop-in for Plot's `dodgeX`, with the same positions, which also takes `method`, `band` and `overflow`.
 * @example
 * Plot.dot(penguins, dodgeX('middle', { y: 'mass' })).plot();
 */
export function dodgeX<T>(options?: T & DodgeXOptions): Plot.Initialized<T>;
export function dodgeX<T>(dodgeOptions?: DodgeXOptions | DodgeXOptions['anchor'], options?: T): Plot.Initialized<T>;
export function dodgeX(...given: unknown[]): unknown {
  return dodge('dodgeX', 'x', given);
}

/**
 * A drop-in for Plot's `dodgeY`, with the same positions, which also takes `method`, `band` and `overflow`.
 * @example
 * Plot.dot(penguins, dodgeY({ x: 'mass', method: 'compact' })).plot();
 */
export function dodgeY<T>(options?: T & DodgeYOptions): Plot.Initialized<T>;
export function dodgeY<T>(dodgeOptions?: DodgeYOptions | DodgeYOptions['anchor'], options?: T): Plot.Initialized<T>;
export function dodgeY(...given: unknown[]): unknown {
  return dodge('dodgeY', 'y', given);
}
