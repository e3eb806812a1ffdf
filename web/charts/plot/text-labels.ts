import * as Plot from '@observablehq/plot';
import { checkBetween, checkObject } from '../../runtime/check.js';
import { type LabelOptions, placeLabels } from '../labels.js';
import { type Channel, edgesOf, extraChannels, inPixels, pick, positionsOf } from './channels.js';
import { measurer, type TextMark } from './measure.js';

/**
 * The options that `labels` adds to those of `Plot.text`.
 * @example
 * const options: LabelsOptions = { r: 5, priority: 'mass', positions: ['right', 'left'] };
 */
export interface LabelsOptions extends Pick<LabelOptions<unknown>, 'gap' | 'padding' | 'positions' | 'obstacles'> {
  /** The radius of the dots: the same number or channel as theirs. By default 3. */
  r?: Plot.ChannelValue | number | undefined;
  /** A label is never hidden for the sake of ones with a lower priority. */
  priority?: Plot.ChannelValue | undefined;
}

const CALLER = 'labels';

/**
 * A transform for `Plot.text` that puts each label beside its dot, clear of all dots and other labels, and leaves out
 * those that do not fit.
 * @example
 * const dots = { x: 'flipper', y: 'mass' };
 * Plot.plot({ marks: [Plot.dot(penguins, dots), Plot.text(penguins, labels({ ...dots, text: 'name' }))] });
 */
export function labels<T>(options?: T & LabelsOptions): Plot.Initialized<T> {
  const given = checkObject(CALLER, 'options', options ?? {});
  const { r = 3, priority, gap = 2, padding = 1, positions, obstacles, ...mark } = given;
  const unsupported = ['dx', 'dy', 'rotate', 'reach'].find((name) => mark[name]);
  if (unsupported)
    throw new RangeError(
      `${CALLER}: ${unsupported} is not supported. To choose where labels go, use positions and gap`,
    );
  // The font is set on the mark, since a transform cannot see the plot's own style.
  const { fontSize = 10, fontFamily = mark.monospace ? 'ui-monospace, monospace' : 'system-ui, sans-serif' } = mark;
  const fixedSize = typeof fontSize === 'string' && /^[\d.]+(px)?$/.test(fontSize) ? parseFloat(fontSize) : fontSize;
  const channels = {
    ...extraChannels(mark),
    ...(typeof r !== 'number' && { r: { value: r, scale: 'r', filter: null } }),
    ...(priority !== undefined && { priority: { value: priority, filter: null } }),
  };
  const centred = { ...mark, channels, fontSize, fontFamily, textAnchor: 'middle', lineAnchor: 'middle' };

  return Plot.initializer(centred, function (this: TextMark, data, facets, all, scales, frame, context) {
    const own = all as Partial<Record<string, Channel>>;
    const { x: sourceX, y: sourceY, text } = own;
    if (!sourceX || !sourceY || !text) throw new TypeError(`${CALLER}: the mark needs the channels x, y and text`);
    const [x, y] = [positionsOf('x', own, sourceX, scales, context), positionsOf('y', own, sourceY, scales, context)];
    const column = (name: string, constant: unknown): Float64Array =>
      own[name] ? inPixels(own[name], scales) : x.map(() => checkBetween(CALLER, name, constant, 0));
    const [radii, fontSizes, priorities] = [column('r', r), column('fontSize', fixedSize), column('priority', 0)];
    const [[left, right], [top, bottom]] = [edgesOf('x', frame), edgesOf('y', frame)];
    const within = { kind: 'rect', x: left, y: top, width: right - left, height: bottom - top, rotation: 0 };
    const measure = measurer(CALLER, this);

    const [labelX, labelY] = [x.slice(), y.slice()];
    const shown = facets.map((facet) => {
      const rows = Array.from(facet);
      const sizes = rows.map((row) => measure(text.value[row], fontSizes[row]));
      const columns = {
        x: pick(x, rows),
        y: pick(y, rows),
        radius: pick(radii, rows),
        priority: pick(priorities, rows),
      };
      const settings = { ...columns, width: '0', height: '1', gap, padding, positions, obstacles, within };
      const layout = placeLabels(sizes, settings as LabelOptions<[number, number]>);
      rows.forEach((row, k) => ([labelX[row], labelY[row]] = [layout.x[k], layout.y[k]]));
      return rows.filter((_, k) => layout.position[k] !== null);
    });
    // The sources tell a tooltip what to show: the data, and not the pixels.
    return {
      data,
      facets: shown,
      channels: { x: { value: labelX, source: sourceX }, y: { value: labelY, source: sourceY } },
    };
  }) as unknown as Plot.Initialized<T>;
}
