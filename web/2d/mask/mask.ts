/// <reference lib="esnext.disposable" preserve="true" />
import { checkBetween, checkBoolean } from '../../runtime/check.js';
import { MAX_COORDINATE } from '../../runtime/limits.js';
import { aliasDispose, attach } from '../../runtime/ref.js';
import { Blend, IslandRecord, Kind } from '../abi.generated.js';
import type { Context, Global, MaskImageData, MaskSource } from '../canvas.js';
import { call, takeList, views } from '../channel.js';
import { checkMaskSize, checkPoint, checkRect } from '../check.js';
import * as core from '../core.generated.js';
import { MASK_REF } from '../handle.js';
import { loadMask } from '../image/load.js';
import {
  checkPixelSize,
  checkReadOptions,
  type MaskOptions,
  type SheetOptions,
  type SizeOptions,
} from '../image/options.js';
import { readSource } from '../image/read.js';
import { renderWhole } from '../image/render.js';
import { inspectSource } from '../image/source.js';
import { release, watch } from '../instance.js';
import { vecAt } from '../messages.js';
import { stageOne } from '../shape/operands.js';
import type { Placed, Polygon, Vec } from '../types.js';
import { cutAtlas } from './atlas.js';
import { exportBits, importBits } from './bits.js';
import { drawImage } from './draw-image.js';
import { getImageData, putImageData } from './image-data.js';
import { BLENDS, checkOperation, type CompositeOperation } from './operations.js';
import { outline, type OutlineOptions } from './outline.js';
import { cutSheet } from './sheet.js';
import { checkSize, handleOfThis, type MaskState, measure } from './state.js';

declare module '../types.js' {
  interface ShapeClasses {
    mask: Mask;
  }
}

/** While not 0, the constructor takes this handle instead of making a mask. */
let adopting = 0;

/** @internal Wraps a handle in a new Mask, which takes ownership of it. */
export function adopt(handle: number): Mask {
  adopting = handle;
  return new Mask(0, 0);
}

function create(width: unknown, height: unknown, options: unknown): number {
  const caller = 'new Mask';
  const [size, pixelSize] = [checkSize(caller, width, height), checkPixelSize(caller, options)];
  return call(caller, () => core.createMask(size.width, size.height, pixelSize));
}

/**
 * A shape made of solid and clear pixels, kept at one bit each in WebAssembly memory. Pixel (i, j) is the square from
 * (i, j) to (i + 1, j + 1), times `pixelSize`.
 *
 * `width`, `height`, `crop`, `get`, `set`, `count` and the methods named after a canvas's are in pixels. Everything
 * else is in units.
 * @example
 * const ship = Mask.from(shipImage);
 * overlaps({ shape: ship, x: 10, y: 20 }, terrain);
 */
