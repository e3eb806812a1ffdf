import { type Link, liveHandle } from '../core/handle.js';

/** The key under which a world and its bodies hold what they share. */
export const STATE = Symbol('hitmask world');

/** The module's world lasts as long as this does, so a body keeps working when only it is kept. */
export interface State<B> {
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
