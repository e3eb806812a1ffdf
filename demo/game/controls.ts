import { stagePoint } from '../common/stage.js';
import type { Action, Controls } from './robot.js';

/** Keys go by position on the keyboard, so that WASD forms a cross in any layout. */
const KEYS: Partial<Record<string, Action>> = {
  KeyA: 'left',
  ArrowLeft: 'left',
  KeyD: 'right',
  ArrowRight: 'right',
  KeyW: 'fly',
  ArrowUp: 'fly',
  KeyS: 'dig',
  ArrowDown: 'dig',
  Space: 'fire',
};

const pressed: Controls = { held: new Set() };
/** Pressed since the last step, so that a tap shorter than a step still counts. */
let tapped: Controls = { held: new Set() };

/** What the player asks of the next step. */
export function takeControls(): Controls {
  const controls = { held: new Set([...pressed.held, ...tapped.held]), target: pressed.target ?? tapped.target };
  tapped = { held: new Set() };
  return controls;
}

/** Calls `wake` at each new press of a key, a button of the pad or the stage. */
export function listen(canvas: HTMLCanvasElement, wake: () => void): void {
  const press = (action: Action): void => {
    if (!pressed.held.has(action)) wake();
    pressed.held.add(action);
    tapped.held.add(action);
  };
  canvas.addEventListener('keydown', (event) => {
    const action = KEYS[event.code];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press(action);
  });
  addEventListener('keyup', ({ code }) => {
    const action = KEYS[code];
    if (action) pressed.held.delete(action);
  });
  addEventListener('blur', () => {
    pressed.held.clear();
  });

  for (const button of document.querySelectorAll<HTMLElement>('[data-action]')) {
    const action = button.dataset.action as Action;
    button.addEventListener('pointerdown', ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      press(action);
    });
    button.addEventListener('lostpointercapture', () => pressed.held.delete(action));
    button.addEventListener('contextmenu', (event) => {
      event.preventDefault();
    });
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.target = tapped.target = stagePoint(canvas, event);
    wake();
  });
  canvas.addEventListener('pointermove', (event) => (pressed.target &&= stagePoint(canvas, event)));
  canvas.addEventListener('lostpointercapture', () => (pressed.target = undefined));
}
