/// <reference lib="esnext.disposable" preserve="true" />
import { checkBetween, checkChoice, checkOptions, checkRegion, checkWhole, wrongValue } from '../../runtime/check.js';
import { call, type Core, mapList, release, views, watch } from '../instance.js';
import { aliasDispose, attach, type Link, liveHandle } from '../../runtime/runtime.js';
import type { Region } from '../types.js';
import { MAX_BODIES } from '../../runtime/limits.js';

/** In the order of Spanning in cpp/broadphase/quadtree.hpp. */
const STRATEGIES = ['upper', 'multi', 'loose'] as const;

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
  strategy?: (typeof STRATEGIES)[number] | undefined;
  /** A cell with more items is split, if that helps. By default 8. */
  capacity?: number | undefined;
  /** By default 64. */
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
  readonly link: Link;
  /** The module knows an item by its number. */
  readonly numbers: Map<T, number>;
  readonly items: (T | undefined)[];
  readonly freeNumbers: number[];
}

const STATE = Symbol('hitmask quadtree');

function run(caller: string, { link }: State<unknown>, job: (core: Core, handle: number) => number): number {
  return call(caller, (core) => job(core, liveHandle(caller, 'this quadtree', link)));
}

function place<T>(caller: string, state: State<T>, item: T, box: unknown, mayBeNew: boolean): void {
  const { x, y, width, height } = checkRegion(caller, 'box', box);
  const { numbers, items, freeNumbers } = state;
  const known = numbers.get(item);
  const number = known ?? freeNumbers.at(-1) ?? items.length;
  run(caller, state, (core, handle) => {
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
    const link = { handle: call(caller, (core) => core.createQuadtree(...rules)) };
    const state: State<T> = { link, numbers: new Map(), items: [], freeNumbers: [] };
    attach(this, STATE, state);
    watch(this, link);
  }

  /** How many items it has. */
  get size(): number {
    liveHandle('quadtree.size', 'this quadtree', this[STATE].link);
    return this[STATE].numbers.size;
  }

  /** Adds an item. One that it has already gets the new box. */
  insert(item: T, box: Region): void {
    place('quadtree.insert', this[STATE], item, box, true);
  }

  /** Moves an item that it has. */
  update(item: T, box: Region): void {
    place('quadtree.update', this[STATE], item, box, false);
  }

  /** Returns whether it had the item. */
  remove(item: T): boolean {
    const state = this[STATE];
    const number = state.numbers.get(item);
    run('quadtree.remove', state, (core, handle) =>
      number === undefined ? 0 : core.setItemBox(handle, number, 1, 1, 0, 0),
    );
    if (number === undefined) return false;
    state.items[number] = undefined;
    state.freeNumbers.push(number);
    return state.numbers.delete(item);
  }

  /** Removes every item. */
  clear(): void {
    run('quadtree.clear', this[STATE], (core, handle) => core.clearItems(handle));
    forget(this[STATE]);
  }

  /** The items whose boxes meet the box, in no set order. */
  query(box: Region): T[] {
    const caller = 'quadtree.query';
    const state = this[STATE];
    const { x, y, width, height } = checkRegion(caller, 'box', box);
    const count = call(caller, (core) =>
      core.findItemsIn(liveHandle(caller, 'this quadtree', state.link), x, y, x + width, y + height),
    );
    const { results, words } = views();
    const found = new Array<T>(count);
    for (let i = 0, start = (results[0] / 4) | 0; i < count; i++) found[i] = state.items[words[start + i]] as T;
    return found;
  }

  /** Each pair of items whose boxes meet, once. */
  pairs(): [T, T][] {
    const { items } = this[STATE];
    const length = run('quadtree.pairs', this[STATE], (core, handle) => core.listItemPairs(handle));
    return mapList(length, 2, (list, at) => [items[list[at]] as T, items[list[at + 1]] as T]);
  }

  /** Its cells at every depth, the root first. */
  cells(): QuadtreeCell[] {
    const length = run('quadtree.cells', this[STATE], (core, handle) => core.listCells(handle));
    return mapList(length, 5, (list, at) => {
      const [x, y, width, height, depth] = list.subarray(at, at + 5);
      return { x, y, width, height, depth };
    });
  }

  /** Frees the quadtree now. */
  dispose(): void {
    release(this[STATE].link);
    forget(this[STATE]);
  }
}
