import { Limit } from './abi.generated.js';

// Size and range limits. cpp/base/constants.hpp gives the reasons for the values taken from `Limit`.

export const MAX_COORDINATE: number = Limit.maxCoordinate;
export const MAX_MASK_SIDE: number = Limit.maxMaskSide;
export const MAX_MASK_PIXELS: number = Limit.maxMaskPixels;
export const MAX_VERTICES: number = Limit.maxVertices;
export const MAX_TILES: number = Limit.maxTiles;
export const MAX_NESTING: number = Limit.maxNesting;
export const MAX_BODIES: number = Limit.maxBodies;
export const DEFAULT_MAX_PAIRS: number = Limit.defaultMaxPairs;
export const MAX_SAMPLES = 65536;

export const MASK_LIMITS = 'at most 65,535 pixels a side and 2^28 in all';
