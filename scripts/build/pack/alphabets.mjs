/** The kinds of symbol, as in cpp/unpack/grammar.hpp. `more` is the later bytes of a number. */
export const ALPHABETS = {
  head: 0,
  length: 1,
  distance: 2,
  local: 3,
  offset: 4,
  integer: 5,
  branch: 6,
  callee: 7,
  more: 8,
  raw: 9,
};
export const ALPHABET_COUNT = Object.keys(ALPHABETS).length;
export const HEAD_COUNT = 1024;
/** The head that starts a copy of earlier symbols. */
export const COPY = 0;
/** The head that starts a function. */
export const FUNCTION = 1;

/** Symbols are numbered through all alphabets: the heads, and then 256 for each other. */
export const firstSymbolOf = (alphabet) => (alphabet === ALPHABETS.head ? 0 : HEAD_COUNT + 256 * (alphabet - 1));
export const SYMBOL_COUNT = firstSymbolOf(ALPHABET_COUNT);
