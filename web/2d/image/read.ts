import { checkObject } from '../../runtime/check.js';
import { call } from '../channel.js';
import { checkMaskSize } from '../check.js';
import * as core from '../core.generated.js';
import { fillOrRelease } from '../handle.js';
import type { Region } from '../types.js';
import type { ReadOptions } from './options.js';
import { readBack, readbackNoise } from './readback.js';
import { forEachTile, frameOf, pixelsWithin } from './regions.js';
import { checkRgba, importRgba } from './rgba.js';
import { checkCanvasSize, withScratch } from './scratch.js';
import type { Source } from './source.js';

/** Large sources are read in tiles, which every browser's canvas can hold. */
const TILE_SIDE = 2048;

function fillFrom(caller: string, source: Source, handle: number, region: Region, readOptions: ReadOptions): void {
  const { name } = source;
  const { threshold, colorKey } = readOptions;
  const part = pixelsWithin(region, source);
  if ('rgba' in source) {
    const corner = { x: -region.x, y: -region.y };
    importRgba(caller, name, source.rgba, part, { handle, corner, threshold, colorKey, keySlack: 0 });
    return;
  }
  const keySlack = 'isLibrary' in source ? 0 : readbackNoise(caller);
  forEachTile(part, TILE_SIDE, TILE_SIDE * Math.min(part.width, TILE_SIDE), (tile) => {
    const image =
      'context' in source
        ? checkRgba(
            caller,
            name,
            checkObject(caller, `the ImageData of ${name}`, readBack(caller, name, source.context, tile)),
          )
        : withScratch(caller, tile, (ctx) => {
            // The explicit size keeps an SVG that has none from taking the scratch canvas's.
            ctx.drawImage(source.drawable, -tile.x, -tile.y, source.width, source.height);
            return readBack(caller, name, ctx, frameOf(tile));
          });
    const corner = { x: tile.x - region.x, y: tile.y - region.y };
    importRgba(caller, name, image, frameOf(tile), { handle, corner, threshold, colorKey, keySlack });
  });
  if ('drawable' in source && source.isCanvas && call(caller, () => core.countPixels(handle)) === 0) {
    checkCanvasSize(caller, name, source);
  }
}

/** Makes a mask of the source, and returns its handle. */
export function readSource(caller: string, source: Source, readOptions: ReadOptions): number {
  const region = readOptions.crop ?? frameOf(source);
  checkMaskSize(caller, source.name, region.width, region.height);
  const handle = call(caller, () => core.createMask(region.width, region.height, readOptions.pixelSize));
  return fillOrRelease(handle, () => {
    fillFrom(caller, source, handle, region, readOptions);
  });
}
