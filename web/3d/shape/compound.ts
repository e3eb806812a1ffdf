import { checkObject } from '../../runtime/check.js';
import { liveHandle, type Ref } from '../../runtime/ref.js';
import { assemble, checkChildIndex } from '../../shared/compound.js';
import { Kind, MatrixNumbers } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { runtime } from '../instance.js';
import type { Matrix, Placed, Pose } from '../types.js';
import { REF } from './kinds.js';
import { isWrapper, PLACEHOLDER, stageOne, underPoseOf } from './operands.js';
import { Resource } from './resource.js';

declare module '../types.js' {
  interface ShapeClasses {
    compound: Compound;
  }
}

interface State extends Ref {
  /** For each child, a MatrixNumbers struct: the matrix of the poses inside its outermost one. */
  inner: number[];
  children: unknown[];
}

/** @internal */
export function buildCompound(caller: string, name: string, children: unknown): State {
  const state: State = { code: Kind.compound, handle: 0, inner: [], children: [] };
  const bindings = { startCompound: core.startCompound, addChild: core.addChild, finishCompound: core.finishCompound };
  assemble(runtime, bindings, state, caller, name, children, (path, child, add) => {
    state.children.push(isWrapper(child) ? underPoseOf(child, child.shape) : child);
    stageOne(caller, path, child);
    add();
    const { reply } = views();
    for (let i = 0; i < MatrixNumbers.SIZE; i++) state.inner.push(reply[i]);
  });
  return state;
}

/**
 * Several placed shapes as one. Make it with `compound()`.
 * @example
 * const stack: Compound = compound([crate, { shape: crate, position: [0, 2, 0] }]);
 */
export class Compound extends Resource {
  readonly kind = 'compound';
  /** @internal */
  declare readonly [REF]: State;

  /** A new list of its children, each with the pose that it was last given. */
  get children(): Placed[] {
    return this[REF].children.map((child) => (isWrapper(child) ? { ...child } : child)) as Placed[];
  }

  /**
   * Moves a child: replaces the pose or matrix that it was given with. A field that is left out takes its default.
   * @example
   * robot.setPose(1, { position: [0, 2, 0] });
   */
  setPose(childIndex: number, pose: Pose | { transform: Matrix }): void {
    const caller = 'compound.setPose';
    const state = this[REF];
    const { inner, children } = state;
    const first = MatrixNumbers.SIZE * checkChildIndex(caller, childIndex, children.length);
    const elements = Array.from({ length: 16 }, (_, i) =>
      i % 4 === 3 ? Number(i === 15) : inner[first + i - (i >> 2)],
    );
    const posed = underPoseOf(checkObject(caller, 'pose', pose), { shape: PLACEHOLDER, transform: { elements } });
    stageOne(caller, 'pose', posed);
    call(caller, () => core.placeChild(liveHandle(caller, 'this compound', state), childIndex));
    const child = children[childIndex];
    children[childIndex] = { ...posed, shape: isWrapper(child) ? child.shape : child };
  }
}

/**
 * Several placed shapes as one, which may be compounds themselves. Each child is tested separately.
 * @example
 * const robot = compound([box([-1, 0, -1], [1, 1, 1]), { shape: sphere([0, 0, 0], 0.5), position: [0, 1.5, 0] }]);
 */
export function compound(children: ArrayLike<Placed>): Compound {
  return new Compound(buildCompound('compound', 'children', children));
}
