import { HEAD_COUNT } from './alphabets.mjs';
import { settingDigits } from './contexts.mjs';
import { plainBitsOf, symbolsOfCopy } from './copies.mjs';
import { digitsOfBits, fourDigits, textOf } from './digits.mjs';
import { treesFor } from './trees.mjs';

/** What cpp/unpack/grammar.hpp reads. */
function grammarDigits({ heads }, depths) {
  const digitsOfHead = ({ state, bytes }) => [state, bytes.length, ...bytes.flatMap((byte) => [byte >> 4, byte & 15])];
  const unused = new Array(2 * (HEAD_COUNT - heads.length)).fill(0);
  return [...heads.flatMap(digitsOfHead), ...unused, ...depths];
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
