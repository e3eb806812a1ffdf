// The objects that one valid call is made from, and what can be done to them behind its back.
import * as S from '../../../web/3d/index.ts';
import * as H from '../../../web/index.ts';
import { imageOf, maskOf, noise } from '../pictures.js';
import { random } from '../random.mjs';

export class Kit {
  owned = [];
  worlds = [];

  constructor(seed) {
    this.rand = random(seed);
  }

  own(object) {
    if (object) this.owned.push(object);
    return object;
  }

  any = (...choices) => choices[Math.floor(this.rand(0, choices.length))];
  made = (...makers) => this.any(...makers)();
  /** Often whole, so that shapes touch and edges line up. */
  number = (low = -5, high = 5) => (this.rand() < 0.4 ? Math.ceil(this.rand(low, high)) : this.rand(low, high));
  size = () => this.number(0.5, 6);
  numbers = (length) => Array.from({ length }, () => this.number());
  many = (length, make) => Array.from({ length }, (_, i) => make(i));
  flag = () => this.rand() < 0.5;

  /** Some of the fields, as users leave out most options. */
  some(fields) {
    return Object.fromEntries(Object.entries(fields).filter(() => this.rand() < 0.6));
  }

  /** With a removed body, and a pair that has exited. */
  fill(world, add) {
    const bodies = this.many(5, add);
    world.detect();
    world.remove(bodies.pop());
    this.worlds.push({ world: this.own(world), bodies });
    return this.worlds.at(-1);
  }

  get world() {
    return (this.worlds[0] ?? this.makeWorld()).world;
  }

  body() {
    return this.any(...(this.worlds[0] ?? this.makeWorld()).bodies);
  }

  filter() {
    return this.some({
      collidesWith: 3,
      triggers: false,
      exclude: this.flag() ? this.body() : [this.body(), this.body()],
    });
  }

  bodyOptions() {
    return { ...this.pose(), ...this.some({ isStatic: this.rand() < 0.3, category: this.any(1, 2), collidesWith: 3 }) };
  }

  compound() {
    return this.own(this.library.compound(this.many(3, () => this.posed(this.leaf()))));
  }

  hierarchy() {
    const source = this.flag() ? this.compound() : this.posed(this.leaf());
    return this.own(this.library.fitHierarchy(source, { bounds: this.any(...this.volumes), depth: 2 }));
  }

  shape() {
    const style = this.rand();
    return style < 0.75 ? this.leaf() : style < 0.9 ? this.compound() : this.hierarchy();
  }

  posed(shape) {
    const style = this.rand();
    if (style < 0.25) return shape;
    if (style < 0.8) return { shape, ...this.pose() };
    return { shape: style < 0.9 ? shape : { shape, ...this.pose() }, transform: this.matrix() };
  }

  placed() {
    return this.posed(this.rand() < 0.12 ? this.body() : this.shape());
  }

  source() {
    return this.rand() < 0.3 ? this.points() : this.placed();
  }

  removeBodies() {
    for (const { world, bodies } of this.worlds) {
      if (this.isDisposed) return;
      for (const body of bodies) world.remove(body);
    }
  }

  dispose() {
    this.isDisposed = true;
    for (const object of this.owned) object.dispose();
  }
}

export class Kit2D extends Kit {
  library = H;
  volumes = ['rect', 'oriented-rect', 'circle', 'best'];

  vec = () => ({ x: this.number(), y: this.number() });
  region = () => ({ ...this.vec(), width: this.size(), height: this.size() });
  crop = () => ({ x: this.any(-1, 0, 2), y: this.any(0, 1), width: this.any(5, 9), height: 4 });
  rows = () => ['#........', ...noise(this.rand, 9, 5, 0.6)];
  mask = () => this.own(maskOf(this.rows(), { pixelSize: this.any(1, 1, 0.75) }));
  matrix = () => ({ a: 1, b: this.rand(-0.6, 0.6), c: this.any(0, 0.3), d: 0.9, e: this.number(), f: 0 });
  motion = () => ({ dx: 3 * this.number(), dy: 3 * this.number(), ...this.some({ rotation: this.any(0, 1) }) });
  ray = () => ({
    origin: this.vec(),
    direction: { x: this.size(), y: this.number() },
    ...this.some({ minDistance: 1, maxDistance: 9 }),
  });
  solidRule = () => this.some({ threshold: 100, colorKey: [255, 0, 255] });
  reading = () => ({ ...this.solidRule(), ...this.some({ crop: this.crop(), pixelSize: 0.5 }) });

  pixels() {
    const image = imageOf(this.rows());
    return { ...image, data: this.any(image.data, Array.from(image.data), Float32Array.from(image.data)) };
  }

  /** A browser's kit gives canvases and bitmaps too. */
  image() {
    return this.pixels();
  }

  sprite() {
    const image = this.flag() ? this.image() : this.mask();
    return { image, ...this.pose(), ...this.some({ crop: this.crop(), width: this.size(), height: this.size() }) };
  }

  /** Refuses what a canvas would silently ignore. */
  context() {
    const step = (...numbers) => {
      if (numbers.some(Number.isNaN)) throw new Error('The context was given NaN');
    };
    const names = ['beginPath', 'moveTo', 'lineTo', 'bezierCurveTo', 'arc', 'closePath', 'fill', 'stroke'];
    const steps = [...names, 'rect', 'clip', 'save', 'restore'].map((name) => [name, step]);
    const style = {
      lineWidth: 1,
      miterLimit: 10,
      getLineDash: () => [],
      getTransform: () => ({ a: 1, b: 0, c: 0, d: 1 }),
    };
    return Object.create({ ...style, ...Object.fromEntries(steps) });
  }

