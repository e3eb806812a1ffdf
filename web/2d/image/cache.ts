import type { Ref } from '../../runtime/ref.js';
import { Kind } from '../abi.generated.js';
import { MASK_REF } from '../handle.js';
import { release, watch } from '../instance.js';
import type { Region, Size } from '../types.js';
import type { SolidRule } from './options.js';
import { readSource } from './read.js';
import type { Source } from './source.js';

/** Enough for the frames of a sprite sheet. Beyond this, as with a crop that keeps changing, the oldest is evicted. */
const MASKS_PER_SOURCE = 256;

/** A mask that the user never sees. It can be staged like any other. */
export interface HiddenMask {
  [MASK_REF]: Ref;
}

export interface CachedMask extends HiddenMask, Size {}

interface Cache {
  isUnchanged: () => boolean;
  masks: Map<string | number, CachedMask>;
}

const caches = new WeakMap<object, Cache>();

export function hiddenMask(handle: number): HiddenMask {
  return { [MASK_REF]: { code: Kind.mask, handle } };
}

/** The cache key of a rule and a crop. A number where they fit in one: building a string costs more than the test. */
function keyOf({ threshold, colorKey }: SolidRule, crop: Region | undefined): string | number {
  const rule = (colorKey + 1) * 256 + threshold;
  if (!crop) return rule;
  const { x, y, width, height } = crop;
  const isSmall = Math.min(x, y) >= 0 && Math.max(x, y, width, height) < 2 ** 13;
  if (rule === 0 && isSmall) return -1 - (x * 2 ** 39 + y * 2 ** 26 + width * 2 ** 13 + height);
  return `${rule} ${x} ${y} ${width} ${height}`;
}

/** The cached mask for this image, rule and crop, unless there is none or the image has changed. */
export function findCachedMask(image: unknown, rule: SolidRule, crop: Region | undefined): CachedMask | undefined {
  const cache = caches.get(image as object);
  if (!cache?.isUnchanged()) return undefined;
  const key = keyOf(rule, crop);
  const mask = cache.masks.get(key);
  if (mask && cache.masks.size === MASKS_PER_SOURCE) {
    // Moved to the end, so that the other sprite of this test cannot evict it.
    cache.masks.delete(key);
    cache.masks.set(key, mask);
  }
  return mask;
}

/** Makes and caches the mask of an <img> or ImageBitmap. Undefined for sources whose pixels may change unnoticed. */
export function cacheMask(
  caller: string,
  source: Source,
  rule: SolidRule,
  crop: Region | undefined,
): CachedMask | undefined {
  const { isUnchanged } = source;
  if (!isUnchanged || !('drawable' in source)) return undefined;
  let cache = caches.get(source.drawable);
  if (!cache?.isUnchanged()) caches.set(source.drawable, (cache = { isUnchanged, masks: new Map() }));

  const { width, height } = crop ?? source;
  const mask = { ...hiddenMask(readSource(caller, source, { ...rule, crop, pixelSize: 1 })), width, height };
  watch(mask, mask[MASK_REF]);
  if (cache.masks.size === MASKS_PER_SOURCE) {
    const [[oldestKey, oldest]] = cache.masks;
    release(oldest[MASK_REF]);
    cache.masks.delete(oldestKey);
  }
  cache.masks.set(keyOf(rule, crop), mask);
  return mask;
}
