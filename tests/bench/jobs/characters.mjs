// A capsule that plays a random course of stairs and slopes, and tile maps.
import { World, capsule, polygon, tilemap } from 'hitmask';
import * as S from 'hitmask/3d';
import { play, profileOf, slabsOf } from '../../support/courses.js';
import { random } from '../../support/random.mjs';
import { compareCalls } from '../lib/compare.mjs';
import { summarize } from '../lib/race.mjs';
import { rapierWalker2D, rapierWalker3D } from '../peers/characters.mjs';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const FRAMES = 3000;
const GAIT = { stepHeight: 4, snap: 12 };
/** Rapier's gap counts against its step, so it gets a little more. */
const RAPIER_STEP = 4.5;

/** Ground that is long enough for all the frames, with a wall behind the start. */
const courseOf = (seed) => [[-10, 400], [0, 400], ...profileOf(random(seed), 4 * FRAMES)];

/** A frame is stuck if the character is on the ground, clear of the wall, and makes under a tenth of its speed. */
function playWith({ step, restart }, seed) {
  restart();
  let [walked, stuck] = [0, 0];
  const start = performance.now();
  play(random(seed), FRAMES, step, ({ dx, x }, { speed, isWalking }) => {
    if (!isWalking || speed === 0 || x < 10) return;
    walked++;
    if (dx / speed < 0.1) stuck++;
  });
  return { ms: (performance.now() - start) / FRAMES, stuck: `${((100 * stuck) / walked).toFixed(1)}%` };
}

function compareWalkers(seed, walkers) {
  const runs = [[], []];
  for (let round = 0; round < 10; round++) for (const k of [0, 1]) runs[k].push(playWith(walkers[k], seed));
  const [ours, theirs] = summarize(runs.map((own) => own.slice(1).map(({ ms }) => ms)));
  const note = `stuck in ${runs[0][0].stuck} of frames, and Rapier in ${runs[1][0].stuck}`;
  return [{ peer: "Rapier's controller", ms: ours.ms, ratio: theirs.ratio, must: 2, note }];
}

async function walking2D(seed) {
  const [slabs, world] = [slabsOf(courseOf(seed)), new World()];
  for (const slab of slabs) world.add(polygon(slab.map(([x, height]) => [x, -height])), { isStatic: true });
  const player = world.add(capsule(0, -16, 0, -8, 8));
  const ours = {
    restart: () => player.teleport({ x: 20, y: -101 }),
    step(speed, fall) {
      const { dx, ground } = world.move(player, speed, fall, GAIT);
      return { dx, ground, x: player.x };
    },
  };
  return compareWalkers(seed, [ours, await rapierWalker2D(slabs, RAPIER_STEP)]);
}

async function walking3D(seed) {
  const rims = courseOf(seed).map(([x, y]) => [-30, 30].map((z) => [x, y, z]));
  const triangles = rims.slice(1).flatMap(([c, d], i) => [...rims[i], c, c, rims[i][1], d].flat());
  const world = new S.World();
  world.add(S.mesh(triangles), { isStatic: true });
  const player = world.add(S.capsule([0, 8, 0], [0, 16, 0], 8));
  const ours = {
    restart: () => (player.position = [20, 101, 0]),
    step(speed, fall) {
      const { dx, ground } = world.move(player, speed, -fall, 0, GAIT);
      return { dx, ground, x: player.position.x };
    },
  };
  return compareWalkers(seed, [ours, await rapierWalker3D(triangles, RAPIER_STEP)]);
}

const [COLUMNS, ROWS, TILE] = [500, 200, 16];

/** The usual walk from cell to cell. It gives distances alone, and needs a map with a solid border. */
function walkGrid(solid, rays) {
  const distances = new Float64Array(rays.length / 4);
  for (let k = 0; k < distances.length; k++) {
    const [x, y, dx, dy] = [rays[4 * k] / TILE, rays[4 * k + 1] / TILE, rays[4 * k + 2], rays[4 * k + 3]];
    const [perColumn, perRow] = [1 / Math.abs(dx), 1 / Math.abs(dy)];
    const [across, down] = [Math.sign(dx), COLUMNS * Math.sign(dy)];
    let toColumn = perColumn * (dx > 0 ? 1 - (x % 1) : x % 1);
    let toRow = perRow * (dy > 0 ? 1 - (y % 1) : y % 1);
    let time = 0;
    for (let cell = (y | 0) * COLUMNS + (x | 0); !solid[cell];) {
      if (toColumn < toRow) {
        time = toColumn;
        toColumn += perColumn;
        cell += across;
      } else {
        time = toRow;
        toRow += perRow;
        cell += down;
      }
    }
    distances[k] = time * TILE;
  }
  return distances;
}

function raysOnTiles(seed) {
  const rand = random(seed);
  const isBorder = (cell) => cell < COLUMNS || cell >= COLUMNS * (ROWS - 1) || (cell + 1) % COLUMNS < 2;
  const solid = Uint8Array.from(times(COLUMNS * ROWS, (cell) => rand() < 0.04 || isBorder(cell)));
  const world = new World();
  world.add(tilemap(solid, { columns: COLUMNS, tileWidth: TILE }), { isStatic: true });
  const rays = Float64Array.from(
    times(1000, (i) => [rand(99, 7900), rand(99, 3100), Math.cos(i + 0.5), Math.sin(i + 0.5)]).flat(),
  );
  const [ours, theirs] = [() => world.raycastMany(rays).distances, () => walkGrid(solid, rays)];
  const expected = theirs();
  if (!ours().every((distance, k) => Math.abs(distance - expected[k]) < 1e-6)) throw new Error('The distances differ');
  return [compareCalls('a JS grid walk', ours, theirs, { must: 0.7 })];
}

function makingTilemap(seed) {
  const rand = random(seed);
  const tiles = times(1e6, () => (rand() < 0.5 ? 0 : Math.ceil(rand(0, 200))));
  const shapes = times(201, (id) => polygon([0, 16, 16, id % 16, 16, 16]));
  const spent = times(5, () => {
    const start = performance.now();
    tilemap(tiles, { columns: 1000, tileWidth: TILE, shapes }).dispose();
    return performance.now() - start;
  });
  const [{ ms }] = summarize([spent]);
  return [{ peer: '50 ms', ms, ratio: 50 / ms, must: 1 }];
}

export const jobs = {
  'A step of a character': walking2D,
  'A step of a character, in 3D': walking3D,
  '1,000 rays on tiles': raysOnTiles,
  'Making a tilemap of 1,000 x 1,000': makingTilemap,
};
