import {
  checkBetween,
  checkOptions,
  checkPositive,
  checkWhole,
  type Fields,
  isObject,
  wrongType,
} from '../../runtime/check.js';
import { checkMaskSize, checkRegion } from '../check.js';
import type { Region } from '../types.js';

export interface SolidOptions {
  /** A pixel is solid where its alpha exceeds this. 0 to 255; the default is 0. */
  threshold?: number | undefined;
  /** Pixels of this colour, as red, green and blue from 0 to 255, are clear too. */
  colorKey?: readonly [number, number, number] | undefined;
}

export interface SizeOptions {
  /** Units per pixel; the default is 1. Use `1 / devicePixelRatio` for a source drawn at the screen's density. */
  pixelSize?: number | undefined;
}

/**
 * How the pixels of a source become a mask.
 * @example
 * const options: MaskOptions = { threshold: 127, colorKey: [255, 0, 255] };
 */
export interface MaskOptions extends SolidOptions, SizeOptions {
  /** The part of the source to take, in whole pixels. What lies outside the source is clear. */
  crop?: Region | undefined;
}

/**
 * The grid of `Mask.sheet`, in pixels, which need not be whole.
 * @example
 * const grid: SheetOptions = { frameWidth: 32, frameHeight: 48, spacing: 2 };
 */
export interface SheetOptions extends MaskOptions {
  frameWidth: number;
  frameHeight: number;
  /** Pixels before the first row and column. */
  margin?: number | undefined;
  /** Pixels between frames. */
  spacing?: number | undefined;
}

/** Which pixels are solid. */
export interface SolidRule {
  threshold: number;
  /** The colour that counts as clear, as 0xBBGGRR, or -1 for none. */
  colorKey: number;
}

/** `MaskOptions` after checking, with the defaults filled in. */
export interface ReadOptions extends SolidRule {
  crop: Region | undefined;
  pixelSize: number;
}

export const DEFAULT_READ_OPTIONS: ReadOptions = { threshold: 0, colorKey: -1, crop: undefined, pixelSize: 1 };

function checkColorKey(caller: string, color: unknown): number {
  if (!isObject(color) || color.length !== 3) throw wrongType(caller, 'colorKey', '[red, green, blue]', color);
  const channel = (index: number): number => checkWhole(caller, `colorKey[${index}]`, color[index], 0, 255);
  return channel(0) | (channel(1) << 8) | (channel(2) << 16);
}

export function checkSolidRule(caller: string, { threshold = 0, colorKey }: Fields): SolidRule {
  return {
    threshold: Math.floor(checkBetween(caller, 'threshold', threshold, 0, 255)),
    colorKey: colorKey === undefined ? -1 : checkColorKey(caller, colorKey),
  };
}

export function checkPixelSize(caller: string, options: unknown): number {
  const { pixelSize = 1 } = checkOptions(caller, options);
  return checkPositive(caller, 'pixelSize', pixelSize);
}

export function checkCrop(caller: string, name: string, crop: unknown): Region | undefined {
  if (crop === undefined) return undefined;
  const region = checkRegion(caller, name, crop, true);
  checkMaskSize(caller, name, region.width, region.height);
  return region;
}

export function checkReadOptions(caller: string, options: unknown): ReadOptions {
  const fields = checkOptions(caller, options);
  const { threshold, colorKey } = checkSolidRule(caller, fields);
  return {
    threshold,
    colorKey,
    crop: checkCrop(caller, 'crop', fields.crop),
    pixelSize: checkPixelSize(caller, fields),
  };
}
