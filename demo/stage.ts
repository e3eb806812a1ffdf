import type { Vec } from 'hitmask';

/** Every page draws in these units, whatever the size and density of its canvas. */
export const STAGE = { width: 800, height: 500 };

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** The same direction, from -π to π. */
export const wrapAngle = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

export function keepOnStage({ x, y }: Vec): Vec {
  return { x: clamp(x, 0, STAGE.width), y: clamp(y, 0, STAGE.height) };
}

export function stagePoint(canvas: HTMLCanvasElement, { clientX, clientY }: MouseEvent): Vec {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * STAGE.width) / width, y: ((clientY - top) * STAGE.height) / height };
}

/** Returns a function that asks for the canvas to be cleared and drawn, once, at the next frame. */
export function redrawer(canvas: HTMLCanvasElement, draw: (ctx: CanvasRenderingContext2D) => void): () => void {
  let frame = 0;
  const redraw = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
      canvas.height = Math.round((canvas.width * STAGE.height) / STAGE.width);
      const ctx = canvas.getContext('2d');
      ctx?.scale(canvas.width / STAGE.width, canvas.height / STAGE.height);
      if (ctx) draw(ctx);
    });
  };
  addEventListener('resize', redraw);
  return redraw;
}

/** A colour of the style sheet. */
export function color(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** The step that an arrow key asks for. Shift makes it ten. */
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

/** Lets the pointer drag whatever `itemAt` finds. `changed` is called when one is picked and when it moves. */
export function onDrag<T extends Vec>(
  canvas: HTMLCanvasElement,
  itemAt: (at: Vec) => T | undefined,
  changed: (item: T) => void,
): void {
  let held: { item: T; grip: Vec } | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    const at = stagePoint(canvas, event);
    const item = itemAt(at);
    if (!item) return;
    held = { item, grip: { x: item.x - at.x, y: item.y - at.y } };
    canvas.setPointerCapture(event.pointerId);
    changed(item);
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = stagePoint(canvas, event);
    canvas.style.cursor = held ? 'grabbing' : itemAt(at) ? 'grab' : '';
    if (!held) return;
    Object.assign(held.item, keepOnStage({ x: at.x + held.grip.x, y: at.y + held.grip.y }));
    changed(held.item);
  });
  canvas.addEventListener('lostpointercapture', () => (held = undefined));
}

/** Calls take(files, where) for files that are chosen in the input, or dropped. */
export function onFiles(
  canvas: HTMLCanvasElement,
  input: HTMLInputElement,
  take: (files: File[], at: Vec) => void,
): void {
  const middle = { x: STAGE.width / 2, y: STAGE.height / 2 };
  input.addEventListener('change', () => {
    take([...(input.files ?? [])], middle);
    input.value = '';
  });
  // On the whole page, since a drop that misses the stage would otherwise open the file.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      canvas.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop')
        take([...(event.dataTransfer?.files ?? [])], event.target === canvas ? stagePoint(canvas, event) : middle);
    });
  }
}
