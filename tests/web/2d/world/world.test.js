import { describe, expect, test } from 'vitest';
import { area, bounds, circle, compound, ellipse, overlaps, rect, World } from '../../../../web/index.ts';
import { solid } from '../../../support/pictures.js';

const dot = circle(0, 0, 5);
const named = (pairs) => [...pairs].map(([a, b]) => a.data + b.data);

function worldOf(places, options) {
  const world = new World(options);
  return {
    world,
    ...Object.fromEntries(Object.entries(places).map(([data, x]) => [data, world.add(dot, { x, data })])),
  };
}

describe('a body', () => {
  test('has a pose on top of its shape, and fits where a placed shape does', () => {
    const body = new World().add(circle(100, 100, 5), { y: 1, scaleX: 2, scaleY: 2, pivotX: 100 });
    expect([body.x, body.y, body.rotation, body.isFast, body.category, body.interval]).toEqual([0, 1, 0, false, 1, 1]);
    expect(bounds(body)).toMatchObject({ x: -10, y: 191, width: 20 });
  });

  test('can be read once removed, but not written', () => {
    const { world, a } = worldOf({ a: 7 });
    world.remove(a);
    world.remove(a);
    world.add(dot, { x: 99 });
    expect([a.x, a.data, a.shape, a.index, world.size]).toEqual([7, 'a', dot, 0, 1]);
    for (const key of ['x', 'rotation', 'scaleX', 'shape', 'data', 'isStatic']) {
      expect(() => (a[key] = 1)).toThrow(new TypeError(`body.${key}: this body was removed from its world`));
    }
  });

  test('keeps working when its mask or compound is disposed', () => {
    const world = new World();
    const [mask, group] = [solid(4, 4), compound([dot])];
    const [a, b] = [world.add({ shape: mask, x: 1 }), world.add(group)];
    mask.dispose();
    group.dispose();
    a.scaleX = 2;
    expect([area(a), overlaps(a, b), world.query(a), world.detect().length]).toEqual([32, true, [b], 1]);
    world.remove(a);
    expect(() => area(a)).toThrow('disposed');
  });

  test('keeps its place when memory grows', () => {
    const { world, a } = worldOf({ a: 0, b: 50 });
    const big = solid(16000, 16000);
    a.x = 45;
    expect(named(world.detect())).toEqual(['ab']);
    big.dispose();
  });

  test('works through a proxy, as a reactive store makes one', () => {
    const { world, a } = worldOf({ a: 0, b: 50 });
    const [store, watched] = [new Proxy(world, {}), new Proxy(a, {})];
    watched.x = 45;
    expect(named(store.detect())).toEqual(['ab']);
    store.remove(watched);
    expect([a.x, named(store.detect().exited)]).toEqual([45, ['ab']]);
  });
});

describe('indices', () => {
  test('the lowest free one is reused, once no unreported exit names it', () => {
    const { world, a, c, d } = worldOf({ a: 0, b: 5, c: 100, d: 200 });
    world.detect();
    for (const body of [d, c, a]) world.remove(body);
    expect([1, 2, 3].map((x) => world.add(dot, { x: 1000 * x }).index)).toEqual([2, 3, 4]);
    expect([world.body(0), named(world.detect().exited), world.add(dot).index]).toEqual([undefined, ['ab'], 0]);
  });

  test('setPoses sets the first bodies, and skips free indices and what is left over', () => {
    const { world, a, b, c } = worldOf({ a: 0, b: 0, c: 0 });
    world.remove(b);
    world.setPoses({ x: [1, undefined, 3, NaN], y: new Float32Array([4]), rotation: new Int8Array([5, 6, 7]) });
    expect([a, b, c].flatMap(({ x, y, rotation }) => [x, y, rotation])).toEqual([1, 4, 5, 0, 0, 0, 3, 0, 7]);
  });
});

