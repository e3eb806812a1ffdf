// Range asymmetric numeral systems, four digits at a time. cpp/unpack/decoder.cpp reads this.
import { fourDigits } from './digits.mjs';

const WORD = 2 ** 24;
const WHOLE = 2 ** 15;

/** A range is a share of the whole, times 2^16, plus the start of that share. */
const shareOf = (range) => range >>> 16;

export const bitsOfRange = (range) => Math.log2(WHOLE / shareOf(range));

export function digitsOfRanges(ranges) {
  const words = [];
  let state = WORD;
  for (const range of ranges.toReversed()) {
    const share = shareOf(range);
    if (state >= share * (WORD / WHOLE) * WORD) {
      words.push(state % WORD);
      state = Math.floor(state / WORD);
    }
    const rest = state % share;
    state = ((state - rest) / share) * WHOLE + (range & 0xffff) + rest;
  }
  words.push(state % WORD, Math.floor(state / WORD));
  return words.reverse().flatMap(fourDigits);
}