export class Mask {
  readonly kind = 'mask';
  /** @internal */
  declare readonly [MASK_REF]: MaskState;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Mask.prototype);
  }

  /** A mask of that many pixels, all clear. */
  constructor(width: number, height: number, options?: SizeOptions) {
    const handle = adopting || create(width, height, options);
    adopting = 0;
    const state: MaskState = { code: Kind.mask, handle, width: 0, height: 0, pixelSize: 1, operation: 'source-over' };
    // Not enumerable, so that `{ ...mask, x }` throws instead of passing for the mask with its `x` ignored.
    attach(this, MASK_REF, state);
    watch(this, state);
    measure(state);
  }

  /**
   * The mask of an image, a canvas, a video frame or `ImageData`, as it is now.
   * @example
   * Mask.from(image, { threshold: 127, crop: { x: 64, y: 0, width: 64, height: 64 } });
   */
  static from(source: MaskSource, options?: MaskOptions): Mask {
    const caller = 'Mask.from';
    const readOptions = checkReadOptions(caller, options);
    return adopt(readSource(caller, inspectSource(caller, 'source', source), readOptions));
  }

  /**
   * Waits for an image, and makes its mask.
   * @example
   * const ship = await Mask.load('/sprites/ship.png');
   */
  static async load(
    source: string | Global<'URL'> | Global<'Blob'> | Global<'HTMLImageElement'>,
    options?: MaskOptions,
  ): Promise<Mask> {
    return adopt(await loadMask(source, checkReadOptions('Mask.load', options)));
  }

  /**
   * The mask of whatever `draw` paints. The size and the drawing are in units.
   * @example
   * const label = Mask.render(80, 16, (ctx) => ctx.fillText('Lisbon', 0, 12), { pixelSize: 0.5 });
   */
  static render(width: number, height: number, draw: (ctx: Context) => void, options?: MaskOptions): Mask {
    return adopt(renderWhole(width, height, draw, options));
  }

  /**
   * A mask for each whole frame of a grid, in reading order.
   * @example
   * const walk = Mask.sheet(image, { frameWidth: 32, frameHeight: 48 });
   */
  static sheet(source: MaskSource, options: SheetOptions): Mask[] {
    return cutSheet(source, options).map(adopt);
  }

  /**
   * A mask for each frame of a TexturePacker or Aseprite atlas, untrimmed and upright, by name.
   * @example
   * const { 'ship.png': ship } = Mask.atlas(image, json);
   */
  static atlas(source: MaskSource, json: object | string, options?: MaskOptions): Record<string, Mask> {
    return Object.fromEntries(cutAtlas(source, json, options).map(([name, handle]) => [name, adopt(handle)]));
  }

  /**
   * The mask whose `toBits()` gave these bytes.
   * @example
   * const arrow = Mask.fromBits(Uint8Array.of(0b010, 0b111), 3, 2);
   */
  static fromBits(bytes: Uint8Array, width: number, height: number, options?: SizeOptions): Mask {
    const caller = 'Mask.fromBits';
    return adopt(importBits(caller, bytes, checkSize(caller, width, height), checkPixelSize(caller, options)));
  }

  /** The pixels as bytes: rows from the top, each padded to whole bytes, lowest bit leftmost. */
  toBits(): Uint8Array {
    return exportBits('Mask.toBits', handleOfThis('Mask.toBits', this), this);
  }

  get width(): number {
    return this[MASK_REF].width;
  }

  get height(): number {
    return this[MASK_REF].height;
  }

  /** Units per pixel. */
  get pixelSize(): number {
    return this[MASK_REF].pixelSize;
  }

  /** How `drawImage`, `fillRect` and `draw` combine with the mask's pixels. Unlike on a canvas, a bad value throws. */
  get globalCompositeOperation(): CompositeOperation {
    return this[MASK_REF].operation;
  }

  set globalCompositeOperation(operation: CompositeOperation) {
    handleOfThis('Mask.globalCompositeOperation', this);
    this[MASK_REF].operation = checkOperation(operation);
  }

  /**
   * Draws an image or a mask as a canvas's `drawImage` does, unsmoothed. A pixel is drawn when its centre is covered.
   * @example
   * terrain.globalCompositeOperation = 'destination-out';
   * terrain.drawImage(crater, x - 16, y - 16);
   */
  drawImage(source: Mask | MaskSource, dx: number, dy: number): void;
  drawImage(source: Mask | MaskSource, dx: number, dy: number, dWidth: number, dHeight: number): void;
  drawImage(
    source: Mask | MaskSource,
    ...regions: [
      sx: number,
      sy: number,
      sWidth: number,
      sHeight: number,
      dx: number,
      dy: number,
      dWidth: number,
      dHeight: number,
    ]
  ): void;
  drawImage(source: Mask | MaskSource, ...numbers: number[]): void {
    drawImage(handleOfThis('Mask.drawImage', this), BLENDS[this[MASK_REF].operation], source, numbers);
  }

  /** Draws the pixels whose centres the rect covers, by the current operation. */
  fillRect(x: number, y: number, width: number, height: number): void {
    const caller = 'Mask.fillRect';
    checkRect(caller, x, y, width, height);
    call(caller, () =>
      core.paintRect(handleOfThis(caller, this), BLENDS[this[MASK_REF].operation], x, y, width, height),
    );
  }

  /** Clears the pixels whose centres the rect covers, whatever the operation. */
  clearRect(x: number, y: number, width: number, height: number): void {
    const caller = 'Mask.clearRect';
    checkRect(caller, x, y, width, height);
    call(caller, () => core.paintRect(handleOfThis(caller, this), Blend.clear, x, y, width, height));
  }

  /** The pixels of a rect, with solid ones opaque black. Without an `ImageData` class, as in Node, a plain object. */
  getImageData(x: number, y: number, width: number, height: number): MaskImageData {
    return getImageData(this, x, y, width, height) as MaskImageData;
  }

  /**
   * Replaces the pixels under the image, or under its dirty rectangle, whatever the operation. Any alpha above 0 is
   * solid.
   */
  putImageData(
    image: { width: number; height: number; data: ArrayLike<number> },
    x: number,
    y: number,
    ...dirty: [] | [dirtyX: number, dirtyY: number, dirtyWidth: number, dirtyHeight: number]
  ): void {
    putImageData(this, image, x, y, dirty);
  }

  /**
   * Draws the pixels whose centres a placed shape covers, by the current operation. In units.
   * @example
   * level.draw({ shape: rock, x: 200, y: 90, rotation: 0.3 });
   */
  draw(shape: Placed): void {
    const caller = 'Mask.draw';
    stageOne(caller, 'shape', shape);
    call(caller, () => core.paintOperand(handleOfThis(caller, this), BLENDS[this[MASK_REF].operation]));
  }

  /** Whether the pixel that holds (x, y) is solid. Outside the mask is clear. */
  get(x: number, y: number): boolean {
    const caller = 'Mask.get';
    checkPoint(caller, x, y);
    return call(caller, () => core.getPixel(handleOfThis(caller, this), x, y)) === 1;
  }

  /** Sets the pixel that holds (x, y). Outside the mask it does nothing. */
  set(x: number, y: number, solid: boolean): void {
    const caller = 'Mask.set';
    checkPoint(caller, x, y);
    checkBoolean(caller, 'solid', solid);
    call(caller, () => core.setPixel(handleOfThis(caller, this), x, y, solid));
  }

  /** The number of solid pixels. */
  count(): number {
    return call('Mask.count', () => core.countPixels(handleOfThis('Mask.count', this)));
  }

  /** The centre of mass, or null if no pixel is solid. */
  centroid(): Vec | null {
    if (call('Mask.centroid', () => core.findCentroid(handleOfThis('Mask.centroid', this))) === 0) return null;
    return vecAt(views().reply, 0);
  }

  /** Makes solid pixels clear, and clear ones solid. */
  invert(): void {
    call('Mask.invert', () => core.invertPixels(handleOfThis('Mask.invert', this)));
  }

  /** A copy of the pixels and `pixelSize`. Its operation starts as 'source-over'. */
  clone(): Mask {
    const { width, height, pixelSize } = this;
    return adopt(
      call('Mask.clone', () => core.cropMask(handleOfThis('Mask.clone', this), 0, 0, width, height, pixelSize)),
    );
  }

  /**
   * A grown copy: solid wherever a pixel's centre is within `radius` of a solid pixel's. The result is a placed shape,
   * offset to line up with this mask.
   * @example
   * const isNear = overlaps({ shape: ship.dilate(8), x, y }, rock);
   */
  dilate(radius: number): { shape: Mask; x: number; y: number } {
    const caller = 'Mask.dilate';
    const margin = Math.floor(checkBetween(caller, 'radius', radius, 0) / this.pixelSize);
    checkMaskSize(caller, `the mask grown by radius ${radius}`, this.width + 2 * margin, this.height + 2 * margin);
    const handle = call(caller, () => core.dilateMask(handleOfThis(caller, this), radius));
    const [corner] = views().reply;
    return { shape: adopt(handle), x: corner, y: corner };
  }

  /** A shrunk copy of the same size, without the pixels whose centres are within `radius` of a clear pixel's. */
  erode(radius: number): Mask {
    checkBetween('Mask.erode', 'radius', radius, 0);
    return adopt(call('Mask.erode', () => core.erodeMask(handleOfThis('Mask.erode', this), radius)));
  }

  /**
   * A mask whose pixels are `factor` times as large, and which covers all that this one covers. So it can stand in
   * for this one in a test that may hit too early, but never misses.
   */
  downsample(factor: number): Mask {
    const caller = 'Mask.downsample';
    checkBetween(caller, 'factor', factor, 1, MAX_COORDINATE / Math.max(1, this.pixelSize));
    return adopt(call(caller, () => core.downsampleMask(handleOfThis(caller, this), factor)));
  }

  /** The 8-connected components of the solid pixels, each as a tightly cropped mask placed where it was. */
  islands(): { shape: Mask; x: number; y: number }[] {
    const list = takeList(call('Mask.islands', () => core.listIslands(handleOfThis('Mask.islands', this))));
    return Array.from({ length: list.length / IslandRecord.SIZE }, (_, i) => ({
      shape: adopt(list[i * IslandRecord.SIZE + IslandRecord.handle]),
      ...vecAt(list, i * IslandRecord.SIZE + IslandRecord.corner),
    }));
  }

  /**
   * The boundary of the solid pixels, with its holes and islands, or null if there are none. It is exact unless an
   * option lets it be simpler.
   * @example
   * const collider = ship.outline({ tolerance: 1.5, maxVertices: 24 });
   */
  outline(options?: OutlineOptions): Polygon | null {
    return outline(handleOfThis('Mask.outline', this), options);
  }

  /** Frees the mask now. One that is simply dropped is freed later, by the garbage collector. */
  dispose(): void {
    release(this[MASK_REF]);
  }
}
