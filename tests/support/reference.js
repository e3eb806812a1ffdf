// Brute-force geometry that shares nothing with the library. Curves are chords, so it is right to about PRECISION.
import { childrenOf } from './shapes.js';

export const PRECISION = 0.005;
const CHORDS = 96;

export function matrixOf({ x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 }) {
  const [a, b] = [Math.cos(rotation) * scaleX, Math.sin(rotation) * scaleX];
  const [c, d] = [-Math.sin(rotation) * scaleY, Math.cos(rotation) * scaleY];
  return { a, b, c, d, e: x - a * pivotX - c * pivotY, f: y - b * pivotX - d * pivotY };
}

function mapped(parts, { a, b, c, d, e, f }) {
  const map = (lists) => lists.map((points) => points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]));
  return parts.map(({ rings, isThin, exact }) => ({
    rings: map(rings),
    isThin,
    exact: exact && { rings: map(exact.rings), ellipses: map(exact.ellipses) },
  }));
}

function stroke([x1, y1], [x2, y2], radius) {
  if (radius === 0)
    return {
      isThin: true,
      rings: [
        [
          [x1, y1],
          [x2, y2],
        ],
      ],
    };
  const start = Math.atan2(y2 - y1, x2 - x1) - Math.PI / 2;
  const half = (x, y, from) =>
    Array.from({ length: CHORDS / 2 + 1 }, (_, i) => from + (2 * Math.PI * i) / CHORDS).map((angle) => [
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    ]);
  const [front, back] = [half(x2, y2, start), half(x1, y1, start + Math.PI)];
  const disc = (x, y) => [
    [x, y],
    [x + radius, y],
    [x, y + radius],
  ];
  const exact =
    x1 === x2 && y1 === y2
      ? { rings: [], ellipses: [disc(x1, y1)] }
      : { rings: [[front[0], front.at(-1), back[0], back.at(-1)]], ellipses: [disc(x1, y1), disc(x2, y2)] };
  return { rings: [[...front, ...back]], exact };
}

const box = (x, y, width, height) => ({
  rings: [
    [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ],
  ],
});

const PARTS = {
  point: ({ x, y }) => [stroke([x, y], [x, y], 0)],
  segment: ({ x1, y1, x2, y2 }) => [stroke([x1, y1], [x2, y2], 0)],
  capsule: ({ x1, y1, x2, y2, radius }) => [stroke([x1, y1], [x2, y2], radius)],
  circle: ({ x, y, radius }) => [stroke([x, y], [x, y], radius)],
  ellipse: ({ radiusX, radiusY, ...pose }) =>
    mapped([stroke([0, 0], [0, 0], 1)], matrixOf({ ...pose, scaleX: radiusX, scaleY: radiusY })),
  rect: ({ x, y, width, height, rotation }) =>
    mapped([box(-width / 2, -height / 2, width, height)], matrixOf({ x: x + width / 2, y: y + height / 2, rotation })),
  polygon: ({ rings }) => [{ rings }],
  polyline: ({ points, radius }) => points.slice(1).map((end, i) => stroke(points[i], end, radius)),
  compound: (shape) => childrenOf.get(shape).flatMap(partsOf),
  mask: (mask) =>
    Array.from({ length: mask.width * mask.height }, (_, i) => [i % mask.width, Math.floor(i / mask.width)])
      .filter(([x, y]) => mask.get(x, y))
      .map(([x, y]) => box(x * mask.pixelSize, y * mask.pixelSize, mask.pixelSize, mask.pixelSize)),
};

/**
 * The shape as a union of parts, each of which is rings under the even-odd rule. A curved part also has `exact`: the
 * same without chords, as a union of rings and ellipses. An ellipse is its center and the ends of two conjugate radii.
 */
export function partsOf(placed) {
  if (placed.shape === undefined) return PARTS[placed.kind](placed);
  return mapped(partsOf(placed.shape), placed.transform ?? matrixOf(placed));
}

const edgesOf = (parts) =>
  parts.flatMap(({ rings }) =>
    rings.flatMap((ring) => ring.map((from, i) => [...from, ...ring[(i + 1) % ring.length]])),
  );

/** Where the level line at y crosses the part's edges, from left to right. */
function crossings({ rings, isThin }, y) {
  const found = [];
  for (const ring of isThin ? [] : rings) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      const [from, to] = [ring[j], ring[i]];
      if (from[1] > y !== to[1] > y) found.push(from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]));
    }
  }
  return found.sort((a, b) => a - b);
}

export const isInside = (parts, x, y) =>
  parts.some((part) => crossings(part, y).filter((at) => at > x).length % 2 === 1);

function toEdge(x, y, edge) {
  const dx = edge[2] - edge[0],
    dy = edge[3] - edge[1],
    px = x - edge[0],
    py = y - edge[1];
  const share = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return Math.sqrt((px - share * dx) ** 2 + (py - share * dy) ** 2);
}

const side = (edge, x, y) => (edge[2] - edge[0]) * (y - edge[1]) - (edge[3] - edge[1]) * (x - edge[0]);
const straddles = (edge, other) => side(edge, other[0], other[1]) * side(edge, other[2], other[3]) < 0;

export const distanceToEdges = (parts, x, y) => Math.min(...edgesOf(parts).map((edge) => toEdge(x, y, edge)));
export const distanceTo = (parts, { x, y }) => (isInside(parts, x, y) ? 0 : distanceToEdges(parts, x, y));

export function distanceBetween(a, b) {
  const holds = (outer, inner) => inner.some(({ rings }) => rings.some(([first]) => isInside(outer, ...first)));
  if (holds(a, b) || holds(b, a)) return 0;
  let least = Infinity;
  const others = edgesOf(b);
  for (const one of edgesOf(a)) {
    for (const other of others) {
      if (straddles(one, other) && straddles(other, one)) return 0;
      least = Math.min(least, toEdge(one[0], one[1], other), toEdge(other[0], other[1], one));
    }
  }
  return least;
}

export function boundsOf(parts) {
  const points = parts.flatMap(({ rings }) => rings.flat());
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
