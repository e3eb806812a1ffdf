// Every call, on a device whose memory is full. memory.test.js fills the whole address space instead.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import * as S from '../../../web/3d/index.ts';
import * as core3D from '../../../web/3d/core.generated.js';
import * as core2D from '../../../web/2d/core.generated.js';
import * as H from '../../../web/index.ts';
import { GROUPS, NEED_A_CANVAS } from '../../support/hostile/calls.js';
import { findMember, membersOf, objectsOf, textOf, use } from '../../support/hostile/use.js';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);

/** Objects that take up all the memory, the last of them small, so that it can be given back a little at a time. */
class Ballast {
  objects = [];

  constructor(core, large, small) {
    Object.assign(this, { core, large, small });
  }

  /** While memory can still grow: makes room, and a place in the tables of handles for all that will fill it. */
  prepare() {
    for (let i = 0; i < 8192; i++) this.objects.push(this.small());
    for (let i = 0; i < 600; i++) this.objects.push(this.large());
    for (const object of this.objects.splice(0)) object.dispose();
  }

  fillWith(make) {
    expect(() => {
      for (;;) this.objects.push(make());
    }).toThrow('out of memory');
  }

  fill() {
    this.fillWith(this.large);
    this.objects.pop().dispose();
    this.fillWith(this.small);
  }

  free(bytes) {
    const goal = this.core.bytesInUse() - bytes;
    while (this.core.bytesInUse() > goal) this.objects.pop().dispose();
  }
}

const triangles = Float64Array.from({ length: 9 * 200 }, (_, i) => (i * i) % 101);

describe.each([
  [
    '2D',
    H,
    [...GROUPS.hitmask, ...GROUPS['hitmask/d3']],
    new Ballast(
      core2D,
      () => new H.Mask(400, 400),
      () => new H.Mask(1, 1),
    ),
  ],
  [
    '3D',
    S,
    GROUPS['hitmask/3d'],
    new Ballast(
      core3D,
      () => S.mesh(triangles),
      () => new S.PairCache(),
    ),
  ],
])(`in %s, seed ${SEED}`, (_, library, groups, ballast) => {
  const ROOM = 2 << 20;
  const refused = new Set();

  beforeAll(() => {
    ballast.prepare();
    const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
      grow.mockClear();
      throw new RangeError('There is no more memory');
    });
    ballast.fill();
    ballast.free(ROOM);
    return () => grow.mockRestore();
  });

  /** What the call gives and leaves, when `squeeze` makes it. */
  function outcomeOf(group, key, seed, squeeze) {
    const k = new group.Kit(seed);
    const call = { receiver: group.receiver(k), args: group.members[key](k) };
    const answer = squeeze(() => use(findMember(call.receiver, key), key, call));
    const isDisposal = key === 'dispose' || key === Symbol.dispose;
    const pairs = isDisposal ? [] : k.worlds.map(({ world }) => world.detect());
    const text = textOf(library, [answer, pairs, isDisposal || objectsOf(k)]);
    answer?.dispose?.();
    k.dispose();
    return text;
  }

  /** With a little more room each time, so that the call fails at one allocation after another. */
  const retrying = (name) => (run) => {
    ballast.fill();
    for (let room = 64; ; room *= 1.25) {
      try {
        const answer = run();
        ballast.free(ROOM);
        return answer;
      } catch (error) {
        ballast.free(room);
        if (!(error instanceof RangeError && error.message.includes('out of memory'))) throw error;
        expect(error.message).toContain(name.replace(/^forceCollide.*/, 'forceCollide'));
        refused.add(name);
      }
    }
  };

  test.each(membersOf(groups).filter(([name]) => !NEED_A_CANVAS.includes(name)))(
    '%s, retried until there is room, does what it does with plenty',
    (name, group, key) => {
      for (let seed = 100 * SEED; seed < 100 * SEED + 4 * ROUNDS; seed++) {
        const expected = outcomeOf(group, key, seed, (run) => run());
        expect(outcomeOf(group, key, seed, retrying(name))).toBe(expected);
      }
    },
  );

  test('no call that frees ran out', () => {
    expect([...refused].filter((name) => /\.(remove|clear|dispose)$|Symbol\.dispose/.test(name))).toEqual([]);
  });

  test('a world with many pairs, and with a move and a joint pending, can be emptied', () => {
    const isFlat = library === H;
    const at = (x) => (isFlat ? { x } : { position: [x, 0, 0] });
    const ball = isFlat ? H.circle(0, 0, 1) : S.sphere([0, 0, 0], 1);
    const world = new library.World();
    const row = Array.from({ length: 600 }, (_, i) => world.add(ball, at(1.5 * i)));
    const chain = library.compound(row.map((_, i) => ({ shape: ball, ...at(-9 - 3 * i) })));
    const fast = world.add(chain, isFlat ? { isFast: true } : {});
    expect(world.detect().length).toBe(599);
    // Shuffling the joints leaves the compound's tree so loose that its next use rebuilds it.
    row.forEach((_, i) => chain.setPose(i, at(-9 - 3 * ((i * 277) % 600))));
    for (const body of [fast, row[0]]) Object.assign(body, at(-1e-3));

    ballast.fill();
    for (const body of row.slice(0, 300)) world.remove(body);
    ballast.free(ROOM);
    const { length, exited } = world.detect();
    expect([world.size, length, exited.length]).toEqual([301, 299, 300]);

    Object.assign(fast, at(900));
    ballast.fill();
    world.clear();
    chain.dispose();
    ballast.free(ROOM);
    expect([world.size, world.detect().exited.length, world.add(ball).index]).toEqual([0, 299, 0]);
    ballast.fill();
    world.dispose();
    ballast.free(ROOM);
  });

  test.runIf(library === H)('a quadtree can be emptied', () => {
    const tree = new H.Quadtree();
    for (let i = 0; i < 600; i++) tree.insert(i, { x: i, y: 0, width: 1, height: 1 });
    expect(tree.pairs()).toHaveLength(599);
    ballast.fill();
    for (let i = 0; i < 300; i++) tree.remove(i);
    tree.clear();
    expect(tree.size).toBe(0);
    tree.dispose();
    ballast.free(ROOM);
  });

  test('many kinds of call did run out', () => {
    const prepared = library === H ? 'polygon' : 'mesh';
    expect([...refused]).toEqual(expect.arrayContaining(['compound', 'fitHierarchy', 'World', prepared]));
    expect(refused.size).toBeGreaterThan(15);
  });
});
