// What each alphabet is predicted from, found by a search for the smallest output. See cpp/unpack/model.hpp.

/** The last four heads, symbols of the same alphabet, and symbols of any, latest first. */
const [head1, head2, head3, head4, own1, own2, own3, own4, any1, any2, any3, any4] = Array(12).keys();
/** Changes every 512 symbols. */
const place = 13;
const NO_CLUE = 16;

/** For each alphabet: how fast a node learns, how fast its contexts do, and the clues of those four. */
export const SETTINGS = {
  head: [5, 24, [head1, any1], [head1, head2], [head1, head2, head3], [head1, head2, head3, head4]],
  length: [3, 20, [], [head1, head2], [head1, head2, head3], [own1]],
  distance: [4, 30, [], [place], [place], [own1]],
  local: [4, 12, [own1, own2], [head1, head2], [head1, head2, own1], [head1, head2, head3, head4]],
  offset: [6, 18, [own1], [head1, head2], [own2], [head1, any2]],
  integer: [6, 20, [head1], [head1, head2], [own1], [head2, head3, head4, any2]],
  branch: [3, 12, [own1], [head2], [head1], [head1, own2]],
  callee: [4, 32, [place], [head1, head2], [own1], [head2, head3, any2]],
  more: [10, 36, [any1], [head1, place], [any1, head1], [own1]],
  raw: [10, 45, [any1, any2], [any4], [any1], [any2, any3]],
};

export const settingDigits = () =>
  Object.values(SETTINGS).flatMap(([nodeRate, contextRate, ...contexts]) => [
    ...contexts.flatMap((clues) => [0, 1, 2, 3].map((i) => clues[i] ?? NO_CLUE)),
    nodeRate,
    contextRate,
  ]);
