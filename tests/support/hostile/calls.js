// A valid call of everything that users can reach. Each function here takes a kit, and gives the arguments.
import * as S from '../../../web/3d/index.ts';
import * as D3 from '../../../web/d3.ts';
import * as H from '../../../web/index.ts';
import * as Dodges from '../../../web/plot.ts';
import { Kit2D, Kit3D } from './kit.js';

const none = () => [];
const each = (names, make) => Object.fromEntries(names.split(' ').map((name) => [name, make]));
const GAIT = { stepHeight: 2, snap: 2, maxSlope: 1 };
const disposal = { dispose: none, [Symbol.dispose]: none };

/** `owner` is what error messages put before a member's name. */
const group = (Kit, owner, receiver, members) => ({ Kit, owner, receiver, members });

const one = (k) => [k.placed()];
const two = (k) => [k.placed(), k.placed()];
const convexPair = (k) => [k.posed(k.convex()), k.posed(k.convex())];
const fit = (options) => (k) => [k.source(), k.some(options(k))];

const SHARED = {
  ...each('distance closestPoints', two),
  ...each('intersection separatingAxis', convexPair),
  ...each('fitHull fitCapsule', (k) => [k.source()]),
  compound: (k) => [k.many(2, () => k.placed())],
  bounds: (k) => [k.placed(), k.some({ fast: k.flag() })],
  raycast: (k) => [k.placed(), k.ray()],
  sweep: (k) => [k.placed(), k.motion(), k.placed(), k.some({ motion: k.motion(), samples: k.any(undefined, 4) })],
  fitHierarchy: fit((k) => ({ bounds: k.any(...k.volumes), depth: 3 })),
  refine: (k) => [k.posed(k.hierarchy()), k.placed(), k.some({ maxTests: 9, maxMilliseconds: 1e6 })],
  World: (k) => [k.worldOptions()],
};

const WORLD = {
  ...disposal,
  ...each('size stats clear detect', none),
  [Symbol.iterator]: none,
  add: (k) => [k.placed(), k.bodyOptions()],
  remove: (k) => [k.body()],
  body: () => [1],
  query: (k) => [k.placed(), k.filter()],
  ...each('raycast raycastAll', (k) => [k.ray(), k.filter()]),
  sweep: (k) => [k.placed(), k.motion(), k.filter()],
};

const BODY = {
  index: none,
  data: () => ['ship'],
  shape: (k) => [k.posed(k.shape())],
  ...each('isStatic isEnabled', (k) => [k.flag()]),
  ...each('category collidesWith', () => [6]),
};

const groupsOfBoth = (Kit) => [
  group(Kit, 'compound', (k) => k.compound(), {
    ...disposal,
    ...each('kind children', none),
    setPose: (k) => [1, k.flag() ? k.pose() : { transform: k.matrix() }],
  }),
  group(Kit, 'hierarchy', (k) => k.hierarchy(), { ...disposal, ...each('kind root levels', none) }),
  group(Kit, 'pairs', (k) => k.world.detect(), {
    ...each('length indices entered exited', none),
    [Symbol.iterator]: none,
    forEach: () => [() => {}],
  }),
];

function swarmArguments(k) {
  const rows = k.many(6, () => ({ at: k.number(), size: k.size() }));
  const accessor = (key) =>
    k.any(
      key,
      (row) => row?.[key],
      rows.map((row) => row[key]),
      2,
    );
  const shape = k.placed();
  const options = k.some({
    radius: accessor('size'),
    shape: k.any(
      undefined,
      shape,
      (_, i) => (i % 2 ? shape : null),
      k.many(6, () => k.leaf()),
    ),
    padding: 1,
    center: accessor('size'),
    axis: k.any('x', 'y'),
    side: k.any('both', 'positive', 'negative', (_, i) => (i % 2 ? 'positive' : null)),
    method: k.any('compact', 'swarm', 'quasirandom', 'hex', 'square'),
    priority: k.any('none', 'ascending', 'descending', 'largest', 'random', () => -1),
    band: k.any(14, accessor('size')),
    tolerance: 5,
    settle: 1,
    minRadius: 0.5,
    overflow: k.any('spill', 'omit', 'clamp', 'wrap', 'shrink'),
    obstacles: [k.placed()],
    seed: 3,
    previous: accessor('at'),
  });
  return [k.any(rows, rows, new Set(rows)), { value: accessor('at'), ...options }];
}

