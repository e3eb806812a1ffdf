// Spoiled calls of everything that users can reach. SEED and ROUNDS widen the search.
import { createContext, Script } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { attempt } from '../../support/hostile/attempt.js';
import { GROUPS, NEED_A_CANVAS } from '../../support/hostile/calls.js';
import { checkMember } from '../../support/hostile/check.js';
import { watched } from '../../support/hostile/spoil.js';
import { findMember, membersOf, textOf, use } from '../../support/hostile/use.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
/** tests/browser/hostile.test.js has these. */

// Mask.load is given any text. Without a decoder it refuses all of it, and so fetches nothing.
vi.stubGlobal('createImageBitmap', undefined);

const [context, script] = [createContext(), new Script('job()')];

/** Vitest's own limit cannot stop a loop that never yields. These calls take about a millisecond. */
const unlessItHangs = (job) => script.runInContext(Object.assign(context, { job }), { timeout: 50_000 });

/** Its own and inherited members, but for those of every object or function, and the library's private symbols. */
function keysOf(object) {
  if ([null, Object.prototype, Function.prototype].includes(object)) return [];
  const builtIn = ['constructor', ...(typeof object === 'function' ? ['length', 'name', 'prototype'] : [])];
  const isPublic = (key) =>
    typeof key === 'string' ? !builtIn.includes(key) : [Symbol.iterator, Symbol.dispose].includes(key);
  return [...Reflect.ownKeys(object).filter(isPublic), ...keysOf(Object.getPrototypeOf(object))];
}

describe.each(Object.entries(GROUPS))(`%s, seed ${SEED}`, (_, groups) => {
  test('no member is left out, and none is there by accident', () => {
    for (const { Kit, owner, receiver, members } of groups) {
      const kit = new Kit(1);
      expect(new Set(keysOf(receiver(kit))), owner).toEqual(new Set(Reflect.ownKeys(members)));
      kit.dispose();
    }
  });

  test.each(membersOf(groups))(
    '%s answers or refuses clearly, and the next call works',
    { tags: 'soak', timeout: 60_000 * ROUNDS },
    async (name, group, key) => {
      expect(await attempt(group, key, SEED, [])).toBe(NEED_A_CANVAS.includes(name) ? 'refused' : 'answered');
      await checkMember(group, key, { seed: SEED, runs: 16 * ROUNDS, run: unlessItHangs });
    },
  );
});

test('a body that its own proxy removes, at any moment of a write, leaves its world whole', { tags: 'soak' }, () => {
  for (const groups of [GROUPS.hitmask, GROUPS['hitmask/3d']]) {
    for (const [, group, key] of membersOf(groups).filter(([name]) => /^(body\.|world\.remove)/.test(name))) {
      for (let read = 0; read < 24; read++) {
        for (const site of [0, 1]) {
          const spoiling = [{ how: 'proxy', site, mischief: 'removes the bodies, and detects', read }];
          expect(() => attempt(group, key, read, spoiling), `${group.owner}.${key}, read ${read}`).not.toThrow();
        }
      }
    }
  }
});

test('all works the same inside a reactive store', () => {
  for (const [name, group, key] of membersOf([...GROUPS.hitmask, ...GROUPS['hitmask/3d']])) {
    if (NEED_A_CANVAS.includes(name)) continue;
    const [plain, reactive] = [(object) => object, (object) => watched(object, () => {})].map((wrap) => {
      const k = new group.Kit(SEED);
      const call = wrap({ receiver: group.receiver(k), args: group.members[key](k) });
      const text = textOf(k.library, use(findMember(call.receiver, key), key, call));
      k.dispose();
      return text;
    });
    expect(reactive, name).toBe(plain);
  }
});
