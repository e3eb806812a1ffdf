// What the examples in doc comments take for granted. Each example gets a new scene.
import * as H from 'hitmask';
import * as S from 'hitmask/3d';

const explode = (a: unknown, b: unknown): unknown => [a, b];

function paint(): CanvasRenderingContext2D {
  const ctx = Object.assign(document.createElement('canvas'), { width: 128, height: 64 }).getContext('2d');
  if (!ctx) throw new Error('There is no canvas');
  ctx.ellipse(64, 32, 60, 24, 0, 0, 7);
  ctx.fill();
  return ctx;
}

/** Gives each of the names a value of its own. */
function each<Name extends string, Value>(names: Name[], make: () => Value): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make()])) as Record<Name, Value>;
}

export function scene2D() {
  const world = new H.World();
  const mask = (): H.Mask => H.Mask.from(paint());
  const tree = (): H.Hierarchy => H.fitHierarchy(mask()) as H.Hierarchy;
  return {
    ...each(['image', 'shipImage', 'rockImage'], () => paint().canvas),
    ...each(['ship', 'shipMask', 'rock', 'terrain', 'level', 'crater', 'scratchMask'], mask),
    ...each(['shipTree', 'rockTree'], tree),
    ...each(['wall', 'walls', 'water', 'crate', 'ramp', 'tile', 'viewport'], () => H.rect(20, 0, 10, 100)),
    ...each(['player', 'guard', 'thief', 'bullet', 'boat', 'tower', 'enemy'], () => world.add(H.circle(0, 0, 8))),
    ...each(['mouse', 'gun', 'bomb'], () => ({ x: 5, y: 5 })),
    ...each(['x', 'y', 'vx', 'vy', 'dt', 'rotation', 'aim', 'elbowAngle'], () => 0.5),
    ...each(['xs', 'ys'], () => new Float64Array(4)),
    ...{ GROUND: 1, ENEMY: 2, BULLET: 4 },
    world,
    explode,
    ctx: paint(),
    event: new MouseEvent('click'),
    sprites: [{ shape: mask(), x: 0, y: 0 }],
    road: H.polyline([0, 0, 80, 20], 6),
    arm: H.compound([H.capsule(0, 0, 40, 0, 6), H.capsule(0, 0, 30, 0, 5)]),
    json: { frames: { 'ship.png': { frame: { x: 0, y: 0, w: 64, h: 64 } } } },
    penguins: [{ mass: 3750 }, { mass: 3800 }, { mass: 3800 }],
    scale: (mass: number): number => mass / 10,
    drawDot: (x: number, y: number): unknown => [x, y],
    nodes: [0, 5].map((x) => ({ x, y: 0 })),
    icons: [mask(), mask()],
  };
}

export function scene3D() {
  const crate = S.box([-1, -1, -1], [1, 1, 1]);
  const ball = S.sphere([0, 1, 0], 0.5);
  const world = new S.World();
  return {
    crate,
    ball,
    explode,
    wall: S.box([4, -5, -5], [5, 5, 5]),
    wedge: S.convex([0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 1]),
    player: S.capsule([0, 0.4, 0], [0, 1.4, 0], 0.4),
    robot: S.compound([crate, ball]),
    world,
    hero: world.add(ball),
  };
}

export function sceneOfFiles() {
  const xml = '<TextureAtlas><SubTexture name="ship" x="0" y="0" width="64" height="64"/></TextureAtlas>';
  return { ...scene2D(), Mask: H.Mask, xml };
}

export const sceneThree = () => ({ ...scene3D(), overlaps: S.overlaps });
