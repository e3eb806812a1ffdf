import { isObject, wrongType } from '../../runtime/check.js';
import { PathStep } from '../abi.generated.js';
import type { Context } from '../canvas.js';

/** Chromium's closePath takes time in proportion to the path so far, so only this many rings of a path use it. */
const MAX_CLOSES = 256;

/** Adds steps to the path up to the next step that paints, and returns that step's index. */
function addSteps(path: CanvasPath, steps: Float64Array, from: number): number {
  for (let at = from, ring = from, closes = 0; ;) {
    const step: PathStep = steps[at++];
    if (step === PathStep.move) {
      ring = at;
      path.moveTo(steps[at++], steps[at++]);
    } else if (step === PathStep.line) {
      path.lineTo(steps[at++], steps[at++]);
    } else if (step === PathStep.curve) {
      path.bezierCurveTo(steps[at++], steps[at++], steps[at++], steps[at++], steps[at++], steps[at++]);
    } else if (step !== PathStep.close) {
      return at - 1;
    } else if (closes++ < MAX_CLOSES) {
      path.closePath();
    } else {
      // Going over the first edge again gives a stroke the same join.
      for (const again of [ring, ring + 3]) path.lineTo(steps[again], steps[again + 1]);
    }
  }
}

function paint(ctx: Context, path: Path2D | undefined, rule: CanvasFillRule | false, strokes: boolean): void {
  if (rule && path) ctx.fill(path, rule);
  else if (rule) ctx.fill(rule);
  if (strokes && path) ctx.stroke(path);
  else if (strokes) ctx.stroke();
}

export function checkContext(caller: string, ctx: unknown): asserts ctx is Context {
  if (!isObject(ctx) || typeof ctx.fill !== 'function' || typeof ctx.lineTo !== 'function') {
    throw wrongType(caller, 'ctx', 'a 2D canvas context', ctx);
  }
}

/** Canvas libraries for Node have no global Path2D, so there this begins the context's own path instead. */
export function newPath(ctx: Context): Path2D | undefined {
  if (typeof Path2D !== 'undefined') return new Path2D();
  ctx.beginPath();
  return undefined;
}

/** Replays on a canvas the PathSteps that the module listed. */
export function playSteps(ctx: Context, steps: Float64Array, fills: boolean, strokes: boolean): void {
  for (let at = 0; at < steps.length; at++) {
    const path = newPath(ctx);
    at = addSteps(path ?? ctx, steps, at);
    const step: PathStep = steps[at];
    // Stroking a circle of this radius gives a solid dot, twice as wide as a line.
    if (step === PathStep.dot) (path ?? ctx).arc(steps[++at], steps[++at], ctx.lineWidth / 2, 0, 2 * Math.PI);
    if (step === PathStep.dot || step === PathStep.paintLine) paint(ctx, path, false, fills || strokes);
    else paint(ctx, path, fills && (step === PathStep.paintEvenOdd ? 'evenodd' : 'nonzero'), strokes);
  }
}
