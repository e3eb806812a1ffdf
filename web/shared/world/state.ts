import { type Channel, type Link, liveHandle, type Runtime } from '../../runtime/runtime.js';

/** What both modules export for worlds. */
interface WorldCore extends Channel {
  createWorld(index: number, bounds: number, maxPairs: number): number;
  removeBody(handle: number, index: number): number;
  setPoses(handle: number, firstLength: number, secondLength: number): number;
  detectPairs(handle: number): number;
}

export type WorldRuntime = Runtime<WorldCore>;

/** The key under which a world and its bodies hold what they share. */
export const STATE = Symbol('hitmask world');

/** The module's world lasts as long as this does, so a body keeps working when only it is kept. */
export interface State<B> {
  readonly runtime: WorldRuntime;
  readonly link: Link;
  /** Among the memory's words: where the list of moved bodies starts. See Bodies::firstTouched. */
  readonly firstTouchedAt: number;
  /** By index. */
  readonly bodies: (B | undefined)[];
  /** The removed ones that the next exits name. */
  readonly leavers: Map<number, B>;
  size: number;
  /** Counts the bodies ever added, which tells one from an earlier one of its index. */
  added: number;
}

export function worldHandle(caller: string, state: State<unknown>): number {
  return liveHandle(caller, 'this world', state.link);
}
