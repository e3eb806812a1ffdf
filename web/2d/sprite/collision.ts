import { checkOptions, checkPositive } from '../../runtime/check.js';
import { Blend, CompositeReply, Kind } from '../abi.generated.js';
import { call, views } from '../channel.js';
import * as core from '../core.generated.js';
import { handleOf, MASK_REF, useThenRelease } from '../handle.js';
import { hiddenMask } from '../image/cache.js';
import { checkSolidRule, DEFAULT_READ_OPTIONS, type SolidOptions } from '../image/options.js';
import { frameOf } from '../image/regions.js';
import { adopt, type Mask } from '../mask/mask.js';
import { readSize } from '../mask/state.js';
import { matrixAt, regionFrom } from '../messages.js';
import { testOverlap } from '../query/overlap.js';
import { KIND_NAMES } from '../shape/kinds.js';
import { stagedKind, stageOne, stageTwo } from '../shape/operands.js';
import type { Matrix, Rect, Region } from '../types.js';
import { type LazySprite, needsResolving, type Resolved, resolveSprite, type Sprite } from './sprite.js';

/**
 * The pixels that two sprites share.
 * @example
 * const hit: CompositeResult | null = compositeCollision(ship, { shape: rock, x: 10 });
 */
export interface CompositeResult {
  /** The pixels of the first sprite that the second overlaps, or with `pixelSize` the world's, cropped tight. */
  shape: Mask;
  /** Places `shape` in the world, so that the result is itself a placed shape. */
  transform: Matrix;
  count: number;
}

const UNIT_SQUARE: Rect = { kind: 'rect', x: 0, y: 0, width: 1, height: 1, rotation: 0 };

function placedRegion(lazy: LazySprite, { x, y, width, height }: Region): unknown {
  return lazy.place({ shape: UNIT_SQUARE, x, y, scaleX: width, scaleY: height });
}

/** A sprite's placed shape, or if its pixels have not been read, its placed bounding rectangle. */
function outerShape({ placed, lazy }: Resolved): unknown {
  return lazy ? placedRegion(lazy, lazy.limit ?? frameOf(lazy)) : placed;
}

/** Returns use(the sprite as a placed shape), having read only the pixels that `other` can reach; null if none. */
function withPixels<T>(
  caller: string,
  names: string,
  sprite: Resolved,
  other: Resolved,
  use: (placed: unknown) => T,
): T | null {
  const { lazy } = sprite;
  if (!lazy) return use(sprite.placed);
  stageTwo(caller, placedRegion(lazy, frameOf(lazy)), outerShape(other), names[0], names[1]);
  if (call(caller, () => core.findReachedPixels(lazy.width, lazy.height)) === 0) return null;
  const part = regionFrom(views().reply);
  const scale = 1 / (lazy.pixelSize ?? 1);
  return useThenRelease(lazy.read(part), (handle) =>
    use(lazy.place({ shape: hiddenMask(handle), x: part.x, y: part.y, scaleX: scale, scaleY: scale })),
  );
}

/** Calls use() with both sprites as placed shapes. Returns its result, or null if their bounds show that they miss. */
function withSprites<T>(
  caller: string,
  first: Resolved,
  second: Resolved,
  use: (a: unknown, b: unknown) => T,
): T | null {
  if (first.lazy?.limit ?? second.lazy?.limit) {
    if (!testOverlap(caller, outerShape(first), outerShape(second))) return null;
  }
  return withPixels(caller, 'ab', first, second, (placedA) =>
    withPixels(caller, 'ba', second, { placed: placedA }, (placedB) => use(placedA, placedB)),
  );
}

/**
 * Whether two sprites share any part of a solid pixel: the `getImageData` test, without the read-back.
 * @example
 * pixelCollision({ image: shipImage, x: 10, y: 20 }, { image: rockImage, x: 40, y: 30, rotation: 1 });
 */
export function pixelCollision(a: Sprite, b: Sprite, options?: SolidOptions): boolean {
  const caller = 'pixelCollision';
  if (options === undefined && !needsResolving(a) && !needsResolving(b)) return testOverlap(caller, a, b);
  const rule = options === undefined ? DEFAULT_READ_OPTIONS : checkSolidRule(caller, checkOptions(caller, options));
  const first = resolveSprite(caller, 'a', a, rule);
  const second = resolveSprite(caller, 'b', b, rule);
  if (!first.lazy && !second.lazy) return testOverlap(caller, first.placed, second.placed);
  return withSprites(caller, first, second, (placedA, placedB) => testOverlap(caller, placedA, placedB)) === true;
}

/** Throws unless the first staged operand is a mask. */
function checkHasPixels(caller: string): void {
  if (stagedKind(0) === Kind.mask) return;
  throw new TypeError(`${caller}: a must have pixels to keep, but got a ${KIND_NAMES[stagedKind(0)]}`);
}

/**
 * The composite of two placed shapes. `target` is the handle of `into`, or 0. A miss clears `into`. A `pixelSize` of 0
 * keeps a's own pixels.
 */
function keepOverlapped(
  caller: string,
  a: unknown,
  b: unknown,
  into: Mask | undefined,
  target: number,
  pixelSize: number,
): CompositeResult | null {
  stageTwo(caller, a, b);
  if (pixelSize === 0) checkHasPixels(caller);
  const handle = call(caller, () => core.keepOverlapped(target, pixelSize));
  if (handle === 0) return null;
  const { reply } = views();
  const transform = matrixAt(reply, CompositeReply.transform);
  const count = reply[CompositeReply.count];
  if (into) readSize(into[MASK_REF], reply, CompositeReply.size);
  return { shape: into ?? adopt(handle), transform, count };
}

/**
 * The pixels of `a` that `b` overlaps at all, or null: the `'destination-in'` test, without the read-back.
 * `into` is resized and returned as the result's shape, so that a game loop makes no masks. A miss clears it.
 *
 * With `pixelSize`, the result lies on the world's own grid of that size, as on a canvas, and has the pixels whose
 * centres both sprites cover. `a` may then be any shape.
 * @example
 * const hit = compositeCollision(ship, rock, { into: scratchMask });
 * if (hit) drawShape(ctx, hit);
 */
export function compositeCollision(
  a: Sprite,
  b: Sprite,
  options?: SolidOptions & { into?: Mask | undefined; pixelSize?: number | undefined },
): CompositeResult | null {
  const caller = 'compositeCollision';
  const fields = checkOptions(caller, options);
  const rule = checkSolidRule(caller, fields);
  const into = fields.into as Mask | undefined;
  const target = into === undefined ? 0 : handleOf(caller, 'into', into);
  const given = fields.pixelSize;
  const pixelSize = given === undefined ? 0 : checkPositive(caller, 'pixelSize', given);

  if (!needsResolving(a) && !needsResolving(b)) return keepOverlapped(caller, a, b, into, target, pixelSize);

  const first = resolveSprite(caller, 'a', a, rule, pixelSize || 1);
  if (!first.lazy) {
    stageOne(caller, 'a', first.placed);
    if (pixelSize === 0) checkHasPixels(caller);
  }
  const result = withSprites(caller, first, resolveSprite(caller, 'b', b, rule, pixelSize || 1), (placedA, placedB) =>
    keepOverlapped(caller, placedA, placedB, into, target, pixelSize),
  );
  // If the sprites' bounds miss, keepOverlapped() has not run to clear it.
  if (!result && into) call(caller, () => core.paintRect(target, Blend.clear, 0, 0, into.width, into.height));
  return result;
}
