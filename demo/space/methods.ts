import type { OverlapOptions } from 'hitmask/3d';

export type Method = NonNullable<OverlapOptions['method']>;

export const METHODS: Record<Method, string> = {
  auto: 'Takes any two shapes. The other methods take boxes and hulls.',
  gjk: 'Looks for the origin inside the difference of the two shapes.',
  sat: 'Looks for a gap along each face normal, and across each pair of edges.',
  'sat-faces': 'Looks for a gap along face normals alone, so it can report a false hit.',
  containment: 'Looks for a vertex inside the other shape, then for an edge through a face.',
  clip: "Cuts one shape by the other's planes, and sees if any volume is left.",
};
