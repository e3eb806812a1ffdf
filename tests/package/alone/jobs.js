// For each export, a job(export, shapes, rand) that drives it down as many paths as it can, using no other export.
// A scene makes the shapes, from only the exports that it needs.
import { Canvas } from '@napi-rs/canvas';
import { listOf, pairsOf } from '../workload/lists.js';

const ringOf = (count, radiusAt) =>
  listOf(count, (i) => [Math.cos, Math.sin].map((wave) => radiusAt(i) * wave((2 * Math.PI * i) / count)));

const PLAIN_2D = [
  { kind: 'point', x: 1, y: 2 },
  { kind: 'segment', x1: -9, y1: -3, x2: 8, y2: 5 },
  { kind: 'capsule', x1: -6, y1: 0, x2: 6, y2: 2, radius: 3 },
  { kind: 'circle', x: 0, y: 0, radius: 8 },
  { kind: 'ellipse', x: 0, y: 0, radiusX: 9, radiusY: 4, rotation: 0.3 },
  { kind: 'rect', x: -7, y: -4, width: 14, height: 8, rotation: 0 },
  { kind: 'polygon', rings: [ringOf(6, () => 9)] },
  { kind: 'polygon', rings: [ringOf(40, () => 9)] },
  { kind: 'polygon', rings: [ringOf(14, (i) => (i % 2 ? 4 : 10))] },
  { kind: 'polyline', points: ringOf(5, () => 8), radius: 0 },
  { kind: 'polyline', points: ringOf(5, () => 8), radius: 1 },
];

const cloudOf = (rand, count) => listOf(count, () => listOf(3, () => rand(-8, 8)));
const plain3D = (rand) => [
  { kind: 'sphere', center: [0, 0, 0], radius: 6 },
  { kind: 'box', min: [-6, -3, -4], max: [6, 3, 4] },
  { kind: 'capsule', p: [-5, 0, 0], q: [5, 1, 0], radius: 2 },
  { kind: 'convex', points: cloudOf(rand, 8) },
  { kind: 'convex', points: cloudOf(rand, 300) },
];
const TETRAHEDRON = [
  [0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 9],
  [0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3],
];

const noiseOf = (rand) => ({ width: 20, height: 16, data: listOf(4 * 20 * 16, () => (rand(0, 1) < 0.7 ? 255 : 0)) });

/** Each shape bare, moved, and turned. */
const posed = (shapes, poseOf) =>
  shapes.flatMap((shape) => [shape, { shape, ...poseOf(false) }, { shape, ...poseOf(true) }]);
const posed2D = (shapes, rand) =>
  posed(shapes, (turns) => ({ x: rand(-12, 12), y: rand(-12, 12), rotation: turns ? rand(0, 6) : 0 }));
const posed3D = (shapes, rand) =>
  posed(shapes, (turns) => ({
    position: cloudOf(rand, 1)[0],
    quaternion: turns ? listOf(4, () => rand(-1, 1)) : undefined,
  }));

const kindOf = (placed) => (placed.shape ?? placed).kind;
const isConvex2D = (placed) => kindOf(placed) === 'rect' || (placed.shape ?? placed).rings?.[0].length === 6;
const isPolyhedron = (placed) => ['box', 'convex'].includes(kindOf(placed));

const once =
  (...args) =>
  (call) =>
    call(...args);
/** Calls the export with each shape and each list of further arguments. */
const onEach =
  (...variants) =>
  (call, shapes) =>
    shapes.map((shape) => (variants.length > 0 ? variants : [[]]).map((rest) => call(shape, ...rest)));
const onPairs =
  (accepts = () => true, ...rest) =>
  (call, shapes) =>
    pairsOf(shapes.filter(accepts)).map(([a, b]) => call(a, b, ...rest));
const byOption = (key, ...values) => onEach(...values.map((value) => [{ [key]: value }]));
const byMethod =
  (...methods) =>
  (call, shapes) => [onPairs()(call, shapes), methods.map((method) => onPairs(isPolyhedron, { method })(call, shapes))];
const sweeps =
  (...motions) =>
  (sweep, shapes) =>
    pairsOf(shapes.filter((_, i) => i % 3 === 2)).map(([a, b]) => [
      motions.map((motion) => sweep(a, motion, b)),
      sweep(a, motions[0], b, { samples: 4 }),
    ]);

