const SQUARE = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1];

/** The positions of a closed mesh around unit cubes at those cells. Each face is a grid of `steps` by `steps` squares. */
export function voxelSurface(cells, steps = 1) {
  const filled = new Set(cells.map(String));
  const positions = [];
  function addFace(cell, axis, side) {
    for (let square = 0; square < steps * steps; square++) {
      for (let i = 0; i < 6; i++) {
        const at = 2 * (side ? i : 5 - i);
        const own = [
          side,
          ((square % steps) + SQUARE[at]) / steps,
          (Math.floor(square / steps) + SQUARE[at + 1]) / steps,
        ];
        positions.push(...cell.map((start, part) => start + own[(part + 3 - axis) % 3]));
      }
    }
  }
  for (const cell of new Map(cells.map((each) => [String(each), each])).values()) {
    for (const axis of [0, 1, 2]) {
      for (const side of [0, 1]) {
        if (!filled.has(String(cell.with(axis, cell[axis] + 2 * side - 1)))) addFace(cell, axis, side);
      }
    }
  }
  return positions;
}
