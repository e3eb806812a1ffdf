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

/** Makes a bound that stays aligned with the world's axes, and so is fitted anew for each pose. */
const aligned =
  (fit: Fit) =>
  (figure: Figure): Bound => ({ shape: present(fit(figure)) });

/** Makes a bound that is fitted once for each shape, and then moves with the body. */
function carried(fit: Fit): (figure: Figure) => Bound {
  const fitted = new Map<Placed, PlainShape>();
  return ({ shape: source, position, quaternion }) => {
    const shape = fitted.get(source) ?? present(fit(source));
    fitted.set(source, shape);
    return { shape, position, quaternion };
  };
}

export const BOUNDS: Record<string, ((figure: Figure) => Bound) | undefined> = {
  None: undefined,
  Sphere: carried(fitSphere),
  'Sphere about the centroid': carried((source) => fitSphere(source, { method: 'centroid' })),
  Box: aligned(fitBox),
  'Box of the turned corners': aligned((source) => fitBox(source, { fast: true })),
  'Oriented box': carried(fitOrientedBox),
  Capsule: carried(fitCapsule),
  '14-DOP': aligned((source) => fitDop(source, 14)),
  '18-DOP': aligned((source) => fitDop(source, 18)),
  '26-DOP': aligned((source) => fitDop(source, 26)),
  Hull: carried(fitHull),
};

/** Paints that bounding shape round both bodies, and returns in words what its test finds. */
export function paintBounds(name: string): string {
  const boundOf = BOUNDS[name];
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
