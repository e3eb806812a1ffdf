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
