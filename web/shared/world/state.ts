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

/**
 * What a world and its bodies share. The module's world lives as long as this object, so a body keeps working even if
 * the user drops the World.
 */
export interface State<B> {
  readonly runtime: Runtime;
  readonly core: WorldCore;
  readonly ref: Ref;
  /** The index, among the memory's 32-bit words, of the head of the dirty list: the bodies that have been moved. */
  readonly firstDirtyAt: number;
  /** The live bodies, by index. */
  readonly bodies: (B | undefined)[];
  /** Removed bodies, by index, kept so that the next `detect()` can report their pairs as exited. */
  readonly removed: Map<number, B>;
  size: number;
  /** How many bodies were ever added. It numbers them, to tell a body from an earlier one with the same index. */
  added: number;
}

export function worldHandle(caller: string, state: State<unknown>): number {
  return liveHandle(caller, 'this world', state.ref);
}