describe('pairs', () => {
  test('results are the caller’s, and outlast later frames', () => {
    const { world, b } = worldOf({ a: 0, b: 5 });
    const first = world.detect();
    b.x = 50;
    const second = world.detect();
    world.clear();
    expect([[...first.indices], second.length, named(second.exited), world.size]).toEqual([[0, 1], 0, ['ab'], 0]);
  });

  test('a body that took over an index is not taken for the one before it', () => {
    const { world, a } = worldOf({ a: 0, b: 5 });
    const old = world.detect();
    world.remove(a);
    world.detect();
    expect([world.add(dot).index, named(old), named(old.entered)]).toEqual([0, [], []]);
  });

  test('clearing is an exit', () => {
    const { world } = worldOf({ a: 0, b: 5 });
    world.detect();
    world.clear();
    expect(named(world.detect().exited)).toEqual(['ab']);
  });

  test('those in which nothing changed are not tested again', () => {
    const { world, a } = worldOf({ a: 0, b: 5, c: 100, d: 105 });
    world.detect();
    expect(world.stats).toMatchObject({ exactTests: 2, falseHits: 0, cachedPairs: 0 });
    world.setPoses({ x: [0, 5, 100, 105] });
    expect(world.detect().length).toBe(2);
    expect(world.stats).toMatchObject({ boundTests: 0, exactTests: 0, cachedPairs: 2 });
    a.x = 1;
    world.detect();
    expect(world.stats).toMatchObject({ exactTests: 1, cachedPairs: 1 });
  });

  test('an interval keeps the last answer in between', () => {
    const { world, a, b } = worldOf({ a: 0, b: 5 });
    a.interval = 3;
    const lengths = [5, 50, 50, 50, 5, 5, 5].map((x) => ((b.x = x), world.detect().length));
    expect(lengths).toEqual([1, 1, 1, 0, 0, 0, 1]);
  });

  test('a body that is moved and then removed is in no pair', () => {
    const { world, a } = worldOf({ a: 50, b: 0 });
    world.detect();
    a.x = 1;
    world.remove(a);
    expect([world.detect().length, world.query(dot).length, world.add(dot).index, world.detect().length]).toEqual([
      0, 1, 0, 1,
    ]);
  });

  test('a fast body hits what it flew through, once', () => {
    const world = new World();
    world.add(rect(100, -50, 1, 100), { isStatic: true, interval: 5, data: 'wall' });
    const bullet = world.add(circle(0, 0, 1), { isFast: true, data: 'bullet' });
    world.detect();
    bullet.x = 200;
    expect([named(world.detect().entered), named(world.detect().exited)]).toEqual([['wallbullet'], ['wallbullet']]);
  });

  test('a stale separating axis hides no overlap', () => {
    const world = new World();
    const [a, b] = [0, 3].map((y) => world.add(ellipse(0, 0, 20, 1), { y, rotation: 0.3 }));
    for (let step = 0; step < 200; step++) {
      b.rotation += 0.033;
      expect(world.detect().length).toBe(Number(overlaps(a, b)));
    }
  });

  test('tighter bounds trade bounding tests for fewer false hits', () => {
    const falseHits = ['circle', 'rect', 'oriented-rect', 'capsule', 'dop'].map((choice) => {
      const world = new World({ bounds: choice });
      for (let i = 0; i < 20; i++) world.add(ellipse(0, 0, 30, 1), { x: 5 * i, rotation: 0.8 });
      expect(world.detect().length).toBe(0);
      return world.stats.falseHits;
    });
    expect(Math.min(falseHits[0], falseHits[1])).toBeGreaterThan(100);
    expect(falseHits.slice(2)).toEqual([0, 0, 0]);
  });

  test.each(['auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose'])(
    '%s copes with all on one spot',
    (broadPhase) => {
      const world = new World({ broadPhase });
      for (let i = 0; i < 700; i++) world.add(dot, { x: 3, y: 3 });
      expect(world.detect().length).toBe((700 * 699) / 2);
    },
  );
});

test('an edit to a mask or a joint shows in the next query, also for static bodies', () => {
  const world = new World();
  const mask = solid(10, 10);
  const arm = compound([dot]);
  const [ground, machine] = [mask, compound([arm])].map((shape, i) => world.add(shape, { x: 100 * i, isStatic: true }));
  expect([world.pick(5, 5), world.pick(150, 0)]).toEqual([[ground], []]);
  mask.clearRect(3, 3, 4, 4);
  arm.setPose(0, { x: 50 });
  expect([world.pick(5, 5), world.pick(150, 0)]).toEqual([[], [machine]]);
});

test('level and upright bars are candidates only with their neighbours', () => {
  const world = new World();
  for (let i = 0; i < 1000; i++) {
    world.add(rect(0, 2 * i, 1e5, 1));
    world.add(rect(-10 - 2 * i, 0, 1, 1e5));
  }
  expect(world.detect().length).toBe(0);
  expect(world.stats.boundTests).toBeLessThan(world.size);
});

