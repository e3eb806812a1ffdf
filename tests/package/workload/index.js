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

/** The answers of each part, as text. This needs nothing but the language, and so runs in a worklet too. */
export function answersFor(seed) {
  return Object.entries({ ...plane, ...layouts, ...space }).map(([name, answersOf]) => [
    name,
    JSON.stringify([...answersOf(random(seed))], exactly),
  ]);
}

/** One `hash` of every answer, and those of the `parts`, which tell where a difference lies. */
export async function hashesOf(answers) {
  const parts = {};
  for (const [name, text] of answers) parts[name] = await hashOf(text);
  return { hash: await hashOf(Object.values(parts).join()), parts };
}

export const runWorkload = (seed) => hashesOf(answersFor(seed));
