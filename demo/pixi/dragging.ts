import type { Vec } from 'hitmask';
import type { Application, Container } from 'pixi.js';
import { keepOnStage, stagePoint } from '../common/stage.js';

const STEP = 10;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-STEP, 0],
  ArrowRight: [STEP, 0],
  ArrowUp: [0, -STEP],
  ArrowDown: [0, STEP],
};

/** Lets the pointer drag the actors, and the arrows move the one that was last dragged, or at first, `selected`. */
export function allowDragging({ canvas }: Application, actors: Container[], selected: Container): void {
  let grip: (Vec & { pointerId: number }) | undefined;
  const moveTo = (x: number, y: number): void => {
    selected.position.copyFrom(keepOnStage({ x, y }));
  };

  for (const actor of actors) {
    Object.assign(actor, { eventMode: 'static', cursor: 'grab' });
    actor.on('pointerdown', (event) => {
      if (grip) return;
      const { x, y } = stagePoint(canvas, event.nativeEvent as PointerEvent);
      selected = actor;
      grip = { x: x - actor.x, y: y - actor.y, pointerId: event.pointerId };
      canvas.focus({ preventScroll: true });
    });
  }
  addEventListener('pointermove', (event) => {
    const { x, y } = stagePoint(canvas, event);
    if (grip?.pointerId === event.pointerId) moveTo(x - grip.x, y - grip.y);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      if (grip?.pointerId === pointerId) grip = undefined;
    });
  }

  canvas.addEventListener('keydown', (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    moveTo(selected.x + step[0], selected.y + step[1]);
  });
}
