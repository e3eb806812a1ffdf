import { contains, type Vec } from 'hitmask';
import { element } from '../dom.js';
import { arrowStep, clamp, keepOnStage, onDrag, onFiles, onKey, onWheel, wrapAngle } from '../stage.js';
import { type Sprite, spriteFromFile } from './sprite.js';

// Pointer, keys, sliders and files. The selected sprite is the last of the list, and so is drawn on top.

const turnSlider = element('turn', HTMLInputElement);
const scaleSlider = element('scale', HTMLInputElement);
const flipBox = element('flip', HTMLInputElement);
const fileInput = element('file', HTMLInputElement);
const problem = element('problem', HTMLElement);

function turnTo(sprite: Sprite, angle: number): void {
  sprite.rotation = wrapAngle(angle);
}

function scaleTo(sprite: Sprite, scale: number): void {
  sprite.scaleY = clamp(scale, Number(scaleSlider.min), Number(scaleSlider.max));
  sprite.scaleX = Math.sign(sprite.scaleX) * sprite.scaleY;
}

/** Returns whether the key does anything. */
function press(sprites: Sprite[], sprite: Sprite, event: KeyboardEvent): boolean {
  const { key } = event;
  const [step, lower] = [arrowStep(event), key.toLowerCase()];
  if (step) Object.assign(sprite, keepOnStage({ x: sprite.x + step.x, y: sprite.y + step.y }));
  else if (lower === 'q' || lower === 'e') turnTo(sprite, sprite.rotation + (lower === 'e' ? 0.05 : -0.05));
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
  const spriteAt = ({ x, y }: Vec): Sprite | undefined => sprites.filter((sprite) => contains(sprite, x, y)).pop();

  onDrag(canvas, spriteAt, (sprite) => {
    sprites.push(...sprites.splice(sprites.indexOf(sprite), 1));
    changed();
  });
  onWheel(canvas, (amount, { shiftKey }) => {
    if (shiftKey) scaleTo(selected(), selected().scaleY * Math.exp(-amount));
    else turnTo(selected(), selected().rotation + amount);
    changed();
  });
  onKey(canvas, (event) => press(sprites, selected(), event), changed);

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
  onFiles(canvas, fileInput, (files, at) => void addFiles(files, at));
  changed();
}
