// Random adds, removes, moves, edits and queries, beside the same questions put to each body by itself.
import { describe, expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { random } from '../../../support/random.mjs';
import { childrenOf, KINDS, MAKERS, randomPose } from '../../../support/shapes.js';

const INDEXES = ['auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose', 'none'];
const BOUNDS = ['auto', 'circle', 'rect', 'oriented-rect', 'capsule', 'dop'];
const FIRST_SEED = 100 * Number(process.env.SEED ?? 1);
const FRAMES = 40 * Number(process.env.ROUNDS ?? 1);

/** Where bodies go: about one spot; on a lattice, so that many abut; in two crowds far apart; along a line. */
const LAYOUTS = [
  (rand) => ({ x: rand(-40, 40), y: rand(-40, 40) }),
  (rand) => ({ x: 4 * Math.round(rand(-6, 6)), y: 4 * Math.round(rand(-6, 6)) }),
  (rand) => ({ x: rand(-25, 25) + (rand() < 0.5 ? 1e9 : 0), y: rand(-25, 25) }),
  (rand) => ({ x: 7, y: rand(-200, 200) }),
];

class Playground {
  bodies = [];
  current = new Set();
  made = 0;

  constructor(seed, options) {
    this.rand = random(seed);
    this.world = new H.World(options);
    this.place = () => LAYOUTS[seed % LAYOUTS.length](this.rand);
    this.isLattice = seed % LAYOUTS.length === 1;
  }

  oneOf(list) {
    return list[Math.floor(this.rand(0, list.length))];
  }

  shape() {
    const { rand } = this;
    if (this.isLattice && rand() < 0.7) {
      return this.oneOf([
        H.rect(0, 0, 4, 8),
        H.circle(0, 0, 4),
        H.segment(0, 0, 8, 0),
        H.capsule(0, 0, 4, 4, 2),
        H.point(0, 0),
      ]);
    }
    const shape = MAKERS[this.oneOf(KINDS)](rand);
    return rand() < 0.3 ? randomPose(rand, shape, 5) : shape;
  }

  angle() {
    return this.isLattice ? (Math.round(this.rand(-4, 4)) * Math.PI) / 2 : this.rand(-7, 7);
  }

  add() {
    const { rand } = this;
    const scale = rand() < 0.1 ? this.oneOf([0, 0.01, -1, 8]) : 1;
    const filter = rand() < 0.2 ? { category: this.oneOf([2, 1 << 31]), collidesWith: this.oneOf([1, ~1]) } : {};
    const options = { ...this.place(), ...filter, rotation: this.angle(), scaleX: scale, scaleY: scale };
    this.bodies.push(this.world.add(this.shape(), { ...options, isStatic: rand() < 0.4, data: this.made++ }));
  }

  edit(body) {
    let { shape } = body;
    while (shape.shape) shape = shape.shape;
    const { rand } = this;
    if (shape.kind === 'mask') shape[rand() < 0.5 ? 'fillRect' : 'clearRect'](rand(-2, 8), rand(-2, 8), 6, 6);
    else if (childrenOf.has(shape)) shape.setPose(0, { x: rand(-15, 15), rotation: rand(0, 7) });
    else body.shape = this.shape();
  }

  change() {
    const { rand, world, bodies } = this;
    const body = this.oneOf(bodies);
    this.oneOf([
      () => this.add(),
      () => bodies.length > 20 && world.remove(bodies.splice(bodies.indexOf(body), 1)[0]),
      () => Object.assign(body, this.place()),
      () => (body.rotation = this.angle()),
      () => (body[this.oneOf(['scaleX', 'scaleY', 'pivotX', 'pivotY'])] = this.oneOf([-2, 1, 4])),
      () => (body.isStatic = !body.isStatic),
      () => (body.collidesWith = this.oneOf([0, 1, -1])),
      () => this.edit(body),
      () => {
        const places = Array.from({ length: rand(0, rand() < 0.1 ? 100 : 5) }, this.place);
        world.setPoses({ x: places.map(({ x }) => x), y: Float64Array.from(places, ({ y }) => y) });
      },
    ])();
  }

  checkPairs() {
    const key = ([a, b]) => [a.data, b.data].sort().join();
    const isPair = (a, b) =>
      !(a.isStatic && b.isStatic) && a.category & b.collidesWith && b.category & a.collidesWith && H.overlaps(a, b);
    const bodies = [...this.world];
    const expected = bodies.flatMap((a, i) => bodies.slice(i + 1).flatMap((b) => (isPair(a, b) ? [[a, b]] : [])));
    const found = this.world.detect();
    expect([...found.indices]).toEqual(expected.flat().map(({ index }) => index));
    const now = new Set(expected.map(key));
    const onlyIn = (set, other) => [...set].filter((pair) => !other.has(pair)).sort();
    expect([...found.entered].map(key).sort()).toEqual(onlyIn(now, this.current));
    expect([...found.exited].map(key).sort()).toEqual(onlyIn(this.current, now));
    this.current = now;
  }

  checkQueries() {
    const { rand, world } = this;
    const filter = rand() < 0.5 ? undefined : { collidesWith: 3, exclude: [this.oneOf(this.bodies), this.bodies[0]] };
    const among = [...world].filter((body) => !filter || (body.category & 3 && !filter.exclude.includes(body)));
    const names = (bodies) => bodies.map(({ data }) => data);
    // A world multiplies nested poses in another order, so amounts agree only to rounding, and ties may go either way.
    const amountOf = (hit) => hit?.distance ?? hit?.time ?? Infinity;
    const expectHits = (found, ask, most) => {
      const amounts = among
        .map((body) => amountOf(ask(body)))
        .filter(Number.isFinite)
        .sort((a, b) => a - b);
      expect(found.map(amountOf)).toEqual(amounts.slice(0, most).map((amount) => expect.closeTo(amount, 4)));
      for (const hit of found) {
        expect(among.includes(hit.body)).toBe(true);
        expect(amountOf(hit)).toBeCloseTo(amountOf(ask(hit.body)), 4);
      }
    };
    const expectFirst = (hit, ask) => expectHits(hit ? [hit] : [], ask, 1);

    const { x, y } = this.place();
    const probe = { shape: this.shape(), x, y };
    expect(names(world.query(probe, filter))).toEqual(names(among.filter((body) => H.overlaps(probe, body))));
    expect(names(world.pick(x, y, filter))).toEqual(
      names(among.filter((body) => H.contains(body, x, y))).sort((a, b) => b - a),
    );
    expectFirst(world.nearest(x, y, filter), (body) => ({ distance: H.distance(body, H.point(x, y)) }));

    const angle = this.angle();
    const ray = { origin: { x, y }, direction: { x: Math.cos(angle), y: Math.sin(angle) }, maxDistance: rand(0, 90) };
    expectHits(world.raycastAll(ray, filter), (body) => H.raycast(body, ray));
    expectFirst(world.raycast(ray, filter), (body) => H.raycast(body, ray));

    const motion = { dx: rand(-40, 40), dy: rand(-40, 40), rotation: rand() < 0.1 ? 1 : 0 };
    expectFirst(world.sweep(probe, motion, filter), (body) => H.sweep(probe, motion, body));
  }
}

describe.each(INDEXES)('under the index %s', (broadPhase) => {
  const cases = BOUNDS.map((bounds, i) => [bounds, FIRST_SEED + 7 * INDEXES.indexOf(broadPhase) + i]);
  test.each(cases)('a world with %s bounds agrees with brute force, seed %i', (bounds, seed) => {
    const ground = new Playground(seed, { broadPhase, bounds });
    for (let i = 0; i < 90; i++) ground.add();
    for (let frame = 0; frame < FRAMES; frame++) {
      for (let left = ground.oneOf([0, 1, 3, 30]); left > 0; left--) ground.change();
      if (ground.rand() < 0.7) ground.checkQueries();
      if (ground.rand() < 0.8) ground.checkPairs();
    }
    expect(ground.world.size).toBe(ground.bodies.length);
    ground.world.dispose();
  });
});

test.each([0, 1, 2])('fast bodies pair with all that they swept through, seed %i', (seed) => {
  const rand = random(FIRST_SEED + seed);
  const world = new H.World();
  const shapeOf = (i) => MAKERS[KINDS[i % KINDS.length]](rand);
  const bodies = Array.from({ length: 42 }, (_, i) =>
    world.add(shapeOf(i), { x: rand(0, 150), y: rand(0, 150), isFast: i % 3 === 0 }),
  );
  for (let frame = 0; frame < 20; frame++) {
    const ways = bodies.map((body) => {
      const [dx, dy] = rand() < 0.5 ? [0, 0] : [rand(-40, 40), rand(-40, 40)];
      Object.assign(body, { x: body.x + dx, y: body.y + dy });
      const way = body.isFast ? { dx, dy } : { dx: 0, dy: 0 };
      return { way, start: { shape: body.shape, x: body.x - way.dx, y: body.y - way.dy } };
    });
    const meet = (a, b) => H.sweep(a.start, a.way, b.start, { motion: b.way }) !== null;
    const expected = ways.flatMap((a, i) => ways.flatMap((b, j) => (i < j && meet(a, b) ? [i, j] : [])));
    expect([...world.detect().indices]).toEqual(expected);
  }
});

test.each([0, 1, 2, 3])('move and separate leave a body overlapping nothing, seed %i', (seed) => {
  const rand = random(FIRST_SEED + seed);
  const world = new H.World();
  for (let i = 0; i < 56; i++) {
    world.add(MAKERS[KINDS[i % KINDS.length]](rand), {
      x: rand(0, 110),
      y: rand(0, 110),
      rotation: rand(0, 7),
      isStatic: true,
    });
  }
  for (const kind of KINDS) {
    const body = world.add(MAKERS[kind](rand), { x: rand(0, 110), y: rand(0, 110) });
    for (let step = 0; step < 12; step++) {
      if (step % 4 === 0) {
        Object.assign(body, { x: rand(0, 110), y: rand(0, 110) });
        world.separate(body);
      } else {
        const [dx, dy, { x, y }] = [rand(-25, 25), rand(-25, 25), body];
        const moved = world.move(body, dx, dy, { stepHeight: step % 2 ? 0 : 2 });
        expect([body.x, body.y]).toEqual([x + moved.dx, y + moved.dy]);
        if (step % 2) expect(Math.hypot(moved.dx, moved.dy)).toBeLessThan(Math.hypot(dx, dy) * 1.00001);
      }
      expect(
        world.query(body).map(({ shape }) => shape.kind),
        `${kind}, step ${step}`,
      ).toEqual([]);
    }
    world.remove(body);
  }
});
