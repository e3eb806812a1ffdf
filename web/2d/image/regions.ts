import type { Region, Size } from '../types.js';

// Whole-pixel bookkeeping for reading and writing images in pieces.

export function frameOf({ width, height }: Size): Region {
  return { x: 0, y: 0, width, height };
}

/** The pixels of an image that the region reaches into. */
export function pixelsWithin(region: Region, { width, height }: Size): Region {
  const clamp = (value: number, size: number): number => Math.min(Math.max(value, 0), size);
  const [x, y] = [clamp(Math.floor(region.x), width), clamp(Math.floor(region.y), height)];
  return {
    x,
    y,
    width: clamp(Math.ceil(region.x + region.width), width) - x,
    height: clamp(Math.ceil(region.y + region.height), height) - y,
  };
}

/** Visits the region in tiles of at most `maxPixels` pixels, each as wide as `maxWidth` allows. */
export function forEachTile(region: Region, maxWidth: number, maxPixels: number, visit: (tile: Region) => void): void {
  const tileWidth = Math.min(region.width, maxWidth);
  const tileHeight = Math.floor(maxPixels / tileWidth);
  for (let top = 0; top < region.height; top += tileHeight) {
    const height = Math.min(tileHeight, region.height - top);
    for (let left = 0; left < region.width; left += tileWidth) {
      visit({ x: region.x + left, y: region.y + top, width: Math.min(tileWidth, region.width - left), height });
    }
  }
}
