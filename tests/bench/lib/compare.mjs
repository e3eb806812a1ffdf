import { race } from './race.mjs';

/** Runs each test on every item. Returns rows that set the first test beside each of the others. */
export function compareOn(items, tests, targets = {}) {
  const all = (test) => () => {
    let hits = 0;
    for (const item of items) if (test(item)) hits++;
    return hits;
  };
  const times = race(Object.fromEntries(Object.entries(tests).map(([name, test]) => [name, all(test)])));
  const [[, ours], ...others] = Object.entries(times);
  return others.map(([peer, { ratio }]) => ({ peer, ratio, ms: ours.ms / items.length, ...targets[peer] }));
}

/** A row that sets one call beside the peer's. The rest are its targets, but for race()'s `rounds` and `before`. */
export function compareCalls(peer, ours, theirs, { rounds, before, ...targets } = {}) {
  const times = race({ ours, theirs }, { rounds, before });
  return { peer, ms: times.ours.ms, ratio: times.theirs.ratio, ...targets };
}

/** A row for a job on a large input, which is `allowed` so many times as long as on the small one of that name. */
export function compareSizes(run, { small, large, name, allowed, rounds = 3 }) {
  const times = race({ large: () => run(large), small: () => run(small) }, { rounds });
  const note = `${times.small.ms.toPrecision(3)} ms at ${name}`;
  return { peer: `${allowed}x own at ${name}`, ms: times.large.ms, ratio: allowed * times.small.ratio, must: 1, note };
}
