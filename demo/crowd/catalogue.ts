import { circle, polygon, rect, type Shape, type Vec } from 'hitmask';
import { between } from '../common/numbers.js';
import { star } from '../common/star.js';
import type { Kind } from './messages.js';

function simple(index: number): Shape {
  const [radius, corners] = [between(3, 7), 3 + (index % 4)];
  if (index % 3 === 0) return circle(0, 0, 0.8 * radius);
  if (index % 3 === 1) return rect(-radius, -3, 2 * radius, 6);
  return polygon(star(corners, [radius]));
}

/** A shape that is costly to test, and a poor fit for a circle or an axis-aligned box. */
function twig(): Shape {
  const spacing = between(1, 1.6);
  const side = (sign: number): Vec[] =>
    Array.from({ length: 17 }, (_, i) => ({ x: sign * spacing * (i - 8), y: sign * (i % 2 ? between(1, 2) : 0.4) }));
  return polygon([...side(1), ...side(-1)]);
}

const some = (make: (index: number) => Shape): Shape[] => Array.from({ length: 48 }, (_, i) => make(i));

export const CATALOGUE: Record<Kind, Shape[]> = { simple: some(simple), twigs: some(twig) };
