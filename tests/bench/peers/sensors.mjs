/** Keeps Rapier's pairs from its begin and end events. Returns a function that emits them, to call after each step. */
export function sensorPairs(colliders, events) {
  const count = colliders.length;
  const ids = new Map(colliders.map(({ handle }, i) => [handle, i]));
  const pairs = new Set();
  function notePair(a, b, hasBegun) {
    const i = ids.get(a);
    const j = ids.get(b);
    const key = i < j ? i * count + j : j * count + i;
    if (hasBegun) pairs.add(key);
    else pairs.delete(key);
  }
  return (emit) => {
    events.drainCollisionEvents(notePair);
    for (const key of pairs) emit(Math.floor(key / count), key % count);
  };
}
