import { liveHandle, type Ref } from '../../runtime/ref.js';
import type { Runtime } from '../../runtime/runtime.js';

/** The bindings for worlds that both modules have. */
export interface WorldCore {
  createWorld: (broadPhase: number, bounds: number, maxPairs: number) => number;
  removeBody: (handle: number, index: number) => number;
  setPoses: (handle: number, firstLength: number, secondLength: number) => number;
  detectPairs: (handle: number) => number;
}

/** The key under which a world and its bodies hold what they share. */
export const STATE = Symbol('hitmask world');

/** The module's world lasts as long as this does, so a body keeps working when only it is kept. */
export interface State<B> {
  readonly runtime: Runtime;
  readonly core: WorldCore;
  readonly ref: Ref;
  /** The index, among the memory's 32-bit words, of the head of the dirty list: the bodies that have been moved. */
  readonly firstDirtyAt: number;
  /** By index. */
  readonly bodies: (B | undefined)[];
  /** The removed ones that the next exits name. */
  readonly removed: Map<number, B>;
  size: number;
  /** Counts the bodies ever added, which tells one from an earlier one of its index. */
  added: number;
}

export function worldHandle(caller: string, state: State<unknown>): number {
  return liveHandle(caller, 'this world', state.ref);
}
