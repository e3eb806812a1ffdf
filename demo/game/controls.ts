import type { Vec } from 'hitmask';
import { Pad } from '../common/pad.js';
import { stagePoint } from '../common/stage.js';
import type { Action, Controls } from './robot.js';

const KEYS: Record<string, Action> = {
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

/** Calls `wake` at each new press of a key, a button or the stage. Returns what reads the next step's controls. */
export function listen(canvas: HTMLCanvasElement, wake: () => void): () => Controls {
  const pad = new Pad(document.documentElement, KEYS, wake);
  let pressed: Vec | undefined;
  let aimingPointer: number | undefined;
  let tapped: Vec | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    aimingPointer = event.pointerId;
    pressed = tapped = stagePoint(canvas, event);
    wake();
  });
  canvas.addEventListener('pointermove', (event) => {
    if (event.pointerId === aimingPointer) pressed &&= stagePoint(canvas, event);
  });
  canvas.addEventListener('lostpointercapture', ({ pointerId }) => {
    if (pointerId === aimingPointer) pressed = undefined;
  });
  return () => {
    const target = pressed ?? tapped;
    tapped = undefined;
    return { held: pad.take(), target };
  };
}
