import type * as Plot from '@observablehq/plot';

// Reading a mark's channels, in a transform that runs once the scales are known.

export type Axis = 'x' | 'y';
export type Options = Record<string, unknown>;
type Scales = Plot.ScaleFunctions;

export interface Channel {
  value: ArrayLike<unknown>;
  scale?: Plot.ScaleName;
}

interface Stream {
  point(x: number, y: number): void;
}

export function edgesOf(axis: Axis, frame: Plot.Dimensions): [start: number, end: number] {
  return axis === 'x'
    ? [frame.marginLeft, frame.width - frame.marginRight]
    : [frame.marginTop, frame.height - frame.marginBottom];
}

export function inPixels({ value, scale }: Channel, scales: Scales): Float64Array {
  const toPixels = scale === undefined ? undefined : scales[scale];
  const pixels = new Float64Array(value.length);
  for (let i = 0; i < pixels.length; i++) pixels[i] = Number((toPixels ? toPixels(value[i]) : value[i]) ?? NaN);
  return pixels;
}

export function positionsOf(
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

export function pick(column: Float64Array, rows: number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let k = 0; k < rows.length; k++) picked[k] = column[rows[k]];
  return picked;
}

/** The mark's extra channels by name. Plot also takes them as a list. */
export function extraChannels(options: Options): Options {
  const given = options.channels as Options | Iterable<{ name: string }> | null | undefined;
  return given && Symbol.iterator in given
    ? Object.fromEntries(Array.from(given, (each) => [each.name, each]))
    : { ...given };
}
