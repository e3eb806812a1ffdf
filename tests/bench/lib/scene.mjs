import { random } from '../../support/random.mjs';

const TURN = 2 * Math.PI;

/** 3 to 8 corners on a circle, moved so that the centroid is the origin. */
function convexRing(rand, radius) {
  const count = Math.floor(rand(3, 9));
  const angles = Array.from({ length: count }, (_, i) => ((i + rand(-0.25, 0.25)) * TURN) / count);
  const points = angles.map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);
  let [area, momentX, momentY] = [0, 0, 0];
  points.forEach(([x, y], i) => {
    const [u, v] = points[(i + 1) % count];
    const cross = x * v - y * u;
    area += cross;
    momentX += (x + u) * cross;
    momentY += (y + v) * cross;
  });
  return points.map(([x, y]) => [x - momentX / (3 * area), y - momentY / (3 * area)]);
}

function figure(rand, index, scale) {
  const radius = scale * rand(2, 8);
  if (index % 3 === 0) return { kind: 'circle', radius };
  if (index % 3 === 2) return { kind: 'polygon', points: convexRing(rand, radius) };
  const [halfWidth, halfHeight] = [radius, scale * rand(2, 8)];
  const points = [-1, 1, 1, -1].map((side, i) => [side * halfWidth, i < 2 ? -halfHeight : halfHeight]);
  return { kind: 'rect', halfWidth, halfHeight, points };
}

/**
 * Circles, rects and convex polygons, 4 to 16 px across, of which the first `moving` drift and turn at each step().
 * `isMixed` makes every 100th ten times as large. A `height` of 0 keeps them on one line.
 */
export function makeScene({
  seed,
  count,
  moving = count,
  isMixed = false,
  areaPerBody = 420,
  width = Math.sqrt(count * areaPerBody),
  height = width,
}) {
  const rand = random(seed);
  const figures = Array.from({ length: count }, (_, i) => figure(rand, i, isMixed && i % 100 === 0 ? 10 : 1));
  const column = (low, high) => Float64Array.from(figures, () => rand(low, high));
  const speeds = (room) => (room > 0 ? column(-2, 2) : column(0, 0));
  const [x, y, rotation] = [column(0, width), column(0, height), column(0, TURN)];
  const [speedX, speedY, spin] = [speeds(width), speeds(height), column(-0.05, 0.05)];
  function step() {
    for (let i = 0; i < moving; i++) {
      if (x[i] + speedX[i] < 0 || x[i] + speedX[i] > width) speedX[i] = -speedX[i];
      if (y[i] + speedY[i] < 0 || y[i] + speedY[i] > height) speedY[i] = -speedY[i];
      x[i] += speedX[i];
      y[i] += speedY[i];
      rotation[i] = (rotation[i] + spin[i]) % TURN;
    }
  }
  return { count, moving, width, figures, x, y, rotation, step };
}

/** The same scene with each body at place(x, y, index) => [x, y]. */
export function rearranged(scene, place) {
  const [x, y] = [scene.x.slice(), scene.y.slice()];
  function step() {
    scene.step();
    for (let i = 0; i < scene.count; i++) [x[i], y[i]] = place(scene.x[i], scene.y[i], i);
  }
  step();
  return { ...scene, x, y, step };
}

/** The shape functions are passed in, since some jobs run the package and some the source. */
export function shapesOf(figures, { circle, polygon, rect }) {
  return figures.map(({ kind, radius, halfWidth, halfHeight, points }) => {
    if (kind === 'circle') return circle(0, 0, radius);
    return kind === 'rect' ? rect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight) : polygon(points);
  });
}
