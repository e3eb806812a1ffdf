import { type Body, capsule, mesh, World } from 'hitmask/3d';
import { BoxGeometry, type BufferGeometry, ConeGeometry, CylinderGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { geometryOf } from './geometry.js';

export type Action = 'left' | 'right' | 'away' | 'back' | 'jump';

interface Part {
  name: string;
  /** A colour of the style sheet. */
  tint: string;
  geometry: BufferGeometry;
}

const START = [-2, 0, 3] as const;
const [SPEED, GRAVITY, JUMP] = [0.07, 0.008, 0.15];
export const GAIT = { stepHeight: 0.3, snap: 0.3, maxSlope: Math.PI / 4 };

/** A box that stands on the floor. */
const block = (x: number, z: number, width: number, height: number, depth: number): BufferGeometry =>
  new BoxGeometry(width, height, depth).translate(x, height / 2, z);

export const world = new World<Part>();

function add(name: string, tint: string, geometry: BufferGeometry): Body<Part> {
  const shape = mesh(geometry.attributes.position.array, geometry.index?.array);
  return world.add(shape, { isStatic: true, data: { name, tint, geometry } });
}

add('the floor', 'line', new BoxGeometry(14, 0.4, 9).translate(0, -0.2, 0));
add('the terrace', 'muted', block(0, -3, 6, 1.5, 3));
add('the stairs', 'muted', mergeGeometries([1, 2, 3, 4, 5].map((i) => block(-2, 1.25 - i / 2, 2, i / 4, 0.5))));
add('the ramp', 'muted', new BoxGeometry(2, 0.2, 4).translate(0, -0.1, 2).rotateX(0.4).translate(1.5, 1.5, -1.5));
add('the cone', 'hit', new ConeGeometry(1.2, 2.2, 12).translate(-5, 1.1, -1.5));
const lift = add('the lift', 'second', block(4, -3, 2, 0.2, 2));
const turntable = add('the turntable', 'second', new CylinderGeometry(1.5, 1.5, 0.4, 8));
turntable.position = [5, 0, 2];

const figure = capsule([0, 0.35, 0], [0, 1.05, 0], 0.35);
export const walker = world.add(figure, {
  position: START,
  data: { name: '', tint: 'accent', geometry: geometryOf(figure) },
});

let [steps, rise] = [0, 0];
/** The name of what the walker stands on. */
export let footing: string | undefined = 'the floor';

export function step(asked: Set<Action>): void {
  const height = 0.75 - 0.75 * Math.cos(++steps / 60);
  const { crushed } = world.push(lift, 0, height - lift.position.y, 0);
  world.push(turntable, 0, 0, 0, { rotation: [0, 0.015, 0] });

  const along = (less: Action, more: Action): number => SPEED * (Number(asked.has(more)) - Number(asked.has(less)));
  rise = footing && asked.has('jump') ? JUMP : rise - GRAVITY;
  const { ground, ceiling } = world.move(walker, along('left', 'right'), rise, along('away', 'back'), GAIT);
  if (ground ?? ceiling) rise = 0;
  footing = ground?.body.data.name;
  if (crushed.length > 0 || walker.position.y < -8) walker.position = START;
}
