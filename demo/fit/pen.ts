import { drawShape, polyline, type Vec } from 'hitmask';
import { inputOf } from '../common/dom.js';
import { arrowStep, onKey } from '../common/events.js';
import { paintDot } from '../common/paint.js';
import { color, keepOnStage, MIDDLE, stagePoint } from '../common/stage.js';

const SHORTEST_SIDE = 4;
const KEY_STEP = 10;

/** Unless it is ticked, a finger scrolls the page. */
const fingerBox = inputOf('finger-draws');

/** The outline so far. */
let corners: Vec[] = [];
/** The pen's position, while it is steered by the keyboard. */
let tip: Vec | undefined;

export const isDrawing = (): boolean => tip !== undefined || corners.length > 1;

export function paintDrawing(ctx: CanvasRenderingContext2D): void {
  const points = tip ? [...corners, tip] : corners;
  ctx.strokeStyle = color('second');
  ctx.lineWidth = 3;
  ctx.lineJoin = 'round';
  if (points.length > 1) drawShape(ctx, polyline(points), { fill: false, stroke: true });
  if (tip) paintDot(ctx, tip, 'text', 6);
}

function addCorner(at: Vec): void {
  const last = corners.at(-1);
  if (!last || Math.hypot(at.x - last.x, at.y - last.y) >= SHORTEST_SIDE) corners.push(at);
}

function discard(): void {
  corners = [];
  tip = undefined;
}

/** Lets the pointer or the keys draw. Calls take(corners) for each finished outline, but not for a tap. */
export function onOutline(canvas: HTMLCanvasElement, take: (corners: Vec[]) => void, redraw: () => void): void {
  let pointerId: number | undefined;
  const finish = (): void => {
    const drawn = corners;
    discard();
    if (drawn.length > 1) take(drawn);
  };

  canvas.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0 || (event.pointerType === 'touch' && !fingerBox.checked)) return;
    pointerId = event.pointerId;
    canvas.setPointerCapture(pointerId);
    discard();
    addCorner(stagePoint(canvas, event));
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerId !== pointerId) return;
    addCorner(keepOnStage(stagePoint(canvas, event)));
    redraw();
  });
  for (const [type, end] of [
    ['pointerup', finish],
    ['pointercancel', discard],
  ] as const) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerId !== pointerId) return;
      pointerId = undefined;
      end();
      redraw();
    });
  }
  canvas.addEventListener('blur', () => {
    discard();
    redraw();
  });

  const press = (event: KeyboardEvent): boolean => {
    const [step, at] = [arrowStep(event), tip ?? MIDDLE];
    if (step) tip = keepOnStage({ x: at.x + KEY_STEP * step.x, y: at.y + KEY_STEP * step.y });
    else if (event.key === ' ') addCorner((tip = at));
    else if (event.key === 'Escape') discard();
    else if (event.key === 'Enter' && tip) {
      addCorner(tip);
      finish();
    } else return false;
    return true;
  };
  onKey(canvas, press, redraw);
}
