import { compound, type Compound, type Matrix, type Placed } from '../index.js';
import { checkBetween, type Fields } from '../runtime/check.js';
import { Memo } from './memo.js';

// Walks the scene graph of a 2D engine.

/** A shape that is kept, under a matrix that is new at each call. */
export interface Drawing {
  shape: Placed;
  transform: Matrix;
}

export interface Scene<Node, Options> {
  parentOf: (node: Node) => Node | null | undefined;
  childrenOf: (node: Node) => readonly Node[];
  /** Whether the node itself is shown, whatever its parents are. */
  isShown: (node: Node) => boolean;
  /** What the node draws besides its children, in its own coordinates. Throws if that cannot be read. */
  ownDrawing: (node: Node, options: Options) => Drawing | undefined;
  /** Changes a matrix that leads into the node's coordinates to lead into its parent's. */
  toParent: (node: Node, matrix: Matrix) => void;
  /** The same for an angle. It need be right only where the node keeps angles. */
  angleInParent: (node: Node, angle: number) => number;
}

const compounds = /* @__PURE__ */ new Memo<Compound>();

export const identity = (): Matrix => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 });

export const thresholdIn = (caller: string, { threshold }: Fields): number =>
  threshold === undefined ? 0 : checkBetween(caller, 'threshold', threshold, 0, 255);

/** Makes `matrix` apply the six numbers after itself. */
export function append(matrix: Matrix, a: number, b: number, c: number, d: number, e: number, f: number): void {
  const { a: ma, b: mb, c: mc, d: md, e: me, f: mf } = matrix;
  matrix.a = a * ma + c * mb;
  matrix.b = b * ma + d * mb;
  matrix.c = a * mc + c * md;
  matrix.d = b * mc + d * md;
  matrix.e = a * me + c * mf + e;
  matrix.f = b * me + d * mf + f;
}

/** The drawings as one, whose compound is kept until one of them changes. */
function combine(owner: object, drawings: Drawing[]): Drawing | undefined {
  if (drawings.length <= 1) return drawings.at(0);
  const inputs: unknown[] = [];
  for (const { shape, transform } of drawings)
    inputs.push(shape, transform.a, transform.b, transform.c, transform.d, transform.e, transform.f);
  return { shape: compounds.get(owner, inputs, () => compound(drawings)), transform: identity() };
}

/** Adds what the node and its shown descendants draw, in the node's coordinates. */
function collect<Node, Options>(scene: Scene<Node, Options>, node: Node, options: Options, drawings: Drawing[]): void {
  const own = scene.ownDrawing(node, options);
  if (own) drawings.push(own);
  for (const child of scene.childrenOf(node)) {
    if (!scene.isShown(child)) continue;
    const first = drawings.length;
    collect(scene, child, options, drawings);
    for (let i = first; i < drawings.length; i++) scene.toParent(child, drawings[i].transform);
  }
}

/** What the node and its shown descendants draw, in the node's coordinates. */
export function localDrawing<Node extends object, Options>(
  scene: Scene<Node, Options>,
  node: Node,
  options: Options,
): Drawing | undefined {
  if (scene.childrenOf(node).length === 0) return scene.ownDrawing(node, options);
  const drawings: Drawing[] = [];
  collect(scene, node, options, drawings);
  return combine(node, drawings);
}

/** Whether the node and all its ancestors are shown. */
export function isShownInScene<Node, Options>(scene: Scene<Node, Options>, node: Node): boolean {
  for (let at: Node | null | undefined = node; at; at = scene.parentOf(at)) if (!scene.isShown(at)) return false;
  return true;
}