function jointed(pose) {
  return (compound, shapes) => {
    const group = compound([...shapes, compound(shapes)]);
    group.setPose(0, pose);
    return group;
  };
}

/** A context that records the calls made on it. */
function recorded(draw) {
  const calls = [];
  const get = (_, name) => (name === 'lineWidth' ? 1 : (...args) => calls.push([name, ...args]));
  draw(new Proxy({}, { get }));
  return calls;
}

/** Node has no canvas of its own. */
function withCanvas(job) {
  globalThis.OffscreenCanvas = Canvas;
  try {
    return job();
  } finally {
    delete globalThis.OffscreenCanvas;
  }
}

function masks(Mask, shapes, rand) {
  const mask = Mask.from(noiseOf(rand), { colorKey: [0, 0, 0] });
  mask.globalCompositeOperation = 'xor';
  for (const shape of shapes) mask.draw(shape);
  mask.drawImage(mask.clone(), 1, 1, 9, 9);
  mask.putImageData(mask.getImageData(0, 0, 4, 4), 8, 8);
  mask.fillRect(0, 0, 3, 3);
  mask.set(1, 1, !mask.get(1, 1));
  mask.invert();
  const frames = { turned: { frame: { x: 0, y: 0, w: 4, h: 6 }, rotated: true } };
  return [
    [mask.count(), mask.centroid(), mask.islands(), mask.outline({ tolerance: 1 })],
    [mask.dilate(2), mask.erode(1), mask.downsample(2), Mask.fromBits(mask.toBits(), 20, 16)],
    [Mask.atlas(noiseOf(rand), { frames }), Mask.sheet(noiseOf(rand), { frameWidth: 8, frameHeight: 8 })],
  ];
}

const sprites = (collide, shapes, rand) =>
  [...shapes, { image: noiseOf(rand), rotation: 1 }].map((other) =>
    [undefined, { pixelSize: 0.5 }].map((options) => collide({ image: noiseOf(rand) }, other, options)),
  );

function swarms(beeswarm, shapes, rand) {
  const kinds = [{}, { radius: () => rand(1, 4), priority: 'random' }, { band: 30, overflow: 'shrink', previous: 2 }];
  if (shapes.length > 0) kinds.push({ shape: (_, i) => shapes[i % shapes.length], obstacles: shapes });
  const values = listOf(100, () => rand(0, 100));
  kinds.push({ tolerance: 9, side: (_, i) => (i % 2 ? 'positive' : 'both'), previous: 2, settle: 1 });
  return ['compact', 'swarm', 'quasirandom', 'hex'].map((method) =>
    kinds.map((kind) => beeswarm(values, { method, ...kind })),
  );
}

function forces(forceCollide, shapes, rand) {
  const nodes = listOf(60, (i) => ({ x: rand(0, 50), y: rand(0, 50), fx: i % 5 ? null : i }));
  const force = forceCollide(4).shape((_, i) => shapes[i]);
  force.initialize(nodes);
  force();
  return nodes;
}

function quadtrees(Quadtree, _, rand) {
  const box = () => ({ x: rand(0, 99), y: rand(0, 99), width: 9, height: 9 });
  return ['upper', 'multi', 'loose'].map((strategy) => {
    const tree = new Quadtree({ strategy });
    for (let item = 0; item < 99; item++) tree.insert(item, box());
    return [tree.remove(0), tree.pairs(), tree.query(box()), tree.cells(), tree.clear(), tree.dispose()];
  });
}

/** ask(world, body) adds what only one dimension can do. */
const worlds = (settings, ray, motion, ask) => (World, shapes) =>
  settings.map((options) => {
    const world = new World(options);
    const [body, other] = shapes.map((shape, i) => world.add(shape, { isStatic: i % 4 === 3, isFast: i === 5 }));
    const answers = [world.detect().indices, world.query(body), world.raycastAll(ray), world.sweep(body, motion)];
    body.shape = shapes.at(-1);
    world.remove(other);
    return [answers, ask(world, body), world.detect().exited.indices, world.dispose()];
  });

