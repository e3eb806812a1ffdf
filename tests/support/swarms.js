/** How many pairs of circles are nearer than the gap allows. Those with no position are passed over. */
export function overlapCount(x, y, radii, gap = -1e-6) {
  const placed = Array.from(x.keys()).filter((i) => !Number.isNaN(x[i]));
  placed.sort((i, j) => x[i] - x[j]);
  const widest = placed.reduce((most, i) => Math.max(most, radii[i]), 0);
  let count = 0;
  placed.forEach((i, from) => {
    for (let next = from + 1; next < placed.length && x[placed[next]] - x[i] < radii[i] + widest + gap; next++) {
      const j = placed[next];
      if ((x[i] - x[j]) ** 2 + (y[i] - y[j]) ** 2 < (radii[i] + radii[j] + gap) ** 2) count++;
    }
  });
  return count;
}

export const meanOffset = (offsets) => offsets.reduce((sum, offset) => sum + Math.abs(offset), 0) / offsets.length;

/** Runs a `dodgeY` without a plot, on the rows in that order, about a baseline of 0. */
export function dodgeOffsets(dodgeY, values, radii, order, options) {
  const channels = { x: { value: values }, r: { value: radii } };
  const frame = { height: 0, marginTop: 0, marginBottom: 0 };
  return dodgeY(options, {}).initializer.call({}, order, [order], channels, {}, frame, {}).channels.y.value;
}
