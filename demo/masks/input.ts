import { contains, type Vec } from 'hitmask';
import { element } from '../dom.js';
import { type Sprite, spriteFromFile, STAGE } from './sprite.js';

// Pointer, keys, sliders and files. The selected sprite is the last of the list, and so is drawn on top.

const turnSlider = element('turn', HTMLInputElement);
const scaleSlider = element('scale', HTMLInputElement);
const flipBox = element('flip', HTMLInputElement);
const fileInput = element('file', HTMLInputElement);
const problem = element('problem', HTMLElement);

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

function moveTo(sprite: Sprite, x: number, y: number): void {
  Object.assign(sprite, { x: clamp(x, 0, STAGE.width), y: clamp(y, 0, STAGE.height) });
}

function turnTo(sprite: Sprite, angle: number): void {
  sprite.rotation = Math.atan2(Math.sin(angle), Math.cos(angle));
}

function scaleTo(sprite: Sprite, scale: number): void {
  sprite.scaleY = clamp(scale, Number(scaleSlider.min), Number(scaleSlider.max));
  sprite.scaleX = Math.sign(sprite.scaleX) * sprite.scaleY;
}

/** Returns whether the key does anything. */
function press(sprites: Sprite[], sprite: Sprite, { key, shiftKey }: KeyboardEvent): boolean {
  const step = shiftKey ? 10 : 1;
  const along = (less: string, more: string): number => Number(key === more) - Number(key === less);
  const lower = key.toLowerCase();
  if (key.startsWith('Arrow')) {
    moveTo(sprite, sprite.x + step * along('ArrowLeft', 'ArrowRight'), sprite.y + step * along('ArrowUp', 'ArrowDown'));
  } else if (lower === 'q' || lower === 'e') turnTo(sprite, sprite.rotation + (lower === 'e' ? 0.05 : -0.05));
  else if (['+', '=', '-'].includes(key)) scaleTo(sprite, sprite.scaleY * (key === '-' ? 1 / 1.05 : 1.05));
  else if (lower === 'f') sprite.scaleX *= -1;
  else if (lower === 'n') sprites.push(...sprites.splice(0, 1));
  else return false;
  return true;
}

export function listen(canvas: HTMLCanvasElement, sprites: Sprite[], redraw: () => void): void {
  const selected = (): Sprite => sprites[sprites.length - 1];
  const changed = (): void => {
    turnSlider.valueAsNumber = (selected().rotation * 180) / Math.PI;
    scaleSlider.valueAsNumber = selected().scaleY;
    flipBox.checked = selected().scaleX < 0;
    redraw();
  };
  const onStage = ({ clientX, clientY }: MouseEvent): Vec => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return { x: ((clientX - left) * STAGE.width) / width, y: ((clientY - top) * STAGE.height) / height };
  };
  const spriteAt = ({ x, y }: Vec): Sprite | undefined => sprites.filter((sprite) => contains(sprite, x, y)).pop();

  let grip: Vec | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    const at = onStage(event);
    const sprite = spriteAt(at);
    if (!sprite) return;
    sprites.push(...sprites.splice(sprites.indexOf(sprite), 1));
    grip = { x: sprite.x - at.x, y: sprite.y - at.y };
    canvas.setPointerCapture(event.pointerId);
    changed();
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = onStage(event);
    canvas.style.cursor = grip ? 'grabbing' : spriteAt(at) ? 'grab' : '';
    if (!grip) return;
    moveTo(selected(), at.x + grip.x, at.y + grip.y);
    changed();
  });
  canvas.addEventListener('lostpointercapture', () => (grip = undefined));
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      // Shift turns the wheel sideways on most systems.
      const amount = clamp(event.deltaY || event.deltaX, -50, 50) / 500;
      if (event.shiftKey) scaleTo(selected(), selected().scaleY * Math.exp(-amount));
      else turnTo(selected(), selected().rotation + amount);
      changed();
    },
    { passive: false },
  );
  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !press(sprites, selected(), event)) return;
    event.preventDefault();
    changed();
  });

  turnSlider.addEventListener('input', () => (selected().rotation = (turnSlider.valueAsNumber * Math.PI) / 180));
  scaleSlider.addEventListener('input', () => {
    scaleTo(selected(), scaleSlider.valueAsNumber);
  });
  flipBox.addEventListener('input', () => (selected().scaleX *= -1));
  for (const control of [turnSlider, scaleSlider, flipBox]) control.addEventListener('input', redraw);

  const addFiles = async (files: File[], { x, y }: Vec): Promise<void> => {
    const results = await Promise.allSettled(files.map((file) => spriteFromFile(file, x, y)));
    sprites.push(...results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));
    const problems = results.flatMap((result) =>
      result.status === 'rejected' ? [(result.reason as Error).message] : [],
    );
    problem.textContent =
      files.length > 0 ? problems.join(' ') : 'That was not a file. Save the image, and drop the file.';
    changed();
  };
  const middle = { x: STAGE.width / 2, y: STAGE.height / 2 };
  fileInput.addEventListener('change', () => {
    void addFiles([...(fileInput.files ?? [])], middle);
    fileInput.value = '';
  });
  // On the whole page, since a drop that misses the stage would otherwise open the image.
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      canvas.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop')
        void addFiles([...(event.dataTransfer?.files ?? [])], event.target === canvas ? onStage(event) : middle);
    });
  }
  changed();
}
