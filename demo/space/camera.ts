import type { Vec } from 'hitmask';
import { MathUtils, PerspectiveCamera, type Ray, Raycaster, Vector2, Vector3 } from 'three';
import { element } from '../common/dom.js';
import { wrapAngle } from '../common/numbers.js';
import { setSlider } from '../common/sliders.js';
import { STAGE } from '../common/stage.js';

const { degToRad, radToDeg } = MathUtils;
const DISTANCE = 10;
const DEGREES_PER_UNIT = 0.4;
const [around, above] = [element('around', HTMLInputElement), element('above', HTMLInputElement)];

export const camera = new PerspectiveCamera(28, STAGE.width / STAGE.height, 0.5, 50);

/** Puts the camera where its sliders say. */
export function aimCamera(): void {
  camera.position.setFromSphericalCoords(DISTANCE, degToRad(90 - above.valueAsNumber), degToRad(around.valueAsNumber));
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
}

/** In degrees. */
export function placeCamera(aroundAngle: number, aboveAngle: number): void {
  setSlider(around, aroundAngle);
  setSlider(above, aboveAngle);
}

export function resetCamera(): void {
  placeCamera(Number(around.defaultValue), Number(above.defaultValue));
}

/** Returns a function that swings the camera as the pointer moves on from `start`. */
export function orbitFrom(start: Vec): (at: Vec) => void {
  const [firstAround, firstAbove] = [around.valueAsNumber, above.valueAsNumber];
  return ({ x, y }) => {
    const swing = degToRad(firstAround - (x - start.x) * DEGREES_PER_UNIT);
    placeCamera(radToDeg(wrapAngle(swing)), firstAbove + (y - start.y) * DEGREES_PER_UNIT);
  };
}

const toClip = ({ x, y }: Vec): Vector2 => new Vector2((2 * x) / STAGE.width - 1, 1 - (2 * y) / STAGE.height);

export function onStage(position: Vector3): Vec {
  const { x, y } = position.clone().project(camera);
  return { x: ((x + 1) * STAGE.width) / 2, y: ((1 - y) * STAGE.height) / 2 };
}

/** Moves a position to under a point of the stage, at the depth that it has. */
export function slideTo(position: Vector3, at: Vec): void {
  const { x, y } = toClip(at);
  position.project(camera).setX(x).setY(y).unproject(camera);
}

/** Moves a position along the line of sight, within a range where it stays easy to see. */
export function pushAway(position: Vector3, step: number): void {
  const sight = new Vector3().subVectors(position, camera.position);
  position
    .copy(sight.setLength(MathUtils.clamp(sight.length() + step, DISTANCE / 2, 2 * DISTANCE)))
    .add(camera.position);
}

export function rayThrough(at: Vec): Ray {
  const caster = new Raycaster();
  caster.setFromCamera(toClip(at), camera);
  return caster.ray;
}
