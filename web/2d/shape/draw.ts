import { checkBoolean, checkOptions } from '../../runtime/check.js';
import type { Context, LibraryContext } from '../canvas.js';
import { call, takeList } from '../channel.js';
import { checkRegion } from '../check.js';
import * as core from '../core.generated.js';
import type { Placed, Region } from '../types.js';
import { stageOne } from './operands.js';
import { checkContext, playSteps } from './path.js';
import { paintingReach, withClip } from './region.js';

const ORIGIN: Region = { x: 0, y: 0, width: 0, height: 0 };

/** The PathSteps of a shape. They may leave out what is farther than `reach` from the region. */
function listSteps(caller: string, shape: unknown, { x, y, width, height }: Region, reach: number): Float64Array {
  stageOne(caller, 'shape', shape);
  return takeList(call(caller, () => core.listPath(x - reach, y - reach, x + width + reach, y + height + reach)));
}

/**
 * Paints a shape in the context's current style and transform. A point or a line has nothing to fill, so it is stroked
 * either way. The context's own path is left as it is.
 *
 * With `region`, an upright rect in the context's coordinates, only that part is painted, and a mask is traced only there.
 * @example
 * ctx.strokeStyle = 'red';
 * drawShape(ctx, { shape: ship, x, y, rotation }, { fill: false, stroke: true });
 */
export function drawShape(
  ctx: Context | LibraryContext,
  shape: Placed,
  options?: { fill?: boolean | undefined; stroke?: boolean | undefined; region?: Region | undefined },
): void {
  const caller = 'drawShape';
  checkContext(caller, ctx);
  const { fill = true, stroke = false, region } = checkOptions(caller, options);
  const [fills, strokes] = [checkBoolean(caller, 'fill', fill), checkBoolean(caller, 'stroke', stroke)];
  if (region === undefined) {
    playSteps(ctx, listSteps(caller, shape, ORIGIN, Infinity), fills, strokes);
    return;
  }
  const part = checkRegion(caller, 'region', region);
  const steps = listSteps(caller, shape, part, paintingReach(ctx));
  withClip(ctx, part, () => {
    playSteps(ctx, steps, fills, strokes);
  });
}