test('nearest heeds its limit and its filter', () => {
  const { world, a, b } = worldOf({ a: 0, b: 50 });
  expect(world.nearest(15, 0)).toEqual({ body: a, distance: 10 });
  expect(world.nearest(15, 0, { exclude: a }).body).toBe(b);
  expect([world.nearest(15, 0, { maxDistance: 9 }), new World().nearest(0, 0)]).toEqual([null, null]);
});

describe('a refused call changes nothing', () => {
  const stranger = new World().add(dot);
  test.each([
    [({ world }) => world.setPoses({ x: [9, 9], y: [9, NaN] }), RangeError, 'world.setPoses: y[1] must be finite'],
    [({ world }) => world.setPoses({ x: [9, '9'] }), TypeError, 'x[1] must be a number, but got "9"'],
    [({ world }) => world.setPoses({ x: 9 }), TypeError, 'x must be an array of numbers'],
    [({ world }) => world.setPoses([9, 9]), TypeError, 'poses must be { x?, y?, rotation? }'],
    [({ world }) => world.add(dot, { x: 2e15 }), RangeError, 'world.add: x must be finite'],
    [({ world }) => world.add(dot, { scaleX: 1e15, pivotX: 1e15 }), RangeError, 'world.add: the combined position'],
    [({ world }) => world.add(dot, { interval: 0 }), RangeError, 'interval must be from 1'],
    [({ world }) => world.add(dot, { category: 2 ** 32 }), RangeError, 'category must be from'],
    [({ world }) => world.add(dot, { isStatic: 1 }), TypeError, 'isStatic must be true or false'],
    [({ world }) => world.add(dot, { transform: { a: 1 } }), TypeError, 'and no transform'],
    [({ world }) => world.add(null), TypeError, 'world.add: shape must be a shape'],
    [({ world }) => world.remove({}), TypeError, 'body must be a body'],
    [({ world }) => world.remove(stranger), RangeError, 'body belongs to another world'],
    [({ world }) => world.query(dot, { exclude: [3] }), TypeError, 'exclude[0] must be a body'],
    [({ world }) => world.pick(0), TypeError, 'world.pick: y must be a number'],
    [({ world }) => world.raycast({ origin: dot, direction: dot }), RangeError, 'must have a length'],
    [({ world }) => world.draw(null), TypeError, 'ctx must be a 2D canvas context'],
    [({ world, a }) => world.move(a, 1, 1, { stepHeight: -1 }), RangeError, 'stepHeight must be from 0'],
    [({ world, b }) => world.move(b, 1e15, 0), RangeError, 'beyond ±1e15'],
    [({ a }) => (a.x = NaN), RangeError, 'body.x: x must be finite and within ±1e15, but got NaN'],
    [({ a }) => (a.scaleY = '2'), TypeError, 'body.scaleY: scaleY must be a number'],
    [({ a }) => (a.shape = { kind: 'blob' }), TypeError, 'shape.kind must be one of'],
    [({ a }) => (a.shape = { shape: a }), RangeError, 'cannot be its own shape'],
    [() => new World({ broadPhase: 'grid' }), RangeError, 'broadPhase must be one of "auto"'],
  ])('%s', (act, Kind, message) => {
    const scene = worldOf({ a: 0, b: 5 });
    expect(() => act(scene)).toThrow(Kind);
    expect(() => act(scene)).toThrow(message);
    const { world, a, b } = scene;
    expect([world.size, a.x, a.scaleY, a.shape, b.x, named(world.detect())]).toEqual([2, 0, 1, dot, 5, ['ab']]);
    expect(world.add(dot).index).toBe(2);
  });

  test('too many pairs, whose events the next detect() reports', () => {
    const { world, b, c, d } = worldOf({ a: 0, b: 5, c: 100, d: 200 }, { maxPairs: 1 });
    world.detect();
    d.x = c.x;
    expect(() => world.detect()).toThrow(/^world.detect: more pairs overlap than .*maxPairs/);
    b.x = 50;
    const { entered, exited } = world.detect();
    expect([named(entered), named(exited)]).toEqual([['cd'], ['ab']]);
  });
});

test('a disposed world says so, and its bodies can still be read', () => {
  const { world, a } = worldOf({ a: 7 });
  world[Symbol.dispose]();
  world.dispose();
  const uses = [
    () => world.add(dot),
    () => world.detect(),
    () => world.pick(0, 0),
    () => world.remove(a),
    () => (a.x = 1),
  ];
  for (const use of uses) expect(use).toThrow('was disposed');
  expect(a.x).toBe(7);
});
