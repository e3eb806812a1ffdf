/// <reference lib="esnext.disposable" preserve="true" />
import { checkObject } from '../../runtime/check.js';
import { aliasDispose, attach, liveHandle, type Ref } from '../../runtime/ref.js';
import { assemble, checkChildIndex } from '../../shared/compound.js';
import { Kind } from '../abi.generated.js';
import { call } from '../channel.js';
import * as core from '../core.generated.js';
import { GROUP_REF } from '../handle.js';
import { release, runtime, watch } from '../instance.js';
import type { Matrix, Placed, Pose } from '../types.js';
import { copyPlaced, isWrapper, PLACEHOLDER, stageOne, underPoseOf, withLeaf } from './operands.js';

declare module '../types.js' {
  interface ShapeClasses {
    compound: Compound;
  }
}

interface State extends Ref {
  /** For each child, the poses inside its outermost one, around a placeholder shape. `setPose` keeps these. */
  innerPoses: unknown[];
  children: unknown[];
}

/** @internal */
export function buildCompound(caller: string, name: string, children: unknown): State {
  const state: State = { code: Kind.compound, handle: 0, innerPoses: [], children: [] };
  const bindings = { startCompound: core.startCompound, addChild: core.addChild, finishCompound: core.finishCompound };
  assemble(runtime, bindings, state, caller, name, children, (path, given, add) => {
    const child = copyPlaced(given);
    stageOne(caller, path, child);
    add();
    const isPosed = isWrapper(given) && isWrapper(child);
    state.innerPoses.push(withLeaf(isPosed ? child.shape : child, PLACEHOLDER));
    state.children.push(isPosed ? { ...child, shape: given.shape } : given);
  });
  return state;
}

/**
 * Several placed shapes as one. Make it with `compound()`.
 * @example
 * const cross: Compound = compound([rect(-9, -1, 18, 2), rect(-1, -9, 2, 18)]);
 */
export class Compound {
  readonly kind = 'compound';
  /** @internal */
  declare readonly [GROUP_REF]: State;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Compound.prototype);
  }

  /** @internal */
  constructor(state: State) {
    attach(this, GROUP_REF, state);
    watch(this, state);
  }

  /** A new list of its children, with their poses as they are now. */
  get children(): Placed[] {
    return this[GROUP_REF].children.map((child) => (isWrapper(child) ? { ...child } : child)) as Placed[];
  }

  /**
   * Moves a child: replaces the pose or matrix that it was given with. A field that is left out takes its default.
   * @example
   * arm.setPose(1, { x: 40, rotation: elbowAngle });
   */
  setPose(childIndex: number, pose: Pose | { transform: Matrix }): void {
    const caller = 'compound.setPose';
    const state = this[GROUP_REF];
    const { innerPoses } = state;
    checkChildIndex(caller, childIndex, innerPoses.length);
    const posed = underPoseOf(checkObject(caller, 'pose', pose), innerPoses[childIndex]);
    stageOne(caller, 'pose', posed);
    call(caller, () => core.placeChild(liveHandle(caller, 'this compound', state), childIndex));
    const child = state.children[childIndex];
    state.children[childIndex] = { ...posed, shape: isWrapper(child) ? child.shape : child };
  }

  /** Frees the compound now. A compound, hierarchy or body that uses it keeps working, and its children stay usable. */
  dispose(): void {
    release(this[GROUP_REF]);
  }
}

/**
 * Several placed shapes as one, which may be compounds themselves. Each child is tested separately. The poses are read
 * now, but later edits to a child mask, and `setPose` on a nested compound, take effect.
 * @example
 * const arm = compound([capsule(0, 0, 40, 0, 6), { shape: capsule(0, 0, 30, 0, 5), x: 40 }]);
 */
export function compound(children: ArrayLike<Placed>): Compound {
  return new Compound(buildCompound('compound', 'children', children));
}
