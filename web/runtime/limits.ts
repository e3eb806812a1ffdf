// The same as in cpp/base/constants.hpp, which gives the reasons.
export const MAX_COORDINATE = 1e15;
export const MAX_MASK_SIDE = 65535;
export const MAX_MASK_PIXELS = 2 ** 28;
export const MAX_VERTICES = 2 ** 22;
export const MAX_NESTING = 64;
export const MAX_BODIES = 2 ** 22;
export const DEFAULT_MAX_PAIRS = 2 ** 24;
export const MAX_SAMPLES = 1 << 16;

export const MASK_LIMITS = 'at most 65,535 pixels a side and 2^28 in all';
