/// <reference lib="esnext.disposable" preserve="true" />
import { checkBetween, checkChoice, checkOptions, checkWhole, wrongValue } from '../../runtime/check.js';
import { MAX_BODIES } from '../../runtime/limits.js';
import { aliasDispose, attach, liveHandle, type Ref } from '../../runtime/ref.js';
import { CellRecord, Spanning } from '../abi.generated.js';
import { call, mapList, views } from '../channel.js';
import { checkRegion } from '../check.js';
import * as core from '../core.generated.js';
import { release, watch } from '../instance.js';
import { vecAt } from '../messages.js';
import type { Region } from '../types.js';

type Strategy = 'upper' | 'multi' | 'loose';

const STRATEGIES: Record<Strategy, Spanning> = { upper: Spanning.upper, multi: Spanning.multi, loose: Spanning.loose };

/**
 * How a `Quadtree` splits. None of it changes the answers.
 * @example
 * const options: QuadtreeOptions = { strategy: 'multi', capacity: 4 };
 */
export interface QuadtreeOptions {
  /**
   * Where a box that spans quadrants goes: it stays in the cell above them ('upper'), is listed in each ('multi'), or
   * goes to the one with its centre, whose bounds are loosened ('loose', the default).
   */
  strategy?: Strategy | undefined;
  /** A cell with more items is split, if that helps. By default 8. */
  capacity?: number | undefined;
  /** The most levels under the root. By default 64. */
  maxDepth?: number | undefined;
  /** How many times as wide as its cell a loose cell's bounds are. By default 2. */
  looseness?: number | undefined;
}

/**
 * One cell of a `Quadtree`, for drawing it.
 * @example
 * const cells: QuadtreeCell[] = new Quadtree().cells();
 */
export interface QuadtreeCell extends Region {
  /** 0 for the root. */
  depth: number;
}

interface State<T> {
  readonly ref: Ref;
  /** Each item's number, which is all that the module knows of it. `items` is the reverse lookup. */
  readonly numbers: Map<T, number>;
  readonly items: (T | undefined)[];
  readonly freeNumbers: number[];
}

const STATE = Symbol('hitmask quadtree');

function run(caller: string, { ref }: State<unknown>, job: (handle: number) => number): number {
  return call(caller, () => job(liveHandle(caller, 'this quadtree', ref)));
}

function place<T>(caller: string, state: State<T>, item: T, box: unknown, mayBeNew: boolean): void {
  const { x, y, width, height } = checkRegion(caller, 'box', box);
  const { numbers, items, freeNumbers } = state;
  const known = numbers.get(item);
  const number = known ?? freeNumbers.at(-1) ?? items.length;
  run(caller, state, (handle) => {
    if (known === undefined && !mayBeNew) throw wrongValue(caller, 'item', 'in the quadtree', item);
    if (number === MAX_BODIES) throw new RangeError(`${caller}: a quadtree holds at most 2^22 items`);
    return core.setItemBox(handle, number, x, y, x + width, y + height);
  });
  if (known !== undefined) return;
  freeNumbers.pop();
  numbers.set(item, number);
  items[number] = item;
}

function forget({ numbers, items, freeNumbers }: State<unknown>): void {
  numbers.clear();
  items.length = freeNumbers.length = 0;
}

/**
 * An index of boxes, for items of any type. Boxes that touch count as meeting. It grows to fit.
 * @example
 * const labels = new Quadtree();
 * labels.insert('Oslo', { x: 10, y: 20, width: 40, height: 12 });
 * labels.query({ x: 0, y: 0, width: 100, height: 100 }); // ['Oslo']
 */
export class Quadtree<T = unknown> {
  /** @internal */
  declare readonly [STATE]: State<T>;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Quadtree.prototype);
  }

  constructor(options?: QuadtreeOptions) {
    const caller = 'new Quadtree';
    const { strategy = 'loose', capacity = 8, maxDepth = 64, looseness = 2 } = checkOptions(caller, options);
    const rules = [
      checkChoice(caller, 'strategy', strategy, STRATEGIES),
      checkWhole(caller, 'capacity', capacity, 1, MAX_BODIES),
      checkWhole(caller, 'maxDepth', maxDepth, 0, 64),
      checkBetween(caller, 'looseness', looseness, 1, 16),
    ] as const;
    const ref = { handle: call(caller, () => core.createQuadtree(...rules)) };
    const state: State<T> = { ref, numbers: new Map(), items: [], freeNumbers: [] };
    attach(this, STATE, state);
    watch(this, ref);
  }

  /** The number of items in the quadtree. */
  get size(): number {
    liveHandle('quadtree.size', 'this quadtree', this[STATE].ref);
    return this[STATE].numbers.size;
  }

  /** Adds an item. If the item is already there, it gets the new box. */
  insert(item: T, box: Region): void {
    place('quadtree.insert', this[STATE], item, box, true);
  }

  /** Gives an item a new box. Throws if the item is not in the quadtree. */
  update(item: T, box: Region): void {
    place('quadtree.update', this[STATE], item, box, false);
  }

  /** Removes an item, and returns whether it was there. */
  remove(item: T): boolean {
    const state = this[STATE];
    const number = state.numbers.get(item);
    run('quadtree.remove', state, (handle) => (number === undefined ? 0 : core.setItemBox(handle, number, 1, 1, 0, 0)));
    if (number === undefined) return false;
    state.items[number] = undefined;
    state.freeNumbers.push(number);
    return state.numbers.delete(item);
  }

  /** Removes every item. */
  clear(): void {
    run('quadtree.clear', this[STATE], (handle) => core.clearItems(handle));
    forget(this[STATE]);
  }

  /** The items whose boxes meet the box, in no set order. */
  query(box: Region): T[] {
    const caller = 'quadtree.query';
    const state = this[STATE];
    const { x, y, width, height } = checkRegion(caller, 'box', box);
    const count = call(caller, () =>
      core.findItemsIn(liveHandle(caller, 'this quadtree', state.ref), x, y, x + width, y + height),
    );
    const { reply, words } = views();
    const found = new Array<T>(count);
    for (let i = 0, start = (reply[0] / 4) | 0; i < count; i++) found[i] = state.items[words[start + i]] as T;
    return found;
  }

  /** Each pair of items whose boxes meet, once. */
  pairs(): [T, T][] {
    const { items } = this[STATE];
    const length = run('quadtree.pairs', this[STATE], (handle) => core.listItemPairs(handle));
    return mapList(length, 2, (list, at) => [items[list[at]] as T, items[list[at + 1]] as T]);
  }

  /** The quadtree's cells at every depth, the root first. */
  cells(): QuadtreeCell[] {
    const length = run('quadtree.cells', this[STATE], (handle) => core.listCells(handle));
    return mapList(length, CellRecord.SIZE, (list, at) => {
      const { x: width, y: height } = vecAt(list, at + CellRecord.size);
      return { ...vecAt(list, at + CellRecord.corner), width, height, depth: list[at + CellRecord.depth] };
    });
  }

  /** Frees the quadtree now. */
  dispose(): void {
    release(this[STATE].ref);
    forget(this[STATE]);
  }
}
