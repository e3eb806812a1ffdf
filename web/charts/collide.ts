import { Particle } from '../2d/abi.generated.js';
import { call, listView, sendList } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { release, watch } from '../2d/instance.js';
import type { Placed } from '../2d/types.js';
import { checkBetween, checkCoordinate, checkLength, isObject, wrongType } from '../runtime/check.js';
import { MAX_COORDINATE } from '../runtime/limits.js';
import { numberOf } from './columns.js';
import { listShapes, type ShapeList } from './shape-list.js';

/**
 * The fields that d3's simulation gives a node.
 * @example
 * const pinned: SimulationNode = { fx: 0, fy: 0 };
 */
export interface SimulationNode {
  x?: number | undefined;
  y?: number | undefined;
  vx?: number | undefined;
  vy?: number | undefined;
  fx?: number | null | undefined;
  fy?: number | null | undefined;
}

/**
 * Gives a value for each node, as in d3.
 * @example
 * const radiusOf: NodeAccessor<{ count: number }, number> = (d) => Math.sqrt(d.count);
 */
export type NodeAccessor<N, V> = (node: N, i: number, nodes: N[]) => V;
type MaybeShape = Placed | null | undefined;

/**
 * What `forceCollide()` returns. As in d3, a method called without an argument returns its setting, and with one sets
 * it and returns the force.
 * @example
 * const force: ForceCollide<SimulationNode> = forceCollide(5).strength(0.7).iterations(2);
 */
export interface ForceCollide<N> {
  (alpha?: number): void;
  /** The simulation calls this when its nodes change. */
  initialize(nodes: N[], random?: () => number): void;
  /** Each node's radius, by default 1. An accessor is read when it is set, and when the nodes change. */
  radius(): NodeAccessor<N, number>;
  radius(radius: number | NodeAccessor<N, number>): this;
  /** A shape to use in place of a circle. A bare shape is centred on the node; a posed one has its origin put there. */
  shape(): NodeAccessor<N, MaybeShape> | null;
  shape(shape: MaybeShape | NodeAccessor<N, MaybeShape>): this;
  /** How much of an overlap each pass undoes. By default 1. */
  strength(): number;
  strength(strength: number): this;
  /** The passes in each tick, rounded up. By default 1. */
  iterations(): number;
  iterations(iterations: number): this;
}

const CALLER = 'forceCollide';
const MAX_ITERATIONS = 1 << 16;

const accessorOf = <N, V>(given: V | NodeAccessor<N, V>): NodeAccessor<N, V> =>
  typeof given === 'function' ? (given as NodeAccessor<N, V>) : () => given;

function nodeAt(nodes: SimulationNode[], i: number): SimulationNode {
  const node = nodes[i];
  if (isObject(node)) return node;
  throw wrongType(CALLER, `nodes[${i}]`, 'an object', node);
}

const fieldOf = (name: string, i: number, value: unknown): number =>
  typeof value === 'number' ? value : numberOf(CALLER, name, i, value);

/** A setting as a number. As in d3, false and a constant null are 0, and an object such as a Date gives its value. */
function settingOf(name: string, row: number, given: unknown): number {
  const value: unknown = isObject(given) && typeof given.valueOf === 'function' ? given.valueOf() : given;
  return numberOf(CALLER, name, row, typeof value === 'boolean' || (value === null && row < 0) ? Number(value) : value);
}

/** Writes each node's next position (x + vx, or fx if pinned) into `particles`. An x of NaN leaves the node out. */
function readNodes(nodes: SimulationNode[], particles: Float64Array): void {
  for (let at = 0, i = 0; at < particles.length; at += Particle.SIZE, i++) {
    const { x, y, vx, vy, fx, fy } = nodeAt(nodes, i);
    const isFreeX = fx === undefined || fx === null;
    const isFreeY = fy === undefined || fy === null;
    const nextX = isFreeX ? fieldOf('x', i, x) + fieldOf('vx', i, vx ?? 0) : fieldOf('fx', i, fx);
    const nextY = isFreeY ? fieldOf('y', i, y) + fieldOf('vy', i, vy ?? 0) : fieldOf('fy', i, fy);
    particles[at + Particle.position] =
      Math.abs(nextX) <= MAX_COORDINATE && Math.abs(nextY) <= MAX_COORDINATE ? nextX : NaN;
    particles[at + Particle.position + 1] = nextY;
    particles[at + Particle.freedom] = isFreeX ? 1 : 0;
    particles[at + Particle.freedom + 1] = isFreeY ? 1 : 0;
  }
}

