import { checkLength, checkWhole } from '../runtime/check.js';
import type { Ref } from '../runtime/ref.js';
import type { Runtime } from '../runtime/runtime.js';

// The code for compound shapes that 2D and 3D share.

/** The bindings that build a compound. */
interface CompoundCore {
  startCompound: () => number;
  addChild: (handle: number) => number;
  finishCompound: (handle: number) => number;
}

/**
 * Builds a compound in the module, and stores its handle in `ref`. take() is called for each child, and must stage the
 * child as the first operand and then call add().
 */
export function assemble(
  { call, release }: Runtime,
  core: CompoundCore,
  ref: Ref,
  caller: string,
  name: string,
  children: unknown,
  take: (name: string, child: unknown, add: () => void) => void,
): void {
  const count = checkLength(caller, name, 'an array of shapes', children);
  ref.handle = call(caller, () => core.startCompound());
  try {
    const add = (): void => void call(caller, () => core.addChild(ref.handle));
    for (let i = 0; i < count; i++) take(`${name}[${i}]`, (children as ArrayLike<unknown>)[i], add);
    call(caller, () => core.finishCompound(ref.handle));
  } catch (error) {
    release(ref);
    throw error;
  }
}

export function checkChildIndex(caller: string, index: unknown, count: number): number {
  if (count === 0) throw new RangeError(`${caller}: this compound has no children`);
  return checkWhole(caller, 'childIndex', index, 0, count - 1);
}
