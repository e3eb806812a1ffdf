import * as Plot from '@observablehq/plot';
import { checkObject, isObject, wrongType, wrongValue } from '../runtime/check.js';
import { makeDodger } from './dodge.js';

interface MethodOption {
  /** 'swarm', the default, gives Plot's positions. 'compact' is tighter. */
  method?: 'swarm' | 'compact' | undefined;
}

/**
 * Plot's options for `dodgeX`, and `method`.
 * @example
 * const options: DodgeXOptions = { anchor: 'middle', method: 'compact' };
 */
export interface DodgeXOptions extends Plot.DodgeXOptions, MethodOption {}
/**
 * Plot's options for `dodgeY`, and `method`.
 * @example
 * const options: DodgeYOptions = { anchor: 'top', padding: 2, method: 'compact' };
 */
export interface DodgeYOptions extends Plot.DodgeYOptions, MethodOption {}

type Axis = 'x' | 'y';
type Options = Record<string, unknown>;
type Scales = Plot.ScaleFunctions;

interface Channel {
  value: ArrayLike<unknown>;
  scale?: Plot.ScaleName;
}

interface Stream {
  point(x: number, y: number): void;
}

/** The anchors for each axis. The first is the default. */
const ANCHORS = { x: ['left', 'right', 'middle'], y: ['bottom', 'top', 'middle'] };

function edgesOf(axis: Axis, frame: Plot.Dimensions): [start: number, end: number] {
  return axis === 'x'
    ? [frame.marginLeft, frame.width - frame.marginRight]
    : [frame.marginTop, frame.height - frame.marginBottom];
}

function inPixels({ value, scale }: Channel, scales: Scales): Float64Array {
  const toPixels = scale === undefined ? undefined : scales[scale];
  const pixels = new Float64Array(value.length);
  for (let i = 0; i < pixels.length; i++) pixels[i] = Number((toPixels ? toPixels(value[i]) : value[i]) ?? NaN);
  return pixels;
}

function positionsOf(
  axis: Axis,
  channels: Partial<Record<string, Channel>>,
  own: Channel,
  scales: Scales,
  context: Plot.Context,
): Float64Array {
  const { x, y } = channels;
  if (!context.projection || x?.scale !== 'x' || y?.scale !== 'y') return inPixels(own, scales);
  const [xs, ys] = [inPixels(x, scales), inPixels(y, scales)];
  const projected = new Float64Array(xs.length).fill(NaN);
  let row = 0;
  const sink: Stream = { point: (across, down) => (projected[row] = axis === 'x' ? across : down) };
  const stream = (context.projection as unknown as { stream(sink: Stream): Stream }).stream(sink);
  for (; row < xs.length; row++) stream.point(xs[row], ys[row]);
  return projected;
}

/** The rows of a facet that take part. A dot at exactly pixel 0 is left on the anchor, to match Plot's own dodge. */
function shownRows(facet: Iterable<number>, values: Float64Array, radii: Float64Array): number[] {
  const shown: number[] = [];
  for (const i of facet)
    if (Number.isFinite(values[i]) && values[i] !== 0 && radii[i] > 0 && radii[i] < Infinity) shown.push(i);
  return shown;
}

function pick(column: Float64Array, rows: number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let k = 0; k < rows.length; k++) picked[k] = column[rows[k]];
  return picked;
}

/** A radius that varies becomes a channel, and unless the user orders the dots, the largest go first. */
function withRadiusChannel(options: Options, r: unknown): Options {
  if (r === undefined || r === null || typeof r === 'number') return options;
  const given = options.channels as Options | Iterable<{ name: string }> | null | undefined;
  const named =
    given && Symbol.iterator in given ? Object.fromEntries(Array.from(given, (each) => [each.name, each])) : given;
  const isOrdered = options.sort !== undefined || options.reverse !== undefined;
  const channels = { ...named, r: named?.r ?? { value: r, scale: 'r' } };
  return { ...options, channels, ...(!isOrdered && { sort: { channel: '-r' } }) };
}

/**
 * Splits the arguments into the dodge's options and the mark's. A single argument holds both. With two, the first may
 * be just the anchor's name.
 */
function splitArguments(caller: string, given: unknown[]): [own: Options, mark: Options] {
  if (given.length === 1) {
    const { anchor, padding, method, ...mark } = checkObject(caller, 'options', given[0] ?? {});
    return [{ anchor, padding, method }, mark];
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
  const [{ anchor: named = ANCHORS[moved][0], padding = 1, method, r: ownRadius }, options] = splitArguments(
    caller,
    given,
  );
  const anchor = typeof named === 'string' ? named.toLowerCase() : '';
  if (!ANCHORS[moved].includes(anchor))
    throw (anchor ? wrongValue : wrongType)(caller, 'anchor', `one of ${ANCHORS[moved].join(', ')}`, named);
  const findOffsets = makeDodger(caller, method, toNumber(padding), anchor !== 'middle');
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
      for (const facet of facets) {
        const shown = shownRows(facet, values, radii);
        const offsets = findOffsets(pick(values, shown), pick(radii, shown));
        for (let k = 0; k < shown.length; k++) positions[shown[k]] += isFromEnd ? -offsets[k] : offsets[k];
      }
      // The sources tell a tooltip what to show: the data, and not the pixels.
      const made = {
        [moved]: { value: positions, source: null },
        [fixed]: { value: values, source },
        ...(channels.r && { r: { value: radii, source: channels.r } }),
      };
      return { data, facets, channels: made };
    },
  );
}

/**
 * A drop-in for Plot's `dodgeX`, with the same positions, which also takes `method: 'compact'`.
 * @example
 * Plot.dot(penguins, dodgeX('middle', { y: 'mass' })).plot();
 */
export function dodgeX<T>(options?: T & DodgeXOptions): Plot.Initialized<T>;
export function dodgeX<T>(dodgeOptions?: DodgeXOptions | DodgeXOptions['anchor'], options?: T): Plot.Initialized<T>;
export function dodgeX(...given: unknown[]): unknown {
  return dodge('dodgeX', 'x', given);
}

/**
 * A drop-in for Plot's `dodgeY`, with the same positions, which also takes `method: 'compact'`.
 * @example
 * Plot.dot(penguins, dodgeY({ x: 'mass', method: 'compact' })).plot();
 */
export function dodgeY<T>(options?: T & DodgeYOptions): Plot.Initialized<T>;
export function dodgeY<T>(dodgeOptions?: DodgeYOptions | DodgeYOptions['anchor'], options?: T): Plot.Initialized<T>;
export function dodgeY(...given: unknown[]): unknown {
  return dodge('dodgeY', 'y', given);
}
