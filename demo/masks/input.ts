import { keepNumbers, keepText } from '../common/address.js';
import { arrange } from '../common/arrange.js';
import { element } from '../common/dom.js';
import { onKey, onWheel } from '../common/events.js';
import { onFiles } from '../common/files.js';
import { clamp, toDegrees, toRadians } from '../common/numbers.js';
import { setSlider } from '../common/sliders.js';
import { type Sprite, spriteFromFile } from '../common/sprite.js';

// Input from the pointer, keys, sliders and files. The selected sprite is the last of the list, so it is drawn on top.

const turnSlider = element('turn', HTMLInputElement);
const scaleSlider = element('scale', HTMLInputElement);
const flipBox = element('flip', HTMLInputElement);

function scaleTo(sprite: Sprite, scale: number): void {
  sprite.scaleY = clamp(scale, Number(scaleSlider.min), Number(scaleSlider.max));
  sprite.scaleX = Math.sign(sprite.scaleX) * sprite.scaleY;
}

/** Returns whether the key does anything. */
function press(sprite: Sprite, { key }: KeyboardEvent): boolean {
  if (['+', '=', '-'].includes(key)) scaleTo(sprite, sprite.scaleY * (key === '-' ? 1 / 1.05 : 1.05));
  else if (key.toLowerCase() === 'f') sprite.scaleX *= -1;
  else return false;
  return true;
}

export function listen(canvas: HTMLCanvasElement, sprites: Sprite[], redraw: () => void): void {
  const selected = (): Sprite => sprites[sprites.length - 1];
  const select = (sprite: Sprite): void => {
    sprites.push(...sprites.splice(sprites.indexOf(sprite), 1));
  };
  const changed = (): void => {
    setSlider(turnSlider, toDegrees(selected().rotation));
    setSlider(scaleSlider, selected().scaleY);
    flipBox.checked = selected().scaleX < 0;
    redraw();
  };

  for (const sprite of sprites) {
    keepNumbers(sprite.name, sprite, ['x', 'y', 'rotation', 'scaleX', 'scaleY']);
    scaleTo(sprite, sprite.scaleY);
  }
  const samples = [...sprites];
  keepText(
    'order',
    () => sprites.flatMap((sprite) => (samples.includes(sprite) ? samples.indexOf(sprite) : [])).join(''),
    (order) => {
      for (const digit of order) if (digit in samples) select(samples[Number(digit)]);
    },
  );

  arrange(canvas, { items: () => sprites, shapeOf: (sprite) => sprite, selected, select, changed });
  onWheel(canvas, (amount, { shiftKey }) => {
    if (shiftKey) scaleTo(selected(), selected().scaleY * Math.exp(-amount));
    changed();
  });
  onKey(canvas, (event) => press(selected(), event), changed);

  turnSlider.addEventListener('input', () => (selected().rotation = toRadians(turnSlider.valueAsNumber)));
  scaleSlider.addEventListener('input', () => {
    scaleTo(selected(), scaleSlider.valueAsNumber);
  });
  flipBox.addEventListener('input', () => (selected().scaleX *= -1));
  for (const control of [turnSlider, scaleSlider, flipBox]) control.addEventListener('input', redraw);

  onFiles(canvas, async (file, at) => {
    const { sprite, notice } = await spriteFromFile(file, at);
    sprites.push(sprite);
    changed();
    return notice;
  });
  changed();
}
