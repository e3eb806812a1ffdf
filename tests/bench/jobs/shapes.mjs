import { System } from 'check2d';
import { Mask, circle, contact, overlaps, polygon, raycast, rect, sweep } from 'hitmask';
import SAT from 'sat';
import { random } from '../../support/random.mjs';
import { compareOn, compareSizes } from '../lib/compare.mjs';

const SHAPES = 32;
const PAIRS = 4096;
const vector = ([x, y]) => new SAT.Vector(x, y);

/** Points round the origin, in order of angle. */
function ring(rand, count, radiusAt) {
  return Array.from({ length: count }, (_, i) => {
    const angle = ((i + rand(0, 0.7)) / count) * 2 * Math.PI;
    const radius = radiusAt(angle);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** Two different shapes with a pose each, so near that about half overlap. */
function nearPairs(rand, reach, count = PAIRS) {
  return Array.from({ length: count }, () => {
    const [i, x, y, angle, gap] = [
      Math.floor(rand(0, SHAPES)),
      rand(0, 800),
      rand(0, 600),
      rand(0, 7),
      rand(0.5, 1.5) * reach,
    ];
    const j = (i + 1 + Math.floor(rand(0, SHAPES - 1))) % SHAPES;
    return {
      i,
      x,
      y,
      turn: rand(0, 7),
      j,
      u: x + gap * Math.cos(angle),
      v: y + gap * Math.sin(angle),
      spin: rand(0, 7),
    };
  });
}

function checkAgreement(pairs, ours, peer) {
  const [hits, wrong] = [pairs.filter(ours).length, pairs.filter((pair) => ours(pair) !== peer(pair)).length];
  if (wrong > 0) throw new Error(`${wrong} answers differ from the peer's`);
  if (Math.abs(hits / pairs.length - 0.5) > 0.25) throw new Error(`${hits} of ${pairs.length} pairs overlap`);
}

const posed =
  (query, shapes) =>
  ({ i, x, y, turn, j, u, v, spin }) =>
    query({ shape: shapes[i], x, y, rotation: turn }, { shape: shapes[j], x: u, y: v, rotation: spin });

function satAt(body, x, y) {
  body.pos.x = x;
  body.pos.y = y;
  return body;
}

function satPolygons(rings, response) {
  const bodies = rings.map((points) => new SAT.Polygon(new SAT.Vector(), points.map(vector)));
  const pose = (body, x, y, angle) => satAt(body, x, y).setAngle(angle);
  return ({ i, x, y, turn, j, u, v, spin }) =>
    SAT.testPolygonPolygon(pose(bodies[i], x, y, turn), pose(bodies[j], u, v, spin), response?.clear());
}

const convex =
  (corners, query = overlaps) =>
  (seed) => {
    const rand = random(seed);
    const rings = Array.from({ length: SHAPES }, () => ring(rand, corners, () => 20));
    const pairs = nearPairs(rand, corners > 4 ? 38 : 33);
    const found = posed(query, rings.map(polygon));
    const sat = satPolygons(rings, query === contact ? new SAT.Response() : undefined);
    checkAgreement(pairs, (pair) => Boolean(found(pair)), sat);
    return compareOn(pairs, { found, sat }, query === overlaps ? { sat: { must: 2 } } : {});
  };

const concave = (corners) => (seed) => {
  const rand = random(seed);
  const rings = Array.from({ length: SHAPES }, () => {
    const phase = rand(0, 7);
    return ring(rand, corners, (angle) => 40 + 12 * Math.sin(5 * angle + phase) + rand(-3, 3));
  });
  const pairs = nearPairs(rand, 90, 512);
  const system = new System();
  const bodies = rings.map((points) =>
    system.createPolygon(
      { x: 0, y: 0 },
      points.map(([x, y]) => ({ x, y })),
    ),
  );
  // Each body is posed once, and kept out of the system's index, which a single test does not need.
  bodies.forEach((body) => system.remove(body));
  const pose = (body, x, y, angle) => body.setPosition(x, y, false).setAngle(angle, true);
  const check2d = ({ i, x, y, turn, j, u, v, spin }) =>
    system.checkCollision(pose(bodies[i], x, y, turn), pose(bodies[j], u, v, spin));
  const ours = posed(overlaps, rings.map(polygon));
  checkAgreement(pairs, ours, check2d);
  return compareOn(pairs, { ours, check2d }, { check2d: { must: 5 } });
};

function circles(seed) {
  const rand = random(seed);
  const radii = Array.from({ length: SHAPES }, () => rand(5, 15));
  const pairs = nearPairs(rand, 20);
  const shapes = radii.map((radius) => circle(0, 0, radius));
  const bodies = radii.map((radius) => new SAT.Circle(new SAT.Vector(), radius));
  const ours = ({ i, x, y, j, u, v }) => overlaps({ shape: shapes[i], x, y }, { shape: shapes[j], x: u, y: v });
  const sat = ({ i, x, y, j, u, v }) => SAT.testCircleCircle(satAt(bodies[i], x, y), satAt(bodies[j], u, v));
  checkAgreement(pairs, ours, sat);
  const [row] = compareOn(pairs, { ours, sat }, { sat: { must: 1, goal: 1.5 } });
  const allowed = Math.max(60e-6, 2 * row.ratio * row.ms);
  return [row, { peer: '60 ns or 2x sat', ms: row.ms, ratio: allowed / row.ms, must: 1 }];
}

function rects(seed) {
  const rand = random(seed);
  const sizes = Array.from({ length: SHAPES }, () => [rand(10, 30), rand(10, 30)]);
  const pairs = nearPairs(rand, 22);
  const bodies = sizes.map((size) => new SAT.Box(new SAT.Vector(), ...size).toPolygon());
  const ours = ({ i, x, y, j, u, v }) =>
    overlaps(rect(x, y, sizes[i][0], sizes[i][1]), rect(u, v, sizes[j][0], sizes[j][1]));
  const sat = ({ i, x, y, j, u, v }) => SAT.testPolygonPolygon(satAt(bodies[i], x, y), satAt(bodies[j], u, v));
  checkAgreement(pairs, ours, sat);
  return compareOn(pairs, { ours, sat }, { sat: { must: 1.5, goal: 3 } });
}

const groundAt = (x) => 128 + 40 * Math.sin(x / 37) + 6 * Math.sin(x / 9);

/** The same hills at any size, so only the amount of terrain differs. */
const onTerrain = (query, must) => (seed) => {
  const rand = random(seed);
  const spots = Array.from({ length: 256 }, () => rand(30, 226));
  const on = (side) => {
    const terrain = new Mask(side, side);
    for (let x = 0; x < side; x++) terrain.fillRect(x, groundAt(x), 1, side);
    // Where a falling ball lands.
    const landings = new Map(spots.map((x) => [x, 256 * sweep(circle(x, 0, 10), { dx: 0, dy: 256 }, terrain).time]));
    return (x) => query(terrain, x, landings.get(x));
  };
  return compareOn(spots, { ours: on(2048), 'own, 256² terrain': on(256) }, { 'own, 256² terrain': { must } });
};

/** Ten times the vertices, and about ten times the crossings, should take little over ten times as long. */
const preparation = (pointAt) => (seed) => {
  const [small, large] = [20_000, 200_000].map((count) => {
    const rand = random(seed);
    return Float64Array.from(
      Array.from({ length: count }, (_, i) => pointAt((2 * Math.PI * i) / count, count, rand)).flat(),
    );
  });
  return [compareSizes(polygon, { small, large, name: '20,000', allowed: 16, rounds: 5 })];
};

function spiky(angle, count, rand) {
  const radius = rand(500, 1000);
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** Each point strays by a few times the spacing, so the line crosses itself about once a vertex. */
function scribbled(angle, count, rand) {
  return [Math.cos(angle), Math.sin(angle)].map((along) => 1000 * (along + rand(-15, 15) / count));
}

export const jobs = {
  'Convex overlaps, 4 corners': convex(4),
  'Convex overlaps, 8 corners': convex(8),
  'Convex overlaps, 32 corners': convex(32),
  'Convex contact, 8 corners': convex(8, contact),
  'Concave overlaps, 24 corners': concave(24),
  'Concave overlaps, 100 corners': concave(100),
  'Circle against circle': circles,
  'Rect against rect': rects,
  'Contact of a circle with 2048² terrain': onTerrain((terrain, x, y) => contact(terrain, circle(x, y + 1.5, 10)), 0.5),
  'Sweep of a circle onto 2048² terrain': onTerrain((terrain, x) =>
    sweep(circle(x, 0, 10), { dx: 20, dy: 256 }, terrain),
  ),
  'Ray onto 2048² terrain': onTerrain((terrain, x) =>
    raycast(terrain, { origin: { x, y: 0 }, direction: { x: 0.1, y: 1 } }),
  ),
  'Preparing a spiky polygon': preparation(spiky),
  'Preparing a self-crossing polygon': preparation(scribbled),
};
