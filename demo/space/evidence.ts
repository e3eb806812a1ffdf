import { closestPoints, contact, intersection, overlapVolume, type SeparatingAxis, separatingAxis } from 'hitmask/3d';
import { PlaneGeometry, Vector3 } from 'three';
import { isPolyhedron } from './catalogue.js';
import { a, b } from './figures.js';
import { geometryOf } from './geometry.js';
import { finish, paintSegment, paintSolid, twoSided } from './paint.js';

const PLANE_SIDE = 3.2;
const PLANE = twoSided(finish('good', 0.3, 1));
const GAP = finish('good', 1, 1, true);
const SHARED = finish('hit', 0.8, 1, true);

const amount = (value: number): string => value.toPrecision(2);

function paintPlane({ axis, a: [, endOfA], b: [startOfB] }: SeparatingAxis): string {
  const normal = new Vector3().copy(axis);
  const middle = new Vector3().lerpVectors(a.position, b.position, 0.5);
  const plane = paintSolid(new PlaneGeometry(PLANE_SIDE, PLANE_SIDE).lookAt(normal), PLANE);
  plane.position.copy(middle).addScaledVector(normal, (endOfA + startOfB) / 2 - middle.dot(normal));
  return `The green plane parts them, with a gap of ${amount(startOfB - endOfA)}.`;
}

function paintIntersection(): string {
  const shared = intersection(a, b);
  if (shared) paintSolid(geometryOf(shared), SHARED);
  return `Their intersection, in pink, has a volume of ${amount(overlapVolume(a, b))}.`;
}

function paintContactOrGap(): string {
  const push = contact(a, b);
  if (push) {
    paintSegment(
      push.point,
      new Vector3().copy(push.point).addScaledVector(new Vector3().copy(push.normal), push.depth),
      SHARED,
    );
    return `Move B by ${amount(push.depth)} along the pink line to part them.`;
  }
  const nearest = closestPoints(a, b);
  if (!nearest) return '';
  paintSegment(nearest.pointA, nearest.pointB, GAP);
  return `Their closest points are ${amount(nearest.distance)} apart.`;
}

/** Paints what shows that the bodies overlap or do not, and returns it in words. */
export function paintEvidence(): string {
  if (![a, b].every(isPolyhedron)) return paintContactOrGap();
  const parted = separatingAxis(a, b);
  return parted ? paintPlane(parted) : paintIntersection();
}
