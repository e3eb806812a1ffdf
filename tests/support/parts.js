/** Up to four parts of one or two rings, which cross at will. On a lattice they also share vertices and stretches. */
export function randomParts(rand, side, step = 0) {
  const listOf = (least, most, make) => Array.from({ length: Math.floor(rand(least, most + 1)) }, make);
  const coordinate = () => (step ? step * Math.round(rand(0, side) / step) : rand(0, side));
  return listOf(1, 4, () => listOf(1, 2, () => listOf(4, 7, () => [coordinate(), coordinate()])));
}
