// Random courses that a character can walk from end to end, and a player who tries it.

/** The corners of the ground, as [x, height]: flats, stairs and slopes, up and down, within a gait of 4 and 60 degrees. */
export function profileOf(rand, length) {
  const corners = [
    [0, 100],
    [40, 100],
  ];
  const add = (run, rise) => corners.push([corners.at(-1)[0] + run, corners.at(-1)[1] + rise]);
  const whole = (lo, hi) => Math.floor(rand(lo, hi + 1));
  while (corners.at(-1)[0] < length) {
    const way = rand(50, 150) > corners.at(-1)[1] ? 1 : -1;
    if (rand() < 0.5) {
      const run = whole(8, 30);
      add(run, way * Math.round(run * rand(0.1, 1.3)));
    } else {
      const [tread, riser] = [whole(4, 9), whole(1, 4)];
      for (let steps = whole(1, 8); steps > 0; steps--) {
        add(0, way * riser);
        add(tread, 0);
      }
    }
    add(whole(4, 20), 0);
  }
  add(40, 0);
  return corners;
}

/** The ground under each stretch of a profile, as four [x, height] corners. */
export const slabsOf = (corners) =>
  corners
    .slice(1)
    .flatMap(([x, height], i) => (x > corners[i][0] ? [[corners[i], [x, height], [x, 0], [corners[i][0], 0]]] : []));

/**
 * Plays like a person: runs, turns, stands and jumps, in lengths of a 24-high character. `move(speed, fall)` makes one
 * frame's move, and `inspect` gets its result with what was asked for.
 */
export function play(rand, frames, move, inspect) {
  let [speed, fall, wasOnGround] = [0, 0, false];
  for (let frame = 0; frame < frames; frame++) {
    if (frame % 40 === 0)
      speed = rand() < 0.2 ? 0 : (rand() < 0.75 ? 1 : -1) * (rand() < 0.5 ? Math.ceil(rand(0, 4)) : rand(0.3, 4));
    fall = wasOnGround && rand() < 0.01 ? -rand(2, 7) : fall + 0.5;
    const result = move(speed, fall);
    inspect(result, { speed, frame, isWalking: wasOnGround && fall > 0 });
    wasOnGround = result.ground !== null;
    if (result.ground || (result.ceiling && fall < 0)) fall = 0;
  }
}
