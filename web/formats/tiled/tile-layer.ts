import { type Placed, type Region, tilemap } from '../../index.js';
import type { Fields } from '../../runtime/check.js';
import { MAX_TILES } from '../../runtime/limits.js';
import { listIn, wholeIn } from '../fields.js';
import { readGids } from './gids.js';
import { flipsOf, placeTile, type TileFinder, withoutFlips } from './tiles.js';
import type { TiledLayer } from './types.js';

/** What all the layers of a map share. */
export interface Grid {
  tileWidth: number;
  tileHeight: number;
  isInfinite: boolean;
  findTile: TileFinder;
}

/** A rectangle of cells, and their encoded ids. */
interface Chunk extends Region {
  data: unknown;
}

/**
 * A tilemap flips a shape within its cell, but Tiled flips a tile within its own box. Where the two differ, the flips
 * move down to these bits of the id, so that each flipped form is a shape of its own.
 */
const OWN_FLIPS_SHIFT = 26;
const MAX_ID = 2 ** OWN_FLIPS_SHIFT - 1;

function chunksOf(layer: Fields, isInfinite: boolean): Chunk[] {
  const { data, chunks } = layer;
  const isBlank = typeof data === 'string' ? data.trim() === '' : !(Array.isArray(data) && data.length > 0);
  const holders = chunks !== undefined || (isInfinite && isBlank) ? listIn(layer, 'chunks') : [layer];
  return holders.map((holder) => ({
    x: wholeIn(holder, 'x', -Infinity, 0),
    y: wholeIn(holder, 'y', -Infinity, 0),
    width: wholeIn(holder, 'width', 0),
    height: wholeIn(holder, 'height', 0),
    data: holder.data,
  }));
}

export function checkTileCount(columns: number, rows: number): void {
  if (columns * rows > MAX_TILES) throw new RangeError(`it spans ${columns} x ${rows} tiles, and the limit is 2^26`);
}

/** The cells that the chunks span. A tilemap has at least one. */
function spanOf(chunks: Chunk[]): Region {
  const least = (measure: (chunk: Chunk) => number): number =>
    chunks.reduce((low, chunk) => Math.min(low, measure(chunk)), chunks.length > 0 ? Infinity : 0);
  const [x, y] = [least((chunk) => chunk.x), least((chunk) => chunk.y)];
  const width = Math.max(1, -least((chunk) => x - chunk.x - chunk.width));
  const height = Math.max(1, -least((chunk) => y - chunk.y - chunk.height));
  checkTileCount(width, height);
  return { x, y, width, height };
}

function shapeInCell({ tileWidth, tileHeight, findTile }: Grid, id: number): Placed {
  const tile = findTile(id & MAX_ID);
  const [width, height] = tile.fillsCell ? [tileWidth, tileHeight] : [tile.width, tile.height];
  return placeTile(tile, id >> OWN_FLIPS_SHIFT, { left: 0, bottom: tileHeight, width, height });
}

/** The id by which the tilemap knows a global id. */
function idOf({ tileWidth, tileHeight, findTile }: Grid, gid: number): number {
  const [id, flips] = [withoutFlips(gid), flipsOf(gid)];
  if (id > MAX_ID) throw new RangeError(`a tile id must be below 2^26, but is ${id}`);
  if (id === 0 || flips === 0) return id;
  const { width, height, offset, fillsCell } = findTile(id);
  const isCell = (fillsCell || (width === tileWidth && height === tileHeight)) && offset.x === 0 && offset.y === 0;
  return id | (flips << (isCell ? 29 : OWN_FLIPS_SHIFT));
}

/** The layer's tilemap, placed without the layer's offset. */
export async function readTileLayer(layer: Fields, grid: Grid): Promise<TiledLayer['shape']> {
  const { tileWidth, tileHeight, isInfinite } = grid;
  const chunks = chunksOf(layer, isInfinite);
  const span = spanOf(chunks);
  if (chunks.reduce((sum, { width, height }) => sum + width * height, 0) > span.width * span.height)
    throw new RangeError('its chunks overlap');
  const ids = new Uint32Array(span.width * span.height);
  for (const { x, y, width, height, data } of chunks) {
    const gids = await readGids(layer, data, width * height);
    const first = (y - span.y) * span.width + x - span.x;
    gids.forEach((gid, cell) => {
      if (gid !== 0) ids[first + Math.floor(cell / width) * span.width + (cell % width)] = idOf(grid, gid);
    });
  }
  const shape = tilemap(ids, { columns: span.width, tileWidth, tileHeight, shapes: (id) => shapeInCell(grid, id) });
  return { shape, x: span.x * tileWidth, y: span.y * tileHeight };
}
