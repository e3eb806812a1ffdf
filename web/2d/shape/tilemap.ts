/// <reference lib="esnext.disposable" preserve="true" />
import {
  checkBetween,
  checkObject,
  checkPositive,
  checkWhole,
  isList,
  isObject,
  wrongType,
  wrongValue,
} from '../../runtime/check.js';
import { MAX_COORDINATE, MAX_TILES } from '../../runtime/limits.js';
import { aliasDispose, attach, liveHandle, type Ref } from '../../runtime/ref.js';
import { Kind, TileId } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { GROUP_REF } from '../handle.js';
import { release, watch } from '../instance.js';
import type { Placed } from '../types.js';
import { stageOne } from './operands.js';

declare module '../types.js' {
  interface ShapeClasses {
    tilemap: Tilemap;
  }
}

type TileShape = Placed | null | undefined;

/**
 * The options of `tilemap`.
 * @example
 * const options: TilemapOptions = { columns: 40, tileWidth: 16, shapes: { 1: rect(0, 0, 16, 16), 2: rect(0, 8, 16, 8) } };
 */
export interface TilemapOptions {
  columns: number;
  tileWidth: number;
  /** By default the same as `tileWidth`. */
  tileHeight?: number | undefined;
  /**
   * The shape of each id, in the tile's own coordinates. An id that has none is not solid. Without this option, every id
   * but 0 is a full tile.
   */
  shapes?:
    | ArrayLike<TileShape>
    | Readonly<Record<number, TileShape>>
    | ReadonlyMap<number, TileShape>
    | ((id: number) => TileShape)
    | null
    | undefined;
}

type ShapeOf = (id: number) => unknown;

interface State extends Ref {
  /** Where the ids lie among the memory's 32-bit words. */
  idsAt: number;
  shapeOf: ShapeOf | undefined;
  /** The ids, without their flips, whose shapes have been asked for. */
  known: Set<number>;
}

const CALLER = 'tilemap';
/** `id | 1 << 31` is negative in JavaScript. No flip makes a small negative number, such as some engines' -1 for none. */
const isId = (id: unknown): id is number =>
  typeof id === 'number' && (id >>> 0 === id || ((id | 0) === id && id < -(2 ** 28)));

function notAnId(caller: string, name: string, value: unknown): Error {
  const expected = 'a tile id: a whole number of 32 bits, with 0 for none';
  return (typeof value === 'number' ? wrongValue : wrongType)(caller, name, expected, value);
}

function readIds(tiles: unknown, columns: number): Uint32Array {
  if (!isList(tiles)) throw wrongType(CALLER, 'tiles', 'an array of tile ids', tiles);
  const { length } = tiles;
  if (length > MAX_TILES) throw new RangeError(`${CALLER}: tiles must have at most 2^26 items, but has ${length}`);
  if (isList(tiles[0])) throw new TypeError(`${CALLER}: tiles must be one flat array, row by row. Use tiles.flat()`);
  if (length % columns !== 0)
    throw new RangeError(`${CALLER}: tiles must fill whole rows of ${columns} columns, but has ${length} items`);
  const ids = new Uint32Array(length);
  for (let cell = 0; cell < length; cell++) {
    const id = tiles[cell];
    if (!isId(id)) throw notAnId(CALLER, `tiles[${cell}]`, id);
    ids[cell] = id;
  }
  return ids;
}

function lookupOf(shapes: unknown): ShapeOf | undefined {
  if (shapes === undefined || shapes === null) return undefined;
  if (typeof shapes === 'function') return shapes as ShapeOf;
  if (shapes instanceof Map) return (id) => shapes.get(id) as unknown;
  // One shape, given where a list of them belongs, would leave every tile empty.
  if (isObject(shapes) && !('kind' in shapes) && !('shape' in shapes)) return (id) => shapes[id];
  throw wrongType(CALLER, 'shapes', 'an array, a record, a Map or a function from ids to shapes', shapes);
}

/** The ids but 0 that occur, without their flips, in ascending order. */
function distinctIds(ids: Uint32Array): Uint32Array {
  const found = new Set<number>();
  // A set is slow, so this keeps the last id seen for each value of the low bits.
  const recent = new Int32Array(4096);
  for (let cell = 0; cell < ids.length; cell++) {
    const id = ids[cell] & TileId.bits;
    if (recent[id & 4095] !== id) found.add((recent[id & 4095] = id));
  }
  return Uint32Array.from(found).sort();
}