function atlasArguments(k) {
  const frame = {
    frame: { x: 1, y: 0, w: 3, h: 2 },
    rotated: k.flag(),
    spriteSourceSize: { x: 1, y: 1 },
    sourceSize: { w: 5, h: 5 },
    ...k.some({
      trimmed: k.flag(),
      verticesUV: [
        [1, 0],
        [4, 0],
        [1, 2],
      ],
      triangles: [[0, 1, 2]],
    }),
  };
  const json = { frames: k.flag() ? { ship: frame } : [{ filename: 'ship', ...frame }] };
  return [k.image(), k.any(json, json, { textures: [json] }, JSON.stringify(json)), k.reading()];
}

const nodesOf = (k) => k.many(5, () => ({ ...k.vec(), vx: 0, vy: k.number(), ...k.some({ fx: k.any(null, 1) }) }));

function forceOf(k) {
  const force = D3.forceCollide(3).shape(k.any(null, k.leaf()));
  force.initialize((k.nodes = nodesOf(k)));
  return (k.force = force);
}

const dodgeArguments = (anchor) => (k) => {
  const own = k.some({ anchor: k.any(anchor, 'middle'), padding: k.any(1, -0.5), method: k.any('swarm', 'compact') });
  return k.any([own], [{ ...own, r: 2 }, {}], ['middle', {}]);
};