function pushNodes(nodes: SimulationNode[], before: Float64Array, after: Float64Array): void {
  for (let at: number = Particle.position, i = 0; at < before.length; at += Particle.SIZE, i++) {
    const node = nodeAt(nodes, i);
    // NaN, for a node that is left out, adds nothing.
    node.vx = fieldOf('vx', i, node.vx ?? 0) + (after[at] - before[at] || 0);
    node.vy = fieldOf('vy', i, node.vy ?? 0) + (after[at + 1] - before[at + 1] || 0);
  }
}

/**
 * A force for d3's simulation that keeps nodes from overlapping: a drop-in for `d3.forceCollide`, which also takes
 * shapes.
 * @example
 * d3.forceSimulation(nodes).force('collide', forceCollide().shape((_, i) => icons[i]));
 */
export function forceCollide<N extends SimulationNode = SimulationNode>(
  radius?: number | NodeAccessor<N, number> | null,
): ForceCollide<N> {
  let nodes: N[] = [];
  let radiusOf = accessorOf<N, number>(1);
  let shapeOf: NodeAccessor<N, MaybeShape> | null = null;
  let shapes: ShapeList | undefined;
  let particles = new Float64Array(0);
  let after = particles;
  let [strength, iterations] = [1, 1];

  /** Reads each node's radius and shape, and only then adopts the arguments, so an error leaves the force unchanged. */
  function measure(newNodes: N[], newRadiusOf: typeof radiusOf, newShapeOf: typeof shapeOf): void {
    const count = checkLength(CALLER, 'nodes', 'an array', newNodes);
    const fresh = new Float64Array(Particle.SIZE * count);
    const read = <V>(accessor: NodeAccessor<N, V>, i: number): V => accessor(nodeAt(newNodes, i) as N, i, newNodes);
    for (let i = 0; i < count; i++)
      fresh[Particle.SIZE * i + Particle.radius] = settingOf('radius', i, read(newRadiusOf, i));
    const list = newShapeOf ? listShapes(CALLER, count, (i) => read(newShapeOf, i)) : undefined;
    for (let i = 0; i < count; i++) fresh[Particle.SIZE * i + Particle.shape] = list ? list.indices[i] : -1;
    if (shapes) release(shapes);
    if (list) watch(force, list);
    [nodes, radiusOf, shapeOf, shapes, particles, after] = [
      newNodes,
      newRadiusOf,
      newShapeOf,
      list,
      fresh,
      fresh.slice(),
    ];
  }

  function force(): void {
    if (particles.length !== Particle.SIZE * nodes.length) measure(nodes, radiusOf, shapeOf);
    readNodes(nodes, particles);
    const passes = Math.max(0, Math.ceil(iterations));
    call(CALLER, () => {
      sendList(particles);
      after.set(listView(core.collideParticles(shapes?.handle ?? 0, strength, passes)));
      return core.resizeList(0);
    });
    pushNodes(nodes, particles, after);
  }

  /** Makes a d3-style method: with no argument it gets, and with one it sets and returns the force. */
  const property =
    <V>(get: () => unknown, set: (value: V) => unknown) =>
    (...given: V[]): unknown => {
      if (given.length === 0) return get();
      set(given[0]);
      return force;
    };

  const setRadius = (given: number | NodeAccessor<N, number>): void => {
    if (typeof given !== 'function') settingOf('radius', -1, given);
    measure(nodes, accessorOf(given), shapeOf);
  };
  setRadius(radius ?? 1);

  return Object.assign(force, {
    initialize(given: N[]): void {
      measure(given, radiusOf, shapeOf);
    },
    radius: property(() => radiusOf, setRadius),
    shape: property(
      () => shapeOf,
      (given: MaybeShape | NodeAccessor<N, MaybeShape>) => {
        measure(nodes, radiusOf, given === null || given === undefined ? null : accessorOf<N, MaybeShape>(given));
      },
    ),
    strength: property(
      () => strength,
      (given) => (strength = checkCoordinate(CALLER, 'strength', settingOf('strength', -1, given))),
    ),
    iterations: property(
      () => iterations,
      (given) =>
        (iterations = checkBetween(
          CALLER,
          'iterations',
          settingOf('iterations', -1, given),
          -MAX_ITERATIONS,
          MAX_ITERATIONS,
        )),
    ),
  }) as ForceCollide<N>;
}