const RAY_2D = { origin: { x: -30, y: 1 }, direction: { x: 1, y: 0.1 } };
const RAY_3D = { origin: [-30, 1, 1], direction: [1, 0.1, 0] };

const JOBS_2D = {
  point: once(1, 2),
  segment: once(1, 2, 3, 4),
  capsule: once(1, 2, 3, 4, 5),
  circle: once(1, 2, 3),
  ellipse: once(1, 2, 3, 4),
  rect: once(1, 2, 3, 4),
  polygon: (polygon) =>
    ['evenodd', 'nonzero'].map((fillRule) => polygon([[[0, 0, 4, 4, 4, 0, 0, 4]], [[0, 1, 5, 2, 0, 3]]], { fillRule })),
  polyline: once([0, 0, 4, 4]),
  compound: jointed({ x: 3 }),
  tilemap(tilemap) {
    const map = tilemap([1, 0, 2, 2 ** 29 + 3], { columns: 2, tileWidth: 9, shapes: PLAIN_2D.slice(4) });
    return [map.set(1, 0, 4), map.get(1, 0), map.dispose()];
  },
  drawShape: (drawShape, shapes) => shapes.map((shape) => recorded((ctx) => drawShape(ctx, shape))),
  Mask: masks,
  pixelCollision: sprites,
  compositeCollision: sprites,
  overlaps: onPairs(),
  covers: onPairs(),
  path: (path) =>
    ['M0 0h9a5 4 1 0 1-9 5Q1 9 3-4z', (ctx) => (ctx.arc(0, 0, 5, 0, 4), ctx.arcTo(9, 0, 9, 9, 2))].map((d) => path(d)),
  text: (text) => withCanvas(() => text('Ab', { font: '20px sans-serif' })),
  spread: once([3, 1, 2, 40], { size: 9, min: 0 }),
  placeLabels: (placeLabels, shapes, rand) =>
    shapes.map((shape) =>
      placeLabels(
        { length: 200 },
        {
          ...{ x: () => rand(-40, 40), y: () => rand(-40, 40), width: 9, height: 4, radius: 0, reach: 9 },
          ...{ obstacles: [shape], within: { shape, scaleX: 6, scaleY: 6 } },
        },
      ),
    ),
  pack: (pack, shapes) =>
    shapes
      .slice(0, 12)
      .map((shape) =>
        pack(shapes, { shape: shapes, within: { shape, scaleX: 6, scaleY: 6 }, obstacles: [shape], rotations: [0, 1] }),
      ),
  contact: onPairs(),
  distance: onPairs(),
  closestPoints: onPairs(),
  overlapArea: onPairs(),
  refine: onPairs(),
  intersection: onPairs(isConvex2D),
  separatingAxis: onPairs(isConvex2D),
  area: onEach(),
  bounds: byOption('fast', false, true),
  contains: onEach([1, 2]),
  normalAt: onEach([6, 3]),
  raycast: onEach([RAY_2D]),
  sweep: sweeps({ dx: 20, dy: 3 }, { dx: -20, dy: 0, rotation: 1 }),
  fitHull: onEach(),
  fitRect: onEach(),
  fitCapsule: onEach(),
  fitBest: onEach(),
  fitHitbox: onEach(),
  fitFootprint: onEach(),
  fitConvexParts: onEach(),
  fitDop: onEach([8]),
  fitOrientedRect: byOption('method', 'calipers', 'pca'),
  fitCircle: byOption('method', 'welzl', 'box', 'centroid'),
  fitHierarchy: onEach([{ bounds: 'best', depth: 2 }]),
  beeswarm: swarms,
  Quadtree: quadtrees,
  World: worlds(
    [{}, { broadPhase: 'quadtree-multi', bounds: 'dop' }, { broadPhase: 'none', bounds: 'capsule' }],
    RAY_2D,
    { dx: 9, dy: 0, rotation: 1 },
    (world, body) => [
      [world.setPoses({ x: [30] }), world.move(body, -30, 0, { stepHeight: 2 }), world.separate(body)],
      [world.push(body, 9, 0, { rotation: 0.2 }), world.move(body, 9, 9, { maxSlope: 1 })],
      [world.pick(0, 0), world.nearest(50, 0), world.raycastMany([-30, 1, 1, 0.1])],
      [body.teleport({ x: 2 }), [...world.detect()].map(([a, b]) => world.impact(a, b))],
      recorded((ctx) => world.draw(ctx, { bounds: true, index: true, contacts: true })),
    ],
  ),
};

