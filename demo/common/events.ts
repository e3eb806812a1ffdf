import type { Vec } from 'hitmask';
import { clamp } from './numbers.js';
import { keepOnStage, stagePoint } from './stage.js';

/** The step that an arrow key asks for. Shift makes it ten times as long. */
export function arrowStep({ key, shiftKey }: KeyboardEvent): Vec | undefined {
  const along = (less: string, more: string): number =>
    (Number(key === more) - Number(key === less)) * (shiftKey ? 10 : 1);
  return key.startsWith('Arrow')
    ? { x: along('ArrowLeft', 'ArrowRight'), y: along('ArrowUp', 'ArrowDown') }
    : undefined;
}

/** `press` returns whether the key does anything. The browser keeps the other keys, and its shortcuts. */
export function onKey(canvas: HTMLCanvasElement, press: (event: KeyboardEvent) => boolean, changed: () => void): void {
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !press(event)) return;
    event.preventDefault();
    changed();
  });
}

/** Calls turn(amount, event) for the wheel, in place of scrolling. */
export function onWheel(canvas: HTMLCanvasElement, turn: (amount: number, event: WheelEvent) => void): void {
  const listener = (event: WheelEvent): void => {
    event.preventDefault();
    // Shift turns the wheel sideways on most systems.
    turn(clamp(event.deltaY || event.deltaX, -50, 50) / 500, event);
  };
  canvas.addEventListener('wheel', listener, { passive: false });
}

/** Lets one pointer at a time drag what `itemAt` finds. `changed` is called when one is picked and when it moves. */
export function onDrag<T extends Vec>(
  canvas: HTMLCanvasElement,
  itemAt: (at: Vec) => T | undefined,
  changed: (item: T) => void,
): void {
  let held: { item: T; grip: Vec; pointerId: number } | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    if (held) return;
    const at = stagePoint(canvas, event);
    const item = itemAt(at);
    if (!item) return;
    held = { item, grip: { x: item.x - at.x, y: item.y - at.y }, pointerId: event.pointerId };
    canvas.setPointerCapture(event.pointerId);
    changed(item);
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = stagePoint(canvas, event);
    canvas.style.cursor = held ? 'grabbing' : itemAt(at) ? 'grab' : '';
    if (held?.pointerId !== event.pointerId) return;
    Object.assign(held.item, keepOnStage({ x: at.x + held.grip.x, y: at.y + held.grip.y }));
    changed(held.item);
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (held?.pointerId === pointerId) held = undefined;
  });
}
