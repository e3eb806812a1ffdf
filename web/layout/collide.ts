import { checkBetween, checkWhole, isList, wrongType } from '../check.js';
import { call, listView, release, watch } from '../core/instance.js';
import type { Placed } from '../geometry.js';
import { MAX_COORDINATE } from '../limits.js';
import { checkRowCount, numberOf } from './columns.js';
import { listShapes, type ShapeList } from './shape-list.js';

/** The fields that d3's simulation gives a node. */
export interface SimulationNode {
  x?: number | undefined;
  y?: number | undefined;
  vx?: number | undefined;
  vy?: number | undefined;
  fx?: number | null | undefined;
  fy?: number | null | undefined;
}

export type NodeAccessor<N, V> = (node: N, i: number, nodes: N[]) => V;
type MaybeShape = Placed | null | undefined;

export interface ForceCollide<N> {
  (alpha?: number): void;
  initialize(nodes: N[], random?: () => number): void;
  radius(): NodeAccessor<N, number>;
  radius(radius: number | NodeAccessor<N, number>): this;
  /** In place of a circle. A bare shape is centred on the node; a posed one has its origin put there. */
  shape(): NodeAccessor<N, MaybeShape> | null;
  shape(shape: MaybeShape | NodeAccessor<N, MaybeShape>): this;
  strength(): number;
  strength(strength: number): this;
  iterations(): number;
  iterations(iterations: number): this;
}

const CALLER = 'forceCollide';
/** Particle in cpp/layout/collide.hpp. */
const PARTICLE_SIZE = 6;
const MAX_ITERATIONS = 1 << 16;

const accessorOf = <N, V>(given: V | NodeAccessor<N, V>): NodeAccessor<N, V> =>
  typeof given === 'function' ? (given as NodeAccessor<N, V>) : () => given;

/** Writes where each node is about to be. A pinned one is where it is pinned. */
function readNodes(nodes: SimulationNode[], particles: Float64Array): void {
  for (let at = 0, i = 0; at < particles.length; at += PARTICLE_SIZE, i++) {
    const { x = NaN, y = NaN, vx = 0, vy = 0, fx, fy } = nodes[i];
    const nextX = fx ?? x + vx;
    const nextY = fy ?? y + vy;
    particles[at] = Math.abs(nextX) <= MAX_COORDINATE && Math.abs(nextY) <= MAX_COORDINATE ? nextX : NaN;
    particles[at + 1] = nextY;
    particles[at + 2] = fx === undefined || fx === null ? 1 : 0;
    particles[at + 3] = fy === undefined || fy === null ? 1 : 0;
  }
}

function pushNodes(nodes: SimulationNode[], before: Float64Array, after: Float64Array): void {
  for (let at = 0, i = 0; at < before.length; at += PARTICLE_SIZE, i++) {
    const node = nodes[i];
    // NaN, for a node that is left out, adds nothing.
    node.vx = (node.vx ?? 0) + (after[at] - before[at] || 0);
    node.vy = (node.vy ?? 0) + (after[at + 1] - before[at + 1] || 0);
  }
}

/**
 * A force for d3's simulation that keeps nodes from overlapping: a drop-in for `d3.forceCollide`, which also takes shapes.
 * @example
 * d3.forceSimulation(nodes).force('collide', forceCollide().shape((d) => icons[d.type]));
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

  /** Changes nothing if it throws. */
  function measure(newNodes: N[], newRadiusOf: typeof radiusOf, newShapeOf: typeof shapeOf): void {
    const fresh = new Float64Array(PARTICLE_SIZE * newNodes.length);
    newNodes.forEach(
      (node, i) => (fresh[PARTICLE_SIZE * i + 4] = numberOf(CALLER, 'radius', i, newRadiusOf(node, i, newNodes), true)),
    );
    const list = newShapeOf
      ? listShapes(CALLER, newNodes.length, (i) => newShapeOf(newNodes[i], i, newNodes))
      : undefined;
    newNodes.forEach((_, i) => (fresh[PARTICLE_SIZE * i + 5] = list ? list.indices[i] : -1));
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
    if (particles.length !== PARTICLE_SIZE * nodes.length) measure(nodes, radiusOf, shapeOf);
    readNodes(nodes, particles);
    call(CALLER, (core) => {
      listView(core.resizeList(particles.length)).set(particles);
      after.set(listView(core.collideParticles(shapes?.handle ?? 0, strength, iterations)));
      return core.resizeList(0);
    });
    pushNodes(nodes, particles, after);
  }

  /** With no argument it gets, and with one it sets and returns the force. */
  const property =
    <V>(get: () => unknown, set: (value: V) => unknown) =>
    (...given: V[]): unknown => {
      if (given.length === 0) return get();
      set(given[0]);
      return force;
    };

  const setRadius = (given: number | NodeAccessor<N, number>): void => {
    if (typeof given !== 'function') numberOf(CALLER, 'radius', -1, given, true);
    measure(nodes, accessorOf(given), shapeOf);
  };
  setRadius(radius ?? 1);

  return Object.assign(force, {
    initialize(given: N[]): void {
      if (!isList(given)) throw wrongType(CALLER, 'nodes', 'an array', given);
      checkRowCount(CALLER, given.length);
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
      (given) => (strength = checkBetween(CALLER, 'strength', numberOf(CALLER, 'strength', -1, given), 0)),
    ),
    iterations: property(
      () => iterations,
      (given) =>
        (iterations = checkWhole(CALLER, 'iterations', numberOf(CALLER, 'iterations', -1, given), 0, MAX_ITERATIONS)),
    ),
  }) as ForceCollide<N>;
}