const JOBS_3D = {
  sphere: once([1, 2, 3], 4),
  box: once([0, 0, 0], [1, 2, 3]),
  capsule: once([0, 0, 0], [1, 2, 3], 4),
  convex: once(TETRAHEDRON[0]),
  mesh: once(...TETRAHEDRON),
  compound: jointed({ position: [3, 0, 0] }),
  PairCache: (PairCache) => listOf(3, () => new PairCache().dispose()),
  overlaps: byMethod('gjk', 'sat', 'sat-faces', 'containment', 'clip'),
  contact: byMethod('epa', 'sat'),
  distance: onPairs(),
  closestPoints: onPairs(),
  refine: onPairs(),
  intersection: onPairs(isPolyhedron),
  overlapVolume: onPairs(isPolyhedron),
  separatingAxis: onPairs(isPolyhedron),
  volume: onEach(),
  bounds: byOption('fast', false, true),
  contains: onEach([[1, 1, 1]]),
  raycast: onEach([RAY_3D]),
  sweep: sweeps({ dx: 20, dy: 3, dz: 0 }, { dx: -20, dy: 0, dz: 0, rotation: [0, 1, 0] }),
  fitHull: onEach(),
  fitBox: onEach(),
  fitCapsule: onEach(),
  fitBest: onEach(),
  fitDop: onEach([18]),
  fitOrientedBox: byOption('method', 'calipers', 'pca'),
  fitSphere: byOption('method', 'welzl', 'centroid'),
  fitHierarchy: onEach([{ bounds: 'best', depth: 2 }]),
  World: worlds(
    [{}, { broadPhase: 'none', bounds: 'dop' }, { bounds: 'capsule' }],
    RAY_3D,
    { dx: 9 },
    (world, body) => [
      world.setPoses({ positions: [30, 0, 0] }),
      world.move(body, -30, 0, 0, { stepHeight: 2 }),
      world.separate(body),
      world.push(body, 9, 0, 0, { rotation: [0, 0.2, 0] }),
    ],
  ),
};

const plainScene = (make) => ({ title: 'plain shapes', needs: [], make: (_, rand) => make(rand) });
const PLAIN_SCENE_2D = plainScene((rand) => posed2D(PLAIN_2D, rand));

export const ENTRIES = {
  hitmask: {
    jobs: JOBS_2D,
    scenes: [
      PLAIN_SCENE_2D,
      {
        title: 'masks and compounds',
        needs: ['Mask', 'compound'],
        make: ({ Mask, compound }, rand) =>
          posed2D([Mask.from(noiseOf(rand)), compound(PLAIN_2D.slice(2, 6)), ...PLAIN_2D.slice(3, 7)], rand),
      },
      {
        title: 'tilemaps',
        needs: ['tilemap'],
        make: ({ tilemap }, rand) =>
          posed2D(
            [undefined, PLAIN_2D.slice(4)]
              .map((shapes) => tilemap([1, 0, 2, 3], { columns: 2, tileWidth: 6, shapes }))
              .concat(PLAIN_2D.slice(3, 7)),
            rand,
          ),
      },
    ],
  },
  'hitmask/swarm': { jobs: { beeswarm: swarms }, scenes: [plainScene(() => [])] },
  'hitmask/d3': { jobs: { forceCollide: forces }, scenes: [PLAIN_SCENE_2D] },
  'hitmask/3d': {
    jobs: JOBS_3D,
    scenes: [
      plainScene((rand) => posed3D(plain3D(rand), rand)),
      {
        title: 'meshes and compounds',
        needs: ['mesh', 'compound'],
        make({ mesh, compound }, rand) {
          const [, box, , hull] = plain3D(rand);
          return posed3D([mesh(...TETRAHEDRON), mesh(TETRAHEDRON[0], [0, 1, 2]), compound([box, hull]), box], rand);
        },
      },
    ],
  },
};
