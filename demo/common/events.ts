import type { Vec } from 'hitmask';
import { element, showTexts } from './dom.js';
import { clamp } from './numbers.js';
import { keepOnStage, MIDDLE, stagePoint } from './stage.js';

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

/** Calls take(file, at) for each file that is chosen or dropped. An error that it throws is shown on the page. */
export function onFiles(canvas: HTMLCanvasElement, take: (file: File, at: Vec) => Promise<void>): void {
  const input = element('file', HTMLInputElement);
  const takeAll = async (given: FileList | null | undefined, at: Vec): Promise<void> => {
    const files = [...(given ?? [])].slice(0, input.multiple ? Infinity : 1);
    const problems = files.length > 0 ? [] : ['That was not a file. Save it first, and drop the file.'];
    for (const file of files) await take(file, at).catch((error: unknown) => problems.push((error as Error).message));
    showTexts({ problem: problems.join(' ') });
  };
  input.addEventListener('change', () => {
    void takeAll(input.files, MIDDLE);
    input.value = '';
  });
  // On the whole page, since a drop that misses the stage would otherwise open the file.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      canvas.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop')
        void takeAll(event.dataTransfer?.files, event.target === canvas ? stagePoint(canvas, event) : MIDDLE);
    });
  }
}
