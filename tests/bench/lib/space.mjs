// Seeded 3D workloads.
import { random } from '../../support/random.mjs';
import { gaussian } from './gaussian.mjs';

const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

function randomVector(rand, dimensions, length = 1) {
  const vector = listOf(dimensions, () => gaussian(rand));
  const scale = length / Math.hypot(...vector);
  return vector.map((part) => part * scale);
}

/** Flat points on a sphere, so that each is a vertex of their hull. In float32, so that the peers get the same. */
export const hullPoints = (rand, count, radius = 1) =>
  Float32Array.from(listOf(count, () => randomVector(rand, 3, radius)).flat());

/** Turned any way, between `near` and `far` from the origin. */
export const posesAround = (rand, count, near, far) =>
  listOf(count, () => ({ position: randomVector(rand, 3, rand(near, far)), quaternion: randomVector(rand, 4) }));

/** Returns a function of the time: a quaternion that turns from the first at a steady rate, in radians. */
function spinning(rand, first, rate) {
  const other = randomVector(rand, 4);
  const shared = other.reduce((sum, part, k) => sum + part * first[k], 0);
  const across = other.map((part, k) => (part - shared * first[k]) / Math.sqrt(1 - shared * shared));
  return (time) => {
    const [cos, sin] = [Math.cos((rate * time) / 2), Math.sin((rate * time) / 2)];
    return first.map((part, k) => cos * part + sin * across[k]);
  };
}

/** The poses that follow from one, each 0.005 on and 0.01 radians round. */
export function slowPath(rand, { position, quaternion }, frames) {
  const [velocity, turnAt] = [randomVector(rand, 3, 0.005), spinning(rand, quaternion, 0.01)];
  return listOf(frames, (time) => ({
    position: position.map((part, k) => part + time * velocity[k]),
    quaternion: turnAt(time),
  }));
}

function figure(rand, index) {
  const size = () => rand(0.4, 1);
  if (index % 4 === 0) return { kind: 'sphere', radius: size() };
  if (index % 4 === 1) return { kind: 'box', halves: listOf(3, () => 0.8 * size()) };
  if (index % 4 === 2) return { kind: 'capsule', halfLength: 0.7 * size(), radius: 0.5 * size() };
  return { kind: 'convex', points: hullPoints(rand, 12, 1.2 * size()) };
}

/** Spheres, boxes, capsules and hulls, about 1 to 2 across, which drift and turn in a cube at each step(). */
export function makeSpaceScene({ seed, count, volumePerBody = 12 }) {
  const rand = random(seed);
  const width = Math.cbrt(count * volumePerBody);
  const figures = listOf(count, (i) => figure(rand, i));
  const positions = Float64Array.from(listOf(3 * count, () => rand(0, width)));
  const speeds = positions.map(() => rand(-0.1, 0.1));
  const turns = listOf(count, () => spinning(rand, randomVector(rand, 4), rand(-0.05, 0.05)));
  const quaternions = new Float64Array(4 * count);
  let time = 0;
  function step() {
    for (let k = 0; k < positions.length; k++) {
      if (positions[k] + speeds[k] < 0 || positions[k] + speeds[k] > width) speeds[k] = -speeds[k];
      positions[k] += speeds[k];
    }
    turns.forEach((turnAt, i) => quaternions.set(turnAt(time), 4 * i));
    time++;
  }
  step();
  return { count, figures, positions, quaternions, step };
}
