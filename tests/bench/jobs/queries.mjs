// Queries on pixel terrain, and on inputs where a plain method would fall off a cliff.
import { Mask, area, circle, compound, contact, fitHitbox, overlapArea, polyline, rect, sweep } from 'hitmask';
import { random } from '../../support/random.mjs';
import { compareOn, compareSizes } from '../lib/compare.mjs';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The peer is what a game would write: the sum of the solid pixels under the circle, which gives no depth. */
function grenades(seed) {
  const [side, radius, rand] = [2048, 10, random(seed)];
  const surface = (x) => 1000 + 200 * Math.sin(x / 150) + 30 * Math.sin(x / 23);
  const [terrain, pixels] = [new Mask(side, side), new Uint8Array(side * side)];
  for (let x = 0; x < side; x++) {
    const top = Math.round(surface(x));
    terrain.fillRect(x, top, 1, side);
    for (let y = top; y < side; y++) pixels[y * side + x] = 1;
  }
  const balls = times(500, () => rand(20, side - 20)).map((x) => circle(x, surface(x) - radius + rand(0, 2), radius));
  function roughNormal({ x, y }) {
    let [u, v] = [0, 0];
    for (let j = -radius; j <= radius; j++) {
      for (let i = -radius; i <= radius; i++) {
        if (i * i + j * j > radius ** 2 || !pixels[((y | 0) + j) * side + (x | 0) + i]) continue;
        u += i;
        v += j;
      }
    }
    return u !== 0 || v !== 0;
  }
  const tests = { ours: (ball) => contact(terrain, ball), 'a rough normal in JS': roughNormal };
  return compareOn(balls, tests, { 'a rough normal in JS': { must: 1 / 12 } });
}

/** prepare(size, rand) returns the job. Quadratic time would be a hundredfold. */
const growth = (size, prepare) => (seed) => {
  const [small, large] = [size, 10 * size].map((count) => prepare(count, random(seed)));
  return [compareSizes((job) => job(), { small, large, name: size.toLocaleString('en'), allowed: 30 })];
};

function onDots(query) {
  return (count, rand) => {
    const side = 6 * Math.sqrt(count);
    const dots = compound(times(count, () => circle(rand(0, side), rand(0, side), 3)));
    return () => query(dots, side);
  };
}

function thickLine(count, rand) {
  const line = polyline(
    times(count, (i) => [i / 3, rand(0, 60)]),
    2,
  );
  return () => area(line);
}

function wheelInHole(side) {
  const middle = side / 2 + 20;
  const [wheel, hole] = [-1, 2].map((margin) => {
    const mask = new Mask(2 * middle, 2 * middle);
    mask.draw(circle(middle, middle, side / 2 + margin));
    return mask;
  });
  hole.invert();
  const placed = { shape: wheel, x: middle, y: middle, pivotX: middle, pivotY: middle };
  return () => sweep(placed, { dx: 0, dy: 0, rotation: 3 }, hole);
}

function noisyHitbox(pixels, rand) {
  const side = Math.round(Math.sqrt(pixels));
  const mask = new Mask(side, side);
  for (let i = 0; i < side * side; i++) mask.set(i % side, Math.floor(i / side), rand() < 0.5);
  return () => fitHitbox(mask);
}

export const jobs = {
  'Contact of a grenade with hilly terrain': grenades,
  'Area of 10,000 overlapping dots': growth(1000, onDots(area)),
  'Area of 10,000 dots within a rect': growth(
    1000,
    onDots((dots, side) => overlapArea(dots, rect(0, 0, side, side / 2))),
  ),
  'Area of a thick line of 3,000 points': growth(300, thickLine),
  'Sweep of a 1,000 px wheel in a snug hole': growth(100, wheelInHole),
  'fitHitbox, 400 px of noise': growth(16_000, noisyHitbox),
};
