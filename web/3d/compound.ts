import { checkObject, checkWhole, isList, wrongType } from '../check.js';
import { type Link, liveHandle } from '../core/runtime.js';
import { MAX_VERTICES } from '../limits.js';
import { call, release, views } from './instance.js';
import { COMPOUND, LINK } from './kinds.js';
import { isWrapper, STAND_IN, stageOne, underPoseOf } from './operands.js';
import { Owner } from './owner.js';
import type { Matrix, Placed, Pose } from './types.js';

interface State extends Link {
  /** For each child, twelve numbers: the matrix of the poses inside its outermost one. */
  inner: Float64Array;
  children: unknown[];
}

/** @internal */
export function buildCompound(caller: string, name: string, children: unknown): State {
  if (!isList(children)) throw wrongType(caller, name, 'an array of shapes', children);
  const count = checkWhole(caller, `${name}.length`, children.length, 0, MAX_VERTICES);
  const inner = new Float64Array(12 * count);
  const state: State = { code: COMPOUND, handle: call(caller, (core) => core.startCompound()), inner, children: [] };
  try {
    for (let i = 0; i < count; i++) {
      const child = children[i];
      state.children.push(isWrapper(child) ? underPoseOf(child, child.shape) : child);
      stageOne(caller, `${name}[${i}]`, child);
      call(caller, (core) => core.addChild(state.handle));
      inner.set(views().results, 12 * i);
    }
    call(caller, (core) => core.finishCompound(state.handle));
    return state;
  } catch (error) {
    release(state);
    throw error;
  }
}

/** Several placed shapes as one. Make it with `compound()`. */
export class Compound extends Owner {
  readonly kind = 'compound';
  /** @internal */
  declare readonly [LINK]: State;

  /** A new list of its children, each with the pose that it was last given. */
  get children(): Placed[] {
    return this[LINK].children.map((child) => (isWrapper(child) ? { ...child } : child)) as Placed[];
  }

  /**
   * Moves a joint: replaces the pose or matrix that a child was given with. What is left out takes its default.
   * @example
   * robot.setPose(1, { position: [0, 2, 0] });
   */
  setPose(childIndex: number, pose: Pose | { transform: Matrix }): void {
    const caller = 'compound.setPose';
    const state = this[LINK];
    const { inner, children } = state;
    if (children.length === 0) throw new RangeError(`${caller}: this compound has no children`);
    const first = 12 * checkWhole(caller, 'childIndex', childIndex, 0, children.length - 1);
    const elements = Array.from({ length: 16 }, (_, i) =>
      i % 4 === 3 ? Number(i === 15) : inner[first + i - (i >> 2)],
    );
    const posed = underPoseOf(checkObject(caller, 'pose', pose), { shape: STAND_IN, transform: { elements } });
    stageOne(caller, 'pose', posed);
    call(caller, (core) => core.placeChild(liveHandle(caller, 'this compound', state), childIndex));
    const child = children[childIndex];
    children[childIndex] = { ...posed, shape: isWrapper(child) ? child.shape : child };
  }
}

/**
 * Several placed shapes as one, which may be compounds themselves. Each child is judged by itself.
 * @example
 * const robot = compound([box([-1, 0, -1], [1, 1, 1]), { shape: sphere([0, 0, 0], 0.5), position: [0, 1.5, 0] }]);
 */
export function compound(children: ArrayLike<Placed>): Compound {
  return new Compound(buildCompound('compound', 'children', children));
}
