// Kind in cpp/2d/shape/shape.hpp.
export const POINT = 0;
export const SEGMENT = 1;
export const CAPSULE = 2;
export const CIRCLE = 3;
export const ELLIPSE = 4;
export const RECT = 5;
export const POLYGON = 6;
export const POLYLINE = 7;
export const MASK = 8;
export const COMPOUND = 9;

/** The fields of each kind, in the order of the codes. */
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
} as const;

export const KIND_NAMES = Object.keys(FIELDS);
