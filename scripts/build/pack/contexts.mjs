// What each alphabet is predicted from, found by a search for the smallest output. See cpp/unpack/model.hpp.

/** The last four heads, symbols of the same alphabet, and symbols of any, latest first. */
const [head1, head2, head3, head4, own1, own2, own3, own4, any1, any2, any3, any4] = Array(12).keys();
/** Changes every 512 symbols. */
const place = 13;
const NO_CLUE = 16;

/** For each alphabet: how fast a node learns, how fast its contexts do, and the clues of those four. */
const SETTINGS = {
  head: [6, 24, [head1], [head1, head2], [head1, head2, head3], [head1, head2, head3, head4]],
  length: [2, 9, [own2], [head2, head4, head1, own1], [head1], [own4, head2]],
  distance: [1, 21, [place], [own3], [own2, place], [own4]],
  local: [8, 7, [head2], [any1, own1], [own2], [head1, head2, head3]],
  offset: [5, 17, [own1], [any1, head2], [head1], [own2]],
  integer: [1, 25, [head1], [head1, head2], [head3, any2, head2, any1], [head2, head4, head3]],
  branch: [1, 13, [], [any1, head2, any2], [head1], [head2, any4, head3]],
  callee: [3, 50, [place, head1], [head3, any3, head4, head1], [any1, head1, own1], [head2, head3, head1]],
  more: [22, 34, [any1], [any4], [head1], [own1]],
  raw: [17, 56, [own2, own1], [own4, head3, own2], [own1, head1], [own2, own3, head2, head1]],
};

export const settingDigits = () =>
  Object.values(SETTINGS).flatMap(([nodeRate, contextRate, ...contexts]) => [
    ...contexts.flatMap((clues) => [0, 1, 2, 3].map((i) => clues[i] ?? NO_CLUE)),
    nodeRate,
    contextRate,
  ]);