/** Tells the module the shape of an id that has no flips, unless it knows that already. */
function define(caller: string, state: State, id: number): void {
  const { shapeOf, known } = state;
  if (!shapeOf || id === 0 || known.has(id)) return;
  const shape = shapeOf(id);
  if (shape !== undefined && shape !== null) {
    stageOne(caller, `shapes[${id}]`, shape);
    // The user's function may itself have set a tile to this id.
    if (!known.has(id)) call(caller, core.defineTile, liveHandle(caller, 'this tilemap', state), id);
  }
  known.add(id);
}

function cellOf(caller: string, { columns, rows }: Tilemap, column: unknown, row: unknown): number {
  return checkWhole(caller, 'row', row, 0, rows - 1) * columns + checkWhole(caller, 'column', column, 0, columns - 1);
}

/**
 * A grid of tiles as one shape, with its top left corner at (0, 0). Make it with `tilemap()`.
 * @example
 * const level: Tilemap = tilemap([0, 0, 1, 1], { columns: 2, tileWidth: 16 });
 */
export class Tilemap {
  readonly kind = 'tilemap';
  /** @internal */
  declare readonly [GROUP_REF]: State;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Tilemap.prototype);
  }

  /** @internal */
  constructor(
    state: State,
    readonly columns: number,
    readonly rows: number,
    readonly tileWidth: number,
    readonly tileHeight: number,
  ) {
    attach(this, GROUP_REF, state);
    // The size bounds reads and writes of the module's memory.
    for (const key of ['columns', 'rows']) Object.defineProperty(this, key, { writable: false, configurable: false });
    watch(this, state);
  }

  /** The id in a cell, with its flips. 0 beyond the map. */
  get(column: number, row: number): number {
    const caller = 'tilemap.get';
    const state = this[GROUP_REF];
    const [x, y] = [checkWhole(caller, 'column', column), checkWhole(caller, 'row', row)];
    liveHandle(caller, 'this tilemap', state);
    const isInside = x >= 0 && x < this.columns && y >= 0 && y < this.rows;
    return isInside ? views().words[state.idsAt + y * this.columns + x] : 0;
  }

  /**
   * Changes a cell. That shows in the next query, also of a world or a compound that holds the map.
   * @example
   * tilemap([0, 0, 1, 1], { columns: 2, tileWidth: 16 }).set(1, 1, 0);
   */
  set(column: number, row: number, id: number): void {
    const caller = 'tilemap.set';
    const state = this[GROUP_REF];
    liveHandle(caller, 'this tilemap', state);
    const cell = cellOf(caller, this, column, row);
    if (!isId(id)) throw notAnId(caller, 'id', id);
    define(caller, state, id & TileId.bits);
    call(caller, core.setTile, liveHandle(caller, 'this tilemap', state), cell, id | 0);
  }

  /** Frees the tilemap now. A compound, hierarchy or body that uses it keeps working, and its shapes stay usable. */
  dispose(): void {
    release(this[GROUP_REF]);
  }
}

/**
 * A grid of tiles as one shape, with no seams. `tiles` lists their ids row by row, and 0 is empty. The top three bits of
 * an id are Tiled's flips.
 * @example
 * const slope = polygon([0, 16, 16, 0, 16, 16]);
 * const level = tilemap([0, 2, 1, 1], { columns: 2, tileWidth: 16, shapes: [null, rect(0, 0, 16, 16), slope] });
 */
export function tilemap(tiles: ArrayLike<number>, options: TilemapOptions): Tilemap {
  const { columns, tileWidth, tileHeight = tileWidth, shapes } = checkObject(CALLER, 'options', options);
  const across = checkWhole(CALLER, 'columns', columns, 1, MAX_TILES);
  const [width, height] = [
    checkPositive(CALLER, 'tileWidth', tileWidth),
    checkPositive(CALLER, 'tileHeight', tileHeight),
  ];
  const shapeOf = lookupOf(shapes);
  const ids = readIds(tiles, across);
  const rows = ids.length / across;
  checkBetween(CALLER, "the map's longer side", Math.max(across * width, rows * height), 0, MAX_COORDINATE);

  const handle = call(CALLER, core.startTilemap, across, rows, width, height, shapeOf !== undefined);
  const state: State = { code: Kind.tilemap, handle, idsAt: views().reply[0] / 4, shapeOf, known: new Set() };
  try {
    if (shapeOf) for (const id of distinctIds(ids)) define(CALLER, state, id);
    views().words.set(ids, state.idsAt);
    call(CALLER, core.finishTilemap, handle);
  } catch (error) {
    release(state);
    throw error;
  }
  return new Tilemap(state, across, rows, width, height);
}
