import type { Placed } from '../index.js';
import { append, type Drawing, identity, type Scene } from './scene.js';

// Splits an object's matrix into a pose and the rest. A body takes a new pose far sooner than a new shape, and only a
// pose can be swept.

/**
 * What `shapeOf` gives: a placed shape, whose pose is the object's position and rotation in the scene.
 * @example
 * const { shape, x, y, rotation }: PosedShape = shapeOf(sprite);
 * world.add(shape, { x, y, rotation });
 */
export interface PosedShape {
  /** It stays the same value while the object only moves and turns. */
  shape: Placed;
  x: number;
  y: number;
  rotation: number;
}

/** A zero scale makes any shape empty. */
const EMPTY: Placed = { shape: { kind: 'point', x: 0, y: 0 }, scaleX: 0 };
/** Adding and subtracting this rounds to 2^-40, which drops the round-off of turning there and back. */
const ROUNDER = 6144;

/** Reused, since each new matrix would allocate its six numbers. */
const world = /* @__PURE__ */ identity();
const lastDrawings = /* @__PURE__ */ new WeakMap<object, Drawing>();

/** The node's last drawing if this one is equal to it. */
function kept(node: object, drawing: Drawing): Drawing {
  const last = lastDrawings.get(node);
  if (last?.shape === drawing.shape) {
    const was = last.transform;
    const { a, b, c, d, e, f } = drawing.transform;
    if (was.a === a && was.b === b && was.c === c && was.d === d && was.e === e && was.f === f) return last;
  }
  lastDrawings.set(node, drawing);
  return drawing;
}

/** Places a drawing, which is in the node's coordinates, in the whole scene. */
export function posed<Node extends object, Options>(
  scene: Scene<Node, Options>,
  node: Node,
  drawing: Drawing | undefined,
): PosedShape {
  world.a = world.d = 1;
  world.b = world.c = world.e = world.f = 0;
  let rotation = 0;
  for (let at: Node | null | undefined = node; at; at = scene.parentOf(at)) {
    scene.toParent(at, world);
    rotation = scene.angleInParent(at, rotation);
  }
  const { a, b, c, d, e: x, f: y } = world;
  if (!drawing) return { shape: EMPTY, x, y, rotation };
  if (rotation === 0) {
    append(drawing.transform, a, b, c, d, 0, 0);
  } else {
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    const restA = cos * a + sin * b + ROUNDER - ROUNDER;
    const restB = cos * b - sin * a + ROUNDER - ROUNDER;
    const restC = cos * c + sin * d + ROUNDER - ROUNDER;
    const restD = cos * d - sin * c + ROUNDER - ROUNDER;
    append(drawing.transform, restA, restB, restC, restD, 0, 0);
  }
  return { shape: kept(node, drawing), x, y, rotation };
}