  points() {
    const pairs = this.many(this.any(3, 4, 7), () => [this.rand(-5, 5), this.number()]);
    pairs.push([6, 6]);
    return this.any(
      pairs,
      pairs.flat(),
      Float64Array.from(pairs.flat()),
      pairs.map(([x, y]) => ({ x, y })),
    );
  }

  pose() {
    if (this.flag()) return this.vec();
    const [scaleX, scaleY] = [this.any(1, -1, 1.5), this.any(1, 0.5)];
    return {
      ...this.vec(),
      ...this.some({ rotation: this.number(), scaleX, scaleY, pivotX: this.number(), pivotY: 1 }),
    };
  }

  convex() {
    return this.flag()
      ? H.rect(...this.numbers(2), this.size(), this.size(), this.any(0, 1))
      : H.polygon([-3, -2, 4, -1, 3, 4, -1, 3]);
  }

  tilemapArguments() {
    const tiles = [1, ...this.many(5, () => this.any(0, 1, 2, 2 ** 29 + 2))];
    const shapes = [null, H.rect(0, 0, 2, 2), this.flag() ? this.convex() : this.mask()];
    const options = this.some({ tileHeight: this.any(2, 3), shapes: this.any(shapes, (id) => shapes[id]) });
    return [this.any(tiles, Uint32Array.from(tiles)), { columns: 3, tileWidth: 2, ...options }];
  }

  tilemap() {
    return this.own(H.tilemap(...this.tilemapArguments()));
  }

  leaf() {
    return this.made(
      () => this.tilemap(),
      () => H.point(...this.numbers(2)),
      () => H.segment(...this.numbers(4)),
      () => H.capsule(...this.numbers(4), this.size()),
      () => H.circle(...this.numbers(2), this.size()),
      () => H.ellipse(...this.numbers(2), this.size(), this.size(), this.number()),
      () => this.convex(),
      () => H.polygon(this.points()),
      () => H.polyline(this.points(), this.any(0, 0.5)),
      this.mask,
      this.mask,
    );
  }

  bodyOptions() {
    return {
      ...super.bodyOptions(),
      ...this.some({ isTrigger: this.rand() < 0.2, isFast: this.flag(), interval: this.any(1, 2) }),
    };
  }

  worldOptions() {
    return this.some({
      broadPhase: this.any('auto', 'quadtree-upper', 'quadtree-multi', 'quadtree-loose', 'none'),
      bounds: this.any('auto', 'circle', 'rect', 'oriented-rect', 'capsule', 'dop'),
      maxPairs: 100,
    });
  }

  makeWorld() {
    const world = new H.World(this.worldOptions());
    return this.fill(world, () => world.add(this.posed(this.shape()), this.bodyOptions()));
  }

  quadtreeOptions() {
    return this.some({
      strategy: this.any('upper', 'multi', 'loose'),
      capacity: 1,
      maxDepth: this.any(3, 64),
      looseness: 1.5,
    });
  }

  quadtree() {
    const tree = this.own(new H.Quadtree(this.quadtreeOptions()));
    for (let item = 0; item < 6; item++) tree.insert(item, this.region());
    return tree;
  }
}

export class Kit3D extends Kit {
  library = S;
  volumes = ['box', 'oriented-box', 'sphere', 'best'];

  vec([x, y, z] = this.numbers(3)) {
    return this.any([x, y, z], { x, y, z });
  }

  quaternion([x, y, z] = this.numbers(3)) {
    return this.any([x, y, z, 1], { x, y, z, w: 2 }, [0, 0, 0, 1]);
  }

  matrix = () => ({ elements: [1, 0.2, 0, 0, 0, 1, this.any(0, 0.4), 0, 0, 0, 0.9, 0, ...this.numbers(3), 1] });
  pose = () => ({
    position: this.vec(),
    ...this.some({ quaternion: this.quaternion(), scale: this.any(1, 2, [-1, 1, 0.5]) }),
  });
  ray = () => ({
    origin: this.vec(),
    direction: this.vec([1, ...this.numbers(2)]),
    ...this.some({ minDistance: 1, maxDistance: 9 }),
  });

  motion() {
    const [dx, dy, dz] = this.numbers(3);
    return { dx, dy, dz, ...this.some({ rotation: this.any([0, 0, 0], [0, 1, 0.5]) }) };
  }

  points() {
    const triples = this.many(this.any(3, 6, 9), () => this.numbers(3));
    return this.any(
      triples,
      triples.flat(),
      Float32Array.from(triples.flat()),
      triples.map(([x, y, z]) => ({ x, y, z })),
    );
  }

  meshArguments() {
    const corners = [-3, -3, -3, 5, -3, -3, -3, 5, -3, -3, -3, 5];
    return this.flag() ? [corners, [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3]] : [this.points(), undefined];
  }

  mesh = () => this.own(S.mesh(...this.meshArguments()));

  convex() {
    return this.flag() ? S.box([-3, -2, -4], this.many(3, this.size), this.quaternion()) : S.convex(this.points());
  }

  leaf() {
    return this.made(
      () => S.sphere(this.vec(), this.any(0, 2, this.size())),
      () => S.capsule(this.vec(), this.vec(), this.any(0, 1, this.size())),
      () => this.convex(),
      () => this.convex(),
      this.mesh,
    );
  }

  worldOptions() {
    const bounds = this.any('auto', 'sphere', 'box', 'oriented-box', 'capsule', 'dop');
    return this.some({ broadPhase: this.any('auto', 'none'), bounds, maxPairs: 100 });
  }

  makeWorld() {
    const world = new S.World(this.worldOptions());
    return this.fill(world, () => world.add(this.posed(this.shape()), this.bodyOptions()));
  }
}
