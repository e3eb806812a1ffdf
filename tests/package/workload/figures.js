import * as H from 'hitmask';
import { listOf } from './lists.js';

export const pointsOf = (rand, count) => listOf(count, () => [rand(-12, 12), rand(-12, 12)]);

export const poseOf = (rand, reach = 15) => ({
  x: rand(-reach, reach),
  y: rand(-reach, reach),
  rotation: rand(-7, 7),
  ...(rand() < 0.4 && { scaleX: rand(-2, -0.5), scaleY: rand(0.5, 2), pivotX: rand(-3, 3) }),
});

export function blobOf(rand) {
  const mask = new H.Mask(40, 30, { pixelSize: 0.7 });
  for (let i = 0; i < 4; i++) mask.draw(H.ellipse(rand(3, 25), rand(3, 18), rand(2, 8), rand(1, 5), rand(0, 7)));
  return mask;
}

/** A shape of each kind. */
export function shapesOf(rand) {
  const ends = () => pointsOf(rand, 2).flat();
  const simple = [
    H.point(rand(), rand()),
    H.segment(...ends()),
    H.capsule(...ends(), rand(1, 4)),
    H.circle(rand(), rand(), rand(3, 12)),
    H.ellipse(rand(), rand(), rand(5, 14), rand(2, 5), rand(0, 7)),
    H.rect(-5, -5, rand(5, 20), rand(5, 20), rand(0, 7)),
    H.fitHull(pointsOf(rand, 12)),
    H.polygon(pointsOf(rand, 9)),
    H.polyline(pointsOf(rand, 5), rand(0, 2)),
    blobOf(rand),
  ];
  return [...simple, H.compound(simple.slice(2, 7).map((shape) => ({ shape, ...poseOf(rand) })))];
}

export const rayOf = (rand, reach = 30) => {
  const origin = { x: rand(-reach, reach), y: rand(-reach, reach) };
  return { origin, direction: { x: rand(-5, 5) - origin.x, y: rand(-5, 5) - origin.y } };
};
