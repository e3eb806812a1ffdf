import type { Placed } from '../../index.js';
import type { Tile, Tileset } from './tileset.js';

// Finds a tile by its global id, and places it as Tiled draws it.

export const FLIP = { across: 4, down: 2, swap: 1 };
export const flipsOf = (gid: number): number => gid >>> 29;
/** The fourth bit from the top turns hexagonal tiles, and stays set in a map that once was hexagonal. */
export const withoutFlips = (gid: number): number => gid & (2 ** 28 - 1);

/** Gives the tile of a global id, or throws. */
export type TileFinder = (gid: number) => Tile;

export function tileFinder(tilesets: { firstGid: number; tileset: Tileset }[]): TileFinder {
  const descending = [...tilesets].sort((a, b) => b.firstGid - a.firstGid);
  return (gid) => {
    const id = withoutFlips(gid);
    const owner = descending.find(({ firstGid }) => firstGid <= id);
    const tile = owner?.tileset(id - owner.firstGid);
    if (!tile) throw new RangeError(`no tileset has a tile with the id ${id}`);
    return tile;
  };
}

/** A tile's shape, drawn at that size with its bottom left corner at (left, bottom). It flips within that box. */
export function placeTile(
  tile: Tile,
  flips: number,
  { left, bottom, width, height }: { left: number; bottom: number; width: number; height: number },
): Placed {
  const stretch = [width / tile.width, height / tile.height];
  const [scaleX, scaleY] = tile.keepsAspect ? stretch.map(() => Math.min(...stretch)) : stretch;
  const [signX, signY] = [flips & FLIP.across ? -1 : 1, flips & FLIP.down ? -1 : 1];
  const isSwapped = (flips & FLIP.swap) !== 0;
  const [a, b, c, d] = isSwapped ? [0, signY * scaleX, signX * scaleY, 0] : [signX * scaleX, 0, 0, signY * scaleY];
  const centreX = left + (isSwapped ? height : width) / 2 + tile.offset.x * scaleX;
  const centreY = bottom - (isSwapped ? width : height) / 2 + tile.offset.y * scaleY;
  const [e, f] = [centreX - (a * tile.width + c * tile.height) / 2, centreY - (b * tile.width + d * tile.height) / 2];
  return { shape: tile.shape, transform: { a, b, c, d, e, f } };
}
