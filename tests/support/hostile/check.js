import fc from 'fast-check';
import { attempt } from './attempt.js';
import { SPOILINGS } from './spoil.js';

/** Spoils that many calls of a member in each way. `run` makes one attempt. */
export async function checkMember(group, key, { seed, runs, run = (job) => job() }) {
  const takesNothing = group.members[key].length === 0 && group.members[key]().length === 0;
  // Each member gets cases of its own.
  let next = [...String(key)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, seed);
  for (const spoilings of takesNothing ? [SPOILINGS['meddling code']] : Object.values(SPOILINGS)) {
    const survives = fc.asyncProperty(fc.nat(), spoilings, async (scene, spoiling) => {
      await run(() => attempt(group, key, scene, spoiling));
    });
    await fc.assert(survives, { seed: next++, numRuns: runs, unbiased: true, includeErrorInReport: true });
  }
}
