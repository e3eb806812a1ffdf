import { wrongType, wrongValue } from '../../runtime/check.js';

// Blend in cpp/2d/mask/paint.hpp.
const OVER = 0;
const IN = 1;
const OUT = 2;
const COPY = 3;
const KEEP = 4;
const ERASE = 5;
const TOGGLE = 6;
const CLEAR = 7;

/** What each canvas operation does to one bit of alpha. The blend modes change only colour. */
export const BLENDS = {
  'source-over': OVER,
  'source-in': IN,
  'source-out': OUT,
  'source-atop': KEEP,
  'destination-over': OVER,
  'destination-in': IN,
  'destination-out': ERASE,
  'destination-atop': COPY,
  lighter: OVER,
  copy: COPY,
  xor: TOGGLE,
  clear: CLEAR,
  multiply: OVER,
  screen: OVER,
  overlay: OVER,
  darken: OVER,
  lighten: OVER,
  'color-dodge': OVER,
  'color-burn': OVER,
  'hard-light': OVER,
  'soft-light': OVER,
  difference: OVER,
  exclusion: OVER,
  hue: OVER,
  saturation: OVER,
  color: OVER,
  luminosity: OVER,
};

/**
 * Every value of a canvas's `globalCompositeOperation`, and 'clear'.
 * @example
 * const erase: CompositeOperation = 'destination-out';
 * terrain.globalCompositeOperation = erase;
 */
export type CompositeOperation = keyof typeof BLENDS;

export function checkOperation(value: unknown): CompositeOperation {
  if (typeof value === 'string' && Object.hasOwn(BLENDS, value)) return value as CompositeOperation;
  const expected = "a canvas operation, such as 'source-over' or 'destination-out'";
  throw (typeof value === 'string' ? wrongValue : wrongType)(
    'Mask.globalCompositeOperation',
    'globalCompositeOperation',
    expected,
    value,
  );
}
