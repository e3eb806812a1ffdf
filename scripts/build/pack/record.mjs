import { ALPHABETS, SYMBOL_COUNT, firstSymbolOf } from './alphabets.mjs';
import { settingDigits } from './contexts.mjs';
import { plainBitsOf, symbolsOfCopy } from './copies.mjs';
import { digitsOfBits, fourDigits, textOf } from './digits.mjs';
import { treesFor } from './trees.mjs';

/** What cpp/unpack/grammar.hpp reads. */
function grammarDigits({ heads, states }, depths) {
  const lengthOf = (symbol) => heads[symbol]?.length ?? Number(symbol >= firstSymbolOf(ALPHABETS.local));
  const lengths = Array.from({ length: SYMBOL_COUNT }, (_, symbol) => lengthOf(symbol));
  return [...states, ...lengths, ...heads.flat().flatMap((byte) => [byte >> 4, byte & 15]), ...depths];
}

/**
 * Runs the model over the steps. Returns the `header` that sets it up, the `ranges` that it gave the choices, and the
 * `paths` of the symbols, which tell whose each is.
 */
export function record(recorder, source, steps) {
  const coded = steps.flatMap((step) => (step.distance ? symbolsOfCopy(step) : source.symbols[step.at]));
  const { depths, paths } = treesFor(coded);
  const distances = digitsOfBits(steps.map(plainBitsOf).join(''));
  const header = textOf([
    ...grammarDigits(source, depths),
    ...settingDigits(),
    ...fourDigits(distances.length),
    ...distances,
  ]);
  const branches = coded.flatMap((symbol) => paths[symbol]);

  const { exports } = new WebAssembly.Instance(recorder);
  new TextEncoder().encodeInto(header, new Uint8Array(exports.memory.buffer, exports.textAddress()));
  const choices = new Uint32Array(exports.memory.buffer, exports.choicesAddress(), branches.length);
  choices.set(branches);
  exports.record(source.length);
  return { header, ranges: choices, paths };
}
