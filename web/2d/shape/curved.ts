import { checkChoice, checkOptions, checkPositive, tagOf, wrongType } from '../../runtime/check.js';
import { Kind } from '../abi.generated.js';
import { call, sendList, takeList } from '../channel.js';
import * as core from '../core.generated.js';
import type { Polygon } from '../types.js';
import { contextFor, type PathContext, PathRecording } from './path-recorder.js';
import { ringsFrom } from './points.js';
import { prepareRings } from './prepared.js';
import { recordPathData } from './svg-path.js';

/**
 * How `path` turns curves into a polygon.
 * @example
 * const coarse: PathOptions = { tolerance: 0.5 };
 */
export interface PathOptions {
  /** By default 'nonzero', as in SVG and on a canvas. */
  fillRule?: 'nonzero' | 'evenodd' | undefined;
  /** How far the polygon may stray from a curve. By default 0.05. */
  tolerance?: number | undefined;
}

/**
 * The polygon that a path fills. Takes SVG path data, or a function that draws the path, as d3's generators do. It needs
 * no canvas.
 * @example
 * const heart = path('M0 3C-6-3-12 6 0 12C12 6 6-3 0 3z');
 * const slice = path((ctx) => { ctx.moveTo(0, 0); ctx.arc(0, 0, 50, 0, 1); });
 */
export function path(d: string | ((ctx: PathContext) => unknown), options?: PathOptions): Polygon {
  const caller = 'path';
  const { fillRule, tolerance = 0.05 } = checkOptions(caller, options);
  const isNonZero = checkChoice(caller, 'fillRule', fillRule, { nonzero: true, evenodd: false });
  const allowed = checkPositive(caller, 'tolerance', tolerance);
  const recording = new PathRecording();
  if (typeof d === 'string') recordPathData(d, recording);
  else if (typeof d !== 'function') throw wrongType(caller, 'd', 'SVG path data, or a function that draws', d);
  else if (tagOf(d(contextFor(recording))) === 'Promise')
    throw new TypeError(`${caller}: d returned a promise, but must finish at once. Await what it needs beforehand`);
  const rings = ringsFrom(
    takeList(
      call(caller, () => {
        sendList(recording.numbers);
        return core.listPathRings(isNonZero, allowed);
      }),
    ),
  );
  prepareRings(caller, Kind.polygon, rings, rings);
  return { kind: 'polygon', rings };
}
