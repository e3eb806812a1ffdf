import { checkBoolean, checkCoordinate, checkWhole, type Fields } from '../../runtime/check.js';
import { ALL_CATEGORIES, checkBits } from '../../shared/world/search.js';
import { Bounds, IndexKind } from '../abi.generated.js';
import type { Pose } from '../types.js';

type BroadPhase = 'auto' | 'quadtree-upper' | 'quadtree-multi' | 'quadtree-loose' | 'none';
type BodyBounds = 'auto' | 'circle' | 'rect' | 'oriented-rect' | 'capsule' | 'dop';

/** @internal */
export const BROAD_PHASES: Record<BroadPhase, IndexKind> = {
  auto: IndexKind.grid,
  'quadtree-upper': IndexKind.upperQuadtree,
  'quadtree-multi': IndexKind.multiQuadtree,
  'quadtree-loose': IndexKind.looseQuadtree,
  none: IndexKind.none,
};

/** @internal */
export const BOUNDS: Record<BodyBounds, Bounds> = {
  auto: Bounds.automatic,
  circle: Bounds.circle,
  rect: Bounds.rect,
  'oriented-rect': Bounds.orientedRect,
  capsule: Bounds.capsule,
  dop: Bounds.dop,
};

/**
 * The options of `new World`.
 * @example
 * const options: WorldOptions = { broadPhase: 'quadtree-loose', bounds: 'circle' };
 */
export interface WorldOptions {
  /** The spatial index that finds candidate pairs. All give the same results, and 'auto' is the fastest. */
  broadPhase?: BroadPhase | undefined;
  /** The bounding shape that is tried before the exact test. */
  bounds?: BodyBounds | undefined;
  /** `detect()` throws rather than list more pairs than this. By default 2^24. */
  maxPairs?: number | undefined;
}

/**
 * A new body's pose and settings. Each is a field of the body afterwards.
 * @example
 * const pickup: BodyOptions<string> = { x: 40, y: 50, isTrigger: true, data: 'coin' };
 */
export interface BodyOptions<T = unknown> extends Pose {
  /** Two static bodies are never a pair. One may still be moved. */
  isStatic?: boolean | undefined;
  /** A trigger's overlaps are reported, but it never blocks `move` or `separate`. */
  isTrigger?: boolean | undefined;
  /** A disabled body is in no pair or query, and costs no time. By default true. */
  isEnabled?: boolean | undefined;
  /** The body blocks only a mover that comes down on it from above, as a shelf to jump through does. */
  isOneWay?: boolean | undefined;
  /** Continuous detection: `detect()` sweeps the body from its pose at the previous `detect()`. */
  isFast?: boolean | undefined;
  /** A 32-bit mask of the categories that the body belongs to. By default 1. */
  category?: number | undefined;
  /** A mask of the categories that the body collides with, by default all. Both bodies must accept each other. */
  collidesWith?: number | undefined;
  /** The body's pairs get the exact test every nth `detect()`, and keep their last answer in between. */
  interval?: number | undefined;
  data?: T;
}

/**
 * What `world.draw` shows.
 * @example
 * const overlays: WorldDrawOptions = { bounds: true, contacts: true };
 */
export interface WorldDrawOptions {
  /** The bodies' outlines. On by default. */
  shapes?: boolean | undefined;
  bounds?: boolean | undefined;
  /** The cells of the broad phase's spatial index. */
  index?: boolean | undefined;
  /** For each pair, a dot at the contact point, and a line as long as the penetration depth. */
  contacts?: boolean | undefined;
}

/**
 * The body options that take a call into the module to change, unlike x, y and rotation, which are written directly.
 */
export interface Settings {
  scaleX: number;
  scaleY: number;
  pivotX: number;
  pivotY: number;
  isStatic: boolean;
  isTrigger: boolean;
  isEnabled: boolean;
  isOneWay: boolean;
  isFast: boolean;
  category: number;
  collidesWith: number;
  interval: number;
}

const DEFAULT_SETTINGS: Readonly<Settings> = {
  scaleX: 1,
  scaleY: 1,
  pivotX: 0,
  pivotY: 0,
  isStatic: false,
  isTrigger: false,
  isEnabled: true,
  isOneWay: false,
  isFast: false,
  category: 1,
  collidesWith: ALL_CATEGORIES,
  interval: 1,
};
export const SETTING_KEYS = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];

const checkInterval = (caller: string, value: unknown): number => checkWhole(caller, 'interval', value, 1, 2 ** 31 - 1);

export function checkSetting(caller: string, key: keyof Settings, value: unknown): number | boolean {
  if (key.startsWith('is')) return checkBoolean(caller, key, value);
  if (key === 'interval') return checkInterval(caller, value);
  return (key === 'category' || key === 'collidesWith' ? checkBits : checkCoordinate)(caller, key, value);
}

/** The settings of the body that was added last. */
let lastSettings = DEFAULT_SETTINGS;

/** Checks the settings among a body's options. Bodies that are added in a row with the same settings share them. */
export function readSettings(caller: string, options: Fields): Readonly<Settings> {
  const {
    scaleX = 1,
    scaleY = 1,
    pivotX = 0,
    pivotY = 0,
    isStatic = false,
    isTrigger = false,
    isEnabled = true,
    isOneWay = false,
    isFast = false,
  } = options;
  const { category = 1, collidesWith = ALL_CATEGORIES, interval = 1 } = options;
  const last = lastSettings;
  const isAlike =
    Object.is(scaleX, last.scaleX) &&
    Object.is(scaleY, last.scaleY) &&
    Object.is(pivotX, last.pivotX) &&
    Object.is(pivotY, last.pivotY) &&
    isStatic === last.isStatic &&
    isTrigger === last.isTrigger &&
    isEnabled === last.isEnabled &&
    isOneWay === last.isOneWay &&
    isFast === last.isFast &&
    Object.is(category, last.category) &&
    Object.is(collidesWith, last.collidesWith) &&
    interval === last.interval;
  if (isAlike) return last;
  lastSettings = {
    scaleX: checkCoordinate(caller, 'scaleX', scaleX),
    scaleY: checkCoordinate(caller, 'scaleY', scaleY),
    pivotX: checkCoordinate(caller, 'pivotX', pivotX),
    pivotY: checkCoordinate(caller, 'pivotY', pivotY),
    isStatic: checkBoolean(caller, 'isStatic', isStatic),
    isTrigger: checkBoolean(caller, 'isTrigger', isTrigger),
    isEnabled: checkBoolean(caller, 'isEnabled', isEnabled),
    isOneWay: checkBoolean(caller, 'isOneWay', isOneWay),
    isFast: checkBoolean(caller, 'isFast', isFast),
    category: checkBits(caller, 'category', category),
    collidesWith: checkBits(caller, 'collidesWith', collidesWith),
    interval: checkInterval(caller, interval),
  };
  return lastSettings;
}
