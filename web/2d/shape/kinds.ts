import { Kind } from '../abi.generated.js';

/** The fields of each kind of shape, in the order in which the module takes and gives its numbers. */
export const FIELDS = {
  point: ['x', 'y'],
  segment: ['x1', 'y1', 'x2', 'y2'],
  capsule: ['x1', 'y1', 'x2', 'y2', 'radius'],
  circle: ['x', 'y', 'radius'],
  ellipse: ['x', 'y', 'radiusX', 'radiusY', 'rotation'],
  rect: ['x', 'y', 'width', 'height', 'rotation'],
  polygon: ['rings'],
  polyline: ['points', 'radius'],
  mask: [],
  compound: [],
  tilemap: [],
} as const;

export const KIND_NAMES: Record<Kind, keyof typeof FIELDS> = {
  [Kind.point]: 'point',
  [Kind.segment]: 'segment',
  [Kind.capsule]: 'capsule',
  [Kind.circle]: 'circle',
  [Kind.ellipse]: 'ellipse',
  [Kind.rect]: 'rect',
  [Kind.polygon]: 'polygon',
  [Kind.polyline]: 'polyline',
  [Kind.mask]: 'mask',
  [Kind.tilemap]: 'tilemap',
  [Kind.compound]: 'compound',
};
