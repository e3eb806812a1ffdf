import { wrongType, wrongValue } from '../../runtime/check.js';
import { Blend } from '../abi.generated.js';

/**
 * Every value of a canvas's `globalCompositeOperation`, and 'clear'.
 * @example
 * const erase: CompositeOperation = 'destination-out';
 * terrain.globalCompositeOperation = erase;
 */
export type CompositeOperation =
  | 'source-over'
  | 'source-in'
  | 'source-out'
  | 'source-atop'
  | 'destination-over'
  | 'destination-in'
  | 'destination-out'
  | 'destination-atop'
  | 'lighter'
  | 'copy'
  | 'xor'
  | 'clear'
  | 'multiply'
  | 'screen'
  | 'overlay'
  | 'darken'
  | 'lighten'
  | 'color-dodge'
  | 'color-burn'
  | 'hard-light'
  | 'soft-light'
  | 'difference'
  | 'exclusion'
  | 'hue'
  | 'saturation'
  | 'color'
  | 'luminosity';

/** @internal What each canvas operation does to one bit of alpha. The blend modes change only colour. */
export const BLENDS: Record<CompositeOperation, Blend> = {
  'source-over': Blend.over,
  'source-in': Blend.in,
  'source-out': Blend.out,
  'source-atop': Blend.keep,
  'destination-over': Blend.over,
  'destination-in': Blend.in,
  'destination-out': Blend.erase,
  'destination-atop': Blend.copy,
  lighter: Blend.over,
  copy: Blend.copy,
  xor: Blend.toggle,
  clear: Blend.clear,
  multiply: Blend.over,
  screen: Blend.over,
  overlay: Blend.over,
  darken: Blend.over,
  lighten: Blend.over,
  'color-dodge': Blend.over,
  'color-burn': Blend.over,
  'hard-light': Blend.over,
  'soft-light': Blend.over,
  difference: Blend.over,
  exclusion: Blend.over,
  hue: Blend.over,
  saturation: Blend.over,
  color: Blend.over,
  luminosity: Blend.over,
};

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
