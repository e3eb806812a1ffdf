// Other libraries as frames of a scene: see lib/frames.mjs. Each is used in the fastest way found.
import RAPIER from '@dimforge/rapier2d-simd-compat';
import { System } from 'check2d';
import Flatbush from 'flatbush';
import SAT from 'sat';
import { sensorPairs } from './sensors.mjs';

const FLATBUSH_NODE_SIZE = 8;

function satHit(a, b) {
  if (a.radius) return b.radius ? SAT.testCircleCircle(a.shape, b.shape) : SAT.testPolygonCircle(b.shape, a.shape);
  return b.radius ? SAT.testPolygonCircle(a.shape, b.shape) : SAT.testPolygonPolygon(a.shape, b.shape);
}

/** The static bodies' index is built once, and the moving ones' for each frame. */
export function flatbushAndSat({ count, moving, figures, x, y, rotation }) {
  const vector = ([u, v]) => new SAT.Vector(u, v);
  const bodies = figures.map(({ radius = 0, points }, id) => ({
    id,
    radius,
    // Fractions, so that the engine stores these as doubles from the start.
    minX: 0.5,
    minY: 0.5,
    maxX: 0.5,
    maxY: 0.5,
    shape: points ? new SAT.Polygon(new SAT.Vector(), points.map(vector)) : new SAT.Circle(new SAT.Vector(), radius),
  }));
  function pose(i) {
    const body = bodies[i];
    const { shape, radius } = body;
    let left = -radius,
      top = -radius,
      right = radius,
      bottom = radius;
    shape.pos.x = x[i];
    shape.pos.y = y[i];
    if (!radius) {
      for (const corner of shape.setAngle(rotation[i]).calcPoints) {
        left = Math.min(left, corner.x);
        top = Math.min(top, corner.y);
        right = Math.max(right, corner.x);
        bottom = Math.max(bottom, corner.y);
      }
    }
    body.minX = x[i] + left;
    body.minY = y[i] + top;
    body.maxX = x[i] + right;
    body.maxY = y[i] + bottom;
    return body;
  }
  function build(from, to) {
    const index = new Flatbush(to - from, FLATBUSH_NODE_SIZE);
    for (let i = from; i < to; i++) {
      const { minX, minY, maxX, maxY } = pose(i);
      index.add(minX, minY, maxX, maxY);
    }
    index.finish();
    return index;
  }
  const fixed = count > moving ? build(moving, count) : undefined;
  return (emit) => {
    let a;
    const index = build(0, moving);
    const visit = (j) => {
      if (j > a.id && satHit(a, bodies[j])) emit(a.id, j);
    };
    const visitFixed = (j) => visit(j + moving);
    // A search of everything gives the tree's order, which is kinder to the cache.
    for (const i of index.search(index.minX, index.minY, index.maxX, index.maxY)) {
      a = bodies[i];
      index.search(a.minX, a.minY, a.maxX, a.maxY, visit);
      fixed?.search(a.minX, a.minY, a.maxX, a.maxY, visitFixed);
    }
  };
}

function colliderOf({ kind, radius, halfWidth, halfHeight, points }) {
  const { ColliderDesc } = RAPIER;
  if (kind === 'circle') return ColliderDesc.ball(radius);
  if (kind === 'rect') return ColliderDesc.cuboid(halfWidth, halfHeight);
  return ColliderDesc.convexPolyline(new Float32Array(points.flat()));
}

/** Sensors without rigid bodies, so the solver has no work. The pairs are kept from its begin and end events. */
export async function rapier({ moving, figures, x, y, rotation }) {
  await RAPIER.init();
  const { ActiveCollisionTypes, ActiveEvents } = RAPIER;
  const [world, events] = [new RAPIER.World({ x: 0, y: 0 }), new RAPIER.EventQueue(true)];
  world.lengthUnit = 10;
  const colliders = figures.map((figure, i) => {
    const description = colliderOf(figure).setTranslation(x[i], y[i]).setRotation(rotation[i]).setSensor(true);
    if (i < moving) {
      description.setActiveCollisionTypes(ActiveCollisionTypes.ALL | ActiveCollisionTypes.FIXED_FIXED);
      description.setActiveEvents(ActiveEvents.COLLISION_EVENTS);
    }
    return world.createCollider(description);
  });
  const listPairs = sensorPairs(colliders, events);
  const at = { x: 0, y: 0 };
  return (emit) => {
    for (let i = 0; i < moving; i++) {
      at.x = x[i];
      at.y = y[i];
      colliders[i].setTranslation(at);
      if (figures[i].points) colliders[i].setRotation(rotation[i]);
    }
    world.step(events);
    listPairs(emit);
  };
}

/** Its checkAll tests each pair from both sides, so this searches its tree and tests each once. */
export function check2d({ moving, figures, x, y, rotation }) {
  const system = new System();
  const bodies = figures.map(({ radius, points }, i) => {
    const [at, options] = [
      { x: x[i], y: y[i] },
      { angle: rotation[i], isStatic: i >= moving, userData: { id: i } },
    ];
    const corners = points?.map(([u, v]) => ({ x: u, y: v }));
    return corners ? system.createPolygon(at, corners, options) : system.createCircle(at, radius, options);
  });
  return (emit) => {
    for (let i = 0; i < moving; i++) {
      bodies[i].setPosition(x[i], y[i], false);
      if (figures[i].points) bodies[i].setAngle(rotation[i], false);
      bodies[i].updateBody();
    }
    for (let i = 0; i < moving; i++) {
      for (const other of system.search(bodies[i])) {
        const j = other.userData.id;
        if (j > i && system.checkCollision(bodies[i], other)) emit(i, j);
      }
    }
  };
}
