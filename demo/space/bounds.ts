import {
  fitBox,
  fitCapsule,
  fitDop,
  fitHull,
  fitOrientedBox,
  fitSphere,
  overlaps,
  type Placed,
  volume,
} from 'hitmask/3d';
import { percent } from '../common/numbers.js';
import { isPolyhedron } from './catalogue.js';
import { a, b, type Figure } from './figures.js';
import { geometryOf, type PlainShape } from './geometry.js';
import { finish, paintSolid } from './paint.js';

type Fit = (source: Placed) => PlainShape | null;
type Bound = { shape: PlainShape } & Partial<Pick<Figure, 'position' | 'quaternion'>>;

const [CAGE, BUBBLE] = [finish('muted', 0.04, 0.5), finish('muted', 0.22, 0)];

function present(shape: PlainShape | null): PlainShape {
  if (!shape) throw new Error('An empty shape has no bounds');
  return shape;
}

interface BoundKind {
  of: (figure: Figure) => Bound;
  /** The same as an expression of `body`. */
  code: string;
}

/** A bound that stays aligned with the world's axes, and so is fitted anew for each pose. */
const aligned = (fit: Fit, code: string): BoundKind => ({ of: (figure) => ({ shape: present(fit(figure)) }), code });

/** A bound that is fitted once for each shape, and then moves with the body. */
function carried(fit: Fit, code: string): BoundKind {
  const fitted = new Map<Placed, PlainShape>();
  const of = ({ shape: source, position, quaternion }: Figure): Bound => {
    const shape = fitted.get(source) ?? present(fit(source));
    fitted.set(source, shape);
    return { shape, position, quaternion };
  };
  return { of, code: `({ ...body, shape: ${code} })` };
}

const dop = (k: 14 | 18 | 26): BoundKind => aligned((source) => fitDop(source, k), `fitDop(body, ${k})`);

export const BOUNDS: Record<string, BoundKind | undefined> = {
  None: undefined,
  Sphere: carried(fitSphere, 'fitSphere(body.shape)'),
  'Sphere about the centroid': carried(
    (source) => fitSphere(source, { method: 'centroid' }),
    "fitSphere(body.shape, { method: 'centroid' })",
  ),
  Box: aligned(fitBox, 'fitBox(body)'),
  'Box of the turned corners': aligned((source) => fitBox(source, { fast: true }), 'fitBox(body, { fast: true })'),
  'Oriented box': carried(fitOrientedBox, 'fitOrientedBox(body.shape)'),
  Capsule: carried(fitCapsule, 'fitCapsule(body.shape)'),
  '14-DOP': dop(14),
  '18-DOP': dop(18),
  '26-DOP': dop(26),
  Hull: carried(fitHull, 'fitHull(body.shape)'),
};

/** Paints that bounding shape round both bodies, and returns in words what its test finds. */
export function paintBounds(name: string): string {
  const boundOf = BOUNDS[name]?.of;
  if (!boundOf) return 'Every pair goes to the exact test.';
  const [first, second] = [boundOf(a), boundOf(b)];
  for (const { shape, position, quaternion } of [first, second]) {
    const hasEdges = isPolyhedron({ shape });
    const shell = paintSolid(geometryOf(shape), hasEdges ? CAGE : BUBBLE, hasEdges);
    if (position) shell.position.copy(position);
    if (quaternion) shell.quaternion.copy(quaternion);
  }
  const fills = `A fills ${percent(volume(a) / volume(first))} of its bounds, and B ${percent(volume(b) / volume(second))}.`;
  if (!overlaps(first, second)) return `The bounds are apart, so no exact test is needed. ${fills}`;
  return `The bounds overlap, ${overlaps(a, b) ? 'as the bodies do' : 'but the bodies do not'}. ${fills}`;
}
