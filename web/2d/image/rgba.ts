import { checkBetween, checkWhole, type Fields, isObject, tagOf, wrongType } from '../../runtime/check.js';
import { call, TRANSFER_BYTES, views } from '../channel.js';
import * as core from '../core.generated.js';
import type { Region, Size, Vec } from '../types.js';
import type { SolidRule } from './options.js';
import { forEachTile, frameOf } from './regions.js';

// Moving RGBA pixels into and out of masks, a tile at a time.

export interface Rgba extends Size {
  data: ArrayLike<number>;
}

const TRANSFER_PIXELS = TRANSFER_BYTES / 4;

/** Checks an `ImageData`, or an object like one. */
export function checkRgba(caller: string, name: string, image: Fields): Rgba {
  const width = checkWhole(caller, `${name}.width`, image.width, 0);
  const height = checkWhole(caller, `${name}.height`, image.height, 0);
  const { data } = image;
  if (!isObject(data) || typeof data.length !== 'number') throw wrongType(caller, `${name}.data`, 'an array', data);
  if (data.length !== width * height * 4) {
    throw new RangeError(
      `${caller}: ${name}.data must hold ${width * height * 4} numbers, four for each of ${width} x ${height} pixels, ` +
        `but holds ${data.length}`,
    );
  }
  return { width, height, data: data as unknown as ArrayLike<number> };
}

function isBytes(data: ArrayLike<number>): data is Uint8Array {
  return ArrayBuffer.isView(data) && tagOf(data).startsWith('Uint8');
}

/** A tile's channels as bytes. Float data runs from 0 to 1, and may exceed that range. */
function toBytes(caller: string, name: string, { data, width }: Rgba, tile: Region): Uint8ClampedArray {
  const isFloat = tagOf(data).startsWith('Float');
  const bytes = new Uint8ClampedArray(tile.width * tile.height * 4);
  for (let row = 0, to = 0; row < tile.height; row++) {
    for (let from = ((tile.y + row) * width + tile.x) * 4, end = from + tile.width * 4; from < end; from++, to++) {
      const value = data[from];
      if (!(isFloat ? !Number.isNaN(value) : typeof value === 'number' && value >= 0 && value <= 255)) {
        checkBetween(caller, `${name}.data[${from}]`, value, 0, isFloat ? 1 : 255);
      }
      const scaled = isFloat ? value * 255 : value;
      // However faint, a pixel with some alpha is not clear.
      bytes[to] = (to & 3) === 3 && scaled > 0 ? Math.max(scaled, 1) : scaled;
    }
  }
  return bytes;
}

function sendBytes(bytes: Uint8Array, width: number, tile: Region): void {
  const { transfer } = views();
  // Whole rows follow each other, so they go in one copy.
  const [copies, length] = tile.width === width ? [1, tile.width * tile.height * 4] : [tile.height, tile.width * 4];
  for (let copy = 0; copy < copies; copy++) {
    const from = ((tile.y + copy) * width + tile.x) * 4;
    transfer.set(bytes.subarray(from, from + length), copy * length);
  }
}

export interface RgbaTarget extends SolidRule {
  handle: number;
  /** Where the image's corner lies in the mask. */
  corner: Vec;
  /** How far a channel may be from the colour key. */
  keySlack: number;
}

/** Writes `part` of the image into the target mask. The part must lie within both the image and the mask. */
export function importRgba(caller: string, name: string, image: Rgba, part: Region, target: RgbaTarget): void {
  const { handle, corner, threshold, colorKey, keySlack } = target;
  const bytes = isBytes(image.data) ? image.data : undefined;
  forEachTile(part, TRANSFER_PIXELS, TRANSFER_PIXELS, (tile) => {
    if (bytes) {
      sendBytes(bytes, image.width, tile);
    } else {
      const converted = toBytes(caller, name, image, tile);
      views().transfer.set(converted);
    }
    const { x, y, width, height } = tile;
    call(caller, () =>
      core.importRgba(handle, x + corner.x, y + corner.y, width, height, threshold, colorKey, keySlack),
    );
  });
}

/** The region of a mask as `ImageData`, or where there is no such class, as a plain object like it. */
export function exportRgba(caller: string, handle: number, region: Region): Rgba {
  const data = new Uint8ClampedArray(region.width * region.height * 4);
  // A tile is whole rows or part of one row, so its pixels follow each other.
  forEachTile(frameOf(region), TRANSFER_PIXELS, TRANSFER_PIXELS, ({ x, y, width, height }) => {
    call(caller, () => core.exportRgba(handle, region.x + x, region.y + y, width, height));
    data.set(views().transfer.subarray(0, width * height * 4), (y * region.width + x) * 4);
  });
  const { width, height } = region;
  return typeof ImageData === 'undefined' ? { width, height, data } : new ImageData(data, width, height);
}
