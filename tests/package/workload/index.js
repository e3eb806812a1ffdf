// A seeded mix of all that the library does. It uses no Math.sin, pow or the like, in which engines may differ.
import { random } from '../../support/random.mjs';
import { exactly } from './exactly.js';
import * as layouts from './layouts.js';
import * as plane from './plane.js';
import * as space from './space.js';

async function hashOf(text) {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest, 0, 8), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One `hash` of every answer, and those of the `parts`, which tell where a difference lies. */
export async function runWorkload(seed) {
  const parts = {};
  for (const [name, answersOf] of Object.entries({ ...plane, ...layouts, ...space })) {
    parts[name] = await hashOf(JSON.stringify([...answersOf(random(seed))], exactly));
  }
  return { hash: await hashOf(Object.values(parts).join()), parts };
}