export const GROUPS = {
  hitmask: [
    group(Kit2D, '', () => H, {
      ...SHARED,
      point: (k) => k.numbers(2),
      segment: (k) => k.numbers(4),
      capsule: (k) => [...k.numbers(4), k.size()],
      circle: (k) => [...k.numbers(2), k.size()],
      ellipse: (k) => [...k.numbers(2), k.size(), k.size(), k.number()],
      rect: (k) => k.numbers(5),
      polygon: (k) => [
        k.any(k.points(), [k.points(), k.points()], [[k.points()], [k.points()]]),
        k.some({ fillRule: 'nonzero' }),
      ],
      polyline: (k) => [k.points(), k.size()],
      tilemap: (k) => k.tilemapArguments(),
      area: one,
      ...each('overlaps contact overlapArea covers', two),
      contains: (k) => [k.placed(), ...k.numbers(2)],
      normalAt: (k) => [k.placed(), ...k.numbers(2), k.any(undefined, k.size())],
      drawShape: (k) => [k.context(), k.placed(), k.some({ fill: k.flag(), stroke: k.flag(), region: k.region() })],
      pixelCollision: (k) => [k.sprite(), k.flag() ? k.sprite() : k.placed(), k.any(undefined, k.solidRule())],
      compositeCollision: (k) => [
        k.flag() ? k.sprite() : k.posed(k.mask()),
        k.flag() ? k.sprite() : k.placed(),
        { ...k.solidRule(), ...k.some({ into: k.mask(), pixelSize: 0.5 }) },
      ],
      fitRect: (k) => [k.source()],
      fitOrientedRect: fit((k) => ({ method: k.any('calipers', 'pca') })),
      fitCircle: fit((k) => ({ method: k.any('welzl', 'box', 'centroid', 'box-side') })),
      fitDop: (k) => [k.source(), k.any(4, 8, 12)],
      fitBest: fit(() => ({ among: ['circle', 'oriented-rect', 'capsule'] })),
      fitConvexParts: fit(() => ({ maxParts: 3 })),
      fitHitbox: fit(() => ({ coverage: 0.7 })),
      fitFootprint: fit(() => ({ height: 2 })),
      beeswarm: swarmArguments,
      placeLabels: (k) => [
        k.many(6, k.vec),
        {
          ...{ x: 'x', y: (row) => row?.y, width: k.many(6, k.size), height: 2 },
          ...k.some({ radius: 0.5, gap: 0.2, reach: 3, padding: 0.1, priority: 'x', positions: ['top', 'center'] }),
          ...k.some({ obstacles: [k.placed()], within: k.placed(), previous: ['top', null, 'left'] }),
        },
      ],
      spread: (k) => [k.numbers(5), { size: k.many(5, k.size), ...k.some({ padding: 1, min: -9, max: 9 }) }],
      pack: (k) => [
        k.numbers(3),
        {
          ...{
            shape: k.any(
              k.leaf(),
              k.many(3, () => k.placed()),
            ),
            within: k.placed(),
          },
          ...k.some({ near: k.vec(), rotations: [0, 1], padding: 0.1, obstacles: [k.leaf()], seed: 2 }),
        },
      ],
      path: (k) => [
        k.any('M0 0h9a5 4 1 0 1-9 5Q1 2 3 4z', (ctx) => ctx.arc(0, 0, 5, 0, 4)),
        k.some({ fillRule: 'evenodd', tolerance: 0.1 }),
      ],
      text: (k) => ['Ab', { font: '9px serif', ...k.some({ align: 'center', baseline: 'top', pixelSize: 0.5 }) }],
      Mask: (k) => [9, 4, k.some({ pixelSize: 2 })],
      Quadtree: (k) => [k.quadtreeOptions()],
    }),
    group(Kit2D, 'Mask', () => H.Mask, {
      from: (k) => [k.image(), k.reading()],
      load: (k) => [new Blob([]), k.reading()],
      render: (k) => [k.size(), k.size(), (ctx) => ctx.fillRect(0, 0, 2, 2), k.reading()],
      sheet: (k) => [
        k.image(),
        { frameWidth: 3, frameHeight: 2, ...k.some({ margin: 1, spacing: 1 }), ...k.reading() },
      ],
      atlas: atlasArguments,
      fromBits: (k) => [Uint8Array.of(1, 2, 3, 4), 9, 2, k.some({ pixelSize: 2 })],
    }),
    group(
      Kit2D,
      'Mask',
      (k) => Object.assign(k.mask(), { globalCompositeOperation: k.any('source-over', 'xor', 'copy', 'source-in') }),
      {
        ...disposal,
        ...each('kind width height pixelSize toBits count centroid invert clone islands', none),
        globalCompositeOperation: () => ['destination-out'],
        drawImage: (k) => [k.flag() ? k.mask() : k.image(), ...k.numbers(k.any(2, 4, 8))],
        ...each('fillRect clearRect', (k) => k.numbers(4)),
        getImageData: (k) => [...k.numbers(2), 3, -2],
        putImageData: (k) => [k.pixels(), ...k.numbers(k.any(2, 6))],
        draw: one,
        get: (k) => k.numbers(2),
        set: (k) => [...k.numbers(2), k.flag()],
        ...each('dilate erode', (k) => [k.size()]),
        downsample: (k) => [1 + k.size()],
        outline: (k) => [k.some({ tolerance: 1, maxVertices: 8 })],
      },
    ),
    group(Kit2D, 'tilemap', (k) => k.tilemap(), {
      ...disposal,
      ...each('kind columns rows tileWidth tileHeight', none),
      get: () => [2, 1],
      set: (k) => [2, 1, k.any(0, 2, 2 ** 31 + 1)],
    }),
    group(Kit2D, 'world', (k) => k.world, {
      ...WORLD,
      raycastMany(k) {
        const rays = k.many(3, () => [...k.numbers(3), k.size()]).flat();
        return [k.any(rays, Float64Array.from(rays)), { ...k.filter(), ...k.some({ minDistance: 1, maxDistance: 9 }) }];
      },
      impact: (k) => [k.body(), k.body()],
      setPoses: (k) => [
        k.some({ x: k.numbers(4), y: Float64Array.from(k.numbers(6)), rotation: Float32Array.of(1, 2) }),
      ],
      pick: (k) => [...k.numbers(2), k.filter()],
      nearest: (k) => [...k.numbers(2), { ...k.filter(), ...k.some({ maxDistance: 9 }) }],
      move: (k) => [
        k.body(),
        ...k.numbers(2),
        { ...k.filter(), ...k.some({ ...GAIT, up: { x: 0, y: 1 }, dropThrough: true }) },
      ],
      push: (k) => [k.body(), ...k.numbers(2), { ...k.filter(), ...k.some({ rotation: 0.1, up: { x: 0, y: 1 } }) }],
      separate: (k) => [k.body(), { ...k.filter(), ...k.some({ maxDistance: 9 }) }],
      draw: (k) => [k.context(), k.some({ shapes: k.flag(), bounds: true, index: true, contacts: true })],
    }),
    group(Kit2D, 'body', (k) => k.body(), {
      ...BODY,
      ...each('x y rotation scaleX scaleY pivotX pivotY', (k) => [k.number()]),
      ...each('isTrigger isOneWay isFast', (k) => [k.flag()]),
      interval: () => [3],
      teleport: (k) => [k.pose()],
    }),
    group(Kit2D, 'quadtree', (k) => k.quadtree(), {
      ...disposal,
      ...each('size clear pairs cells', none),
      insert: (k) => [k.any(1, 9), k.region()],
      update: (k) => [1, k.region()],
      remove: (k) => [k.any(1, 9)],
      query: (k) => [k.region()],
    }),
    ...groupsOfBoth(Kit2D),
  ],
  'hitmask/3d': [
    group(Kit3D, '', () => S, {
      ...SHARED,
      sphere: (k) => [k.vec(), k.size()],
      box: (k) => [k.vec(), k.vec(), k.quaternion()],
      capsule: (k) => [k.vec(), k.vec(), k.size()],
      convex: (k) => [k.points()],
      mesh: (k) => [...k.meshArguments(), k.some({ solid: k.flag(), stride: 3, offset: 0 })],
      volume: one,
      contains: (k) => [k.placed(), k.vec()],
      overlapVolume: convexPair,
      overlaps(k) {
        const method = k.any('auto', 'gjk', 'sat', 'sat-faces', 'containment', 'clip');
        return k.flag() ? two(k) : [...convexPair(k), k.some({ method, cache: k.own(new S.PairCache()) })];
      },
      contact: (k) => (k.flag() ? two(k) : [...convexPair(k), { method: k.any('auto', 'epa', 'sat') }]),
      fitBox: fit((k) => ({ fast: k.flag() })),
      fitOrientedBox: fit((k) => ({ method: k.any('calipers', 'pca') })),
      fitSphere: fit((k) => ({ method: k.any('welzl', 'centroid') })),
      fitDop: (k) => [k.source(), k.any(6, 14, 18, 26)],
      fitBest: fit(() => ({ among: ['sphere', 'oriented-box', 'capsule'] })),
      PairCache: none,
    }),
    group(Kit3D, 'mesh', (k) => k.mesh(), { ...disposal, ...each('kind solid', none) }),
    group(Kit3D, 'cache', (k) => k.own(new S.PairCache()), disposal),
    group(Kit3D, 'world', (k) => k.world, {
      ...WORLD,
      setPoses: (k) => [k.some({ positions: Float64Array.from(k.numbers(9)), quaternions: [0, 1, 0, 1, 1, 0, 0, 0] })],
      move: (k) => [k.body(), ...k.numbers(3), { ...k.filter(), ...k.some({ ...GAIT, up: [0, 0, 1] }) }],
      push: (k) => [k.body(), ...k.numbers(3), { ...k.filter(), ...k.some({ rotation: [0, 0.1, 0], up: [0, 0, 1] }) }],
      separate: (k) => [k.body(), { ...k.filter(), ...k.some({ maxDistance: 9 }) }],
    }),
    group(Kit3D, 'body', (k) => k.body(), {
      ...BODY,
      isTrigger: (k) => [k.flag()],
      position: (k) => [k.vec()],
      quaternion: (k) => [k.quaternion()],
      scale: (k) => [k.any(2, k.vec())],
    }),
    group(Kit3D, 'body.position', (k) => k.body().position, { ...each('x y z', (k) => [k.number()]), toJSON: none }),
    group(Kit3D, 'body.quaternion', (k) => k.body().quaternion, {
      ...each('x y z w', (k) => [k.size()]),
      toJSON: none,
    }),
    ...groupsOfBoth(Kit3D),
  ],
  'hitmask/d3': [
    group(Kit2D, '', () => D3, { forceCollide: (k) => [k.any(3, () => 2)] }),
    group(Kit2D, 'forceCollide', forceOf, {
      initialize: (k) => [(k.nodes = nodesOf(k))],
      radius: (k) => [k.any(2, (_, i) => i)],
      shape(k) {
        const shape = k.placed();
        return [k.any(shape, () => shape)];
      },
      strength: () => [0.7],
      iterations: () => [2],
    }),
  ],
  'hitmask/plot': [
    group(Kit2D, '', () => Dodges, {
      dodgeX: dodgeArguments('left'),
      dodgeY: dodgeArguments('top'),
      labels: (k) => [k.some({ r: 2, gap: 1, priority: 'at' })],
    }),
  ],
};

export const NEED_A_CANVAS = ['Mask.load', 'Mask.render', 'text'];
