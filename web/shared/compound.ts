import { checkLength, checkWhole } from '../runtime/check.js';
import type { Channel, Link, Runtime } from '../runtime/runtime.js';

// What compounds share in 2D and 3D.

interface CompoundCore extends Channel {
  startCompound(): number;
  addChild(handle: number): number;
  finishCompound(handle: number): number;
}

/** Gives the link a new compound. `take` stages a child as the first operand, and then calls `add`. */
export function assemble(
  { call, release }: Runtime<CompoundCore>,
  link: Link,
  caller: string,
  name: string,
  children: unknown,
  take: (name: string, child: unknown, add: () => void) => void,
): void {
  const count = checkLength(caller, name, 'an array of shapes', children);
  link.handle = call(caller, (core) => core.startCompound());
  try {
    const add = (): void => void call(caller, (core) => core.addChild(link.handle));
    for (let i = 0; i < count; i++) take(`${name}[${i}]`, (children as ArrayLike<unknown>)[i], add);
    call(caller, (core) => core.finishCompound(link.handle));
  } catch (error) {
    release(link);
    throw error;
  }
}

export function checkChildIndex(caller: string, index: unknown, count: number): number {
  if (count === 0) throw new RangeError(`${caller}: this compound has no children`);
  return checkWhole(caller, 'childIndex', index, 0, count - 1);
}
