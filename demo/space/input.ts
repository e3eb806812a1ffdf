import type { Vec } from 'hitmask';
import { raycast, volume } from 'hitmask/3d';
import { Quaternion, Vector3 } from 'three';
import { arrowStep, onDrag, onKey, onWheel } from '../common/events.js';
import { keepOnStage } from '../common/stage.js';
import { camera, onStage, orbitFrom, pushAway, rayThrough, slideTo } from './camera.js';
import { a, b, type Figure } from './figures.js';
import { settings } from './panel.js';

/** A finger this near to a body's centre picks the body, even through a hole of the knot. */
const GRIP = 60;
const ARROW_STEP = 3;
const DEPTH_STEP = 0.1;
const TURN_STEP = 0.05;

interface Handle extends Vec {
  follow(at: Vec): void;
}

/** Of two bodies under the pointer it picks the smaller, which may be hidden within the other. */
function figureAt(at: Vec): Figure | undefined {
  const ray = rayThrough(at);
  const hits = [a, b].filter((figure) => raycast(figure, ray));
  const isNear = ({ position }: Figure): boolean => {
    const { x, y } = onStage(position);
    return Math.hypot(x - at.x, y - at.y) < GRIP;
  };
  return hits.sort((p, q) => volume(p) - volume(q)).at(0) ?? [a, b].find(isNear);
}

function handleAt(at: Vec): Handle {
  const figure = figureAt(at);
  if (!figure) return { ...at, follow: orbitFrom(at) };
  return {
    ...onStage(figure.position),
    follow(to) {
      settings.picked = figure;
      slideTo(figure.position, to);
    },
  };
}

/** Rotates the picked body, clockwise as seen by the camera. */
function turnPicked(angle: number): void {
  const { rotation, quaternion } = settings.picked;
  const turn = new Quaternion().setFromAxisAngle(camera.getWorldDirection(new Vector3()), angle);
  rotation.setFromQuaternion(turn.multiply(quaternion));
}

/** Returns whether the key does anything. */
function press(event: KeyboardEvent): boolean {
  const [step, key, { position }] = [arrowStep(event), event.key.toLowerCase(), settings.picked];
  const { x, y } = onStage(position);
  if (step) slideTo(position, keepOnStage({ x: x + ARROW_STEP * step.x, y: y + ARROW_STEP * step.y }));
  else if (key === 'w' || key === 's') pushAway(position, key === 'w' ? DEPTH_STEP : -DEPTH_STEP);
  else if (key === 'q' || key === 'e') turnPicked(key === 'e' ? TURN_STEP : -TURN_STEP);
  else if (key === 'n') settings.picked = settings.picked === a ? b : a;
  else return false;
  return true;
}

export function listenToStage(canvas: HTMLCanvasElement, redraw: () => void): void {
  onDrag(canvas, handleAt, (handle) => {
    handle.follow(handle);
    redraw();
  });
  onWheel(canvas, (amount) => {
    turnPicked(amount);
    redraw();
  });
  onKey(canvas, press, redraw);
}
