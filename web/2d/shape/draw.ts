import { checkBoolean, checkOptions } from '../../runtime/check.js';
import type { Context } from '../canvas.js';
import { call, takeList } from '../channel.js';
import * as core from '../core.generated.js';
import type { Placed } from '../types.js';
import { stageOne } from './operands.js';
import { checkContext, playSteps } from './path.js';

/**
 * Paints a shape in the context's current style and transform. A point or a line has nothing to fill, so it is stroked
 * either way. The context's own path is left as it is.
 * @example
 * ctx.strokeStyle = 'red';
 * drawShape(ctx, { shape: ship, x, y, rotation }, { fill: false, stroke: true });
 */
export function drawShape(
  ctx: Context,
  shape: Placed,
  options?: { fill?: boolean | undefined; stroke?: boolean | undefined },
): void {
  const caller = 'drawShape';
  checkContext(caller, ctx);
  const { fill = true, stroke = false } = checkOptions(caller, options);
  const [fills, strokes] = [checkBoolean(caller, 'fill', fill), checkBoolean(caller, 'stroke', stroke)];
  stageOne(caller, 'shape', shape);
  playSteps(ctx, takeList(call(caller, () => core.listPath())), fills, strokes);
}
