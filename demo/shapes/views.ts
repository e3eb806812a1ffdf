import { area, closestPoints, contact, intersection, raycast, separatingAxis, sweep, type Vec } from 'hitmask';
import { counted } from '../common/numbers.js';
import { paintDot, paintShape } from '../common/paint.js';
import { literal } from '../common/snippets.js';
import { MIDDLE } from '../common/stage.js';
import { CONVEX_POLYGONS } from './catalogue.js';
import { along, paintArrow, paintGhost, paintLine } from './paint.js';
import { a, b, type Figure, goal, rayAim, rayStart, sweepSettings } from './scene.js';

export interface View {
  id: string;
  title: string;
  isShown: boolean;
  /** The draggable points that this view adds. */
  handles: Vec[];
  /** Runs the query, paints its answer, and returns it in words. */
  paint(ctx: CanvasRenderingContext2D): string;
  /** The query as code. */
  code(): string[];
}

const areConvex = (): boolean => [a, b].every(({ shape }) => CONVEX_POLYGONS.includes(shape));
const rayDirection = (): Vec => ({ x: rayAim.x - rayStart.x, y: rayAim.y - rayStart.y });
const sweepMotion = (): { dx: number; dy: number; rotation: number } => ({
  dx: goal.x - a.x,
  dy: goal.y - a.y,
  rotation: sweepSettings.rotation,
});

function paintAxis(ctx: CanvasRenderingContext2D): string {
  if (!areConvex()) return 'Takes a convex polygon or a rect for both';
  const parted = separatingAxis(a, b);
  if (!parted) {
    const shared = intersection(a, b);
    if (shared) paintShape(ctx, shared, 'hit', 0.5);
    return `None. Their intersection has an area of ${(shared ? area(shared) : 0).toFixed(0)}.`;
  }
  const { axis } = parted;
  const across = { x: -axis.y, y: axis.x };
  // The axis has no position, so it is drawn beside the shapes, on the side with more room.
  const offsetOf = ({ x, y }: Vec): number => x * across.x + y * across.y;
  const middle = (offsetOf(a) + offsetOf(b)) / 2;
  const offset = middle + (offsetOf(MIDDLE) > middle ? 130 : -130);
  const at = (position: number, aside = offset): Vec => along(along({ x: 0, y: 0 }, across, aside), axis, position);
  paintLine(ctx, at(-2000), at(2000), 'muted', 1);
  for (const [figure, shadow, tint] of [
    [a, parted.a, 'accent'],
    [b, parted.b, 'second'],
  ] as const) {
    paintLine(ctx, at(shadow[0]), at(shadow[1]), tint, 6);
    ctx.globalCompositeOperation = 'destination-over';
    for (const end of shadow) paintLine(ctx, at(end), at(end, offsetOf(figure)), 'line', 1);
    ctx.globalCompositeOperation = 'source-over';
  }
  return `The projections are ${(parted.b[0] - parted.a[1]).toFixed(1)} apart`;
}

function paintContact(ctx: CanvasRenderingContext2D): string {
  const found = contact(a, b);
  if (!found) return 'None';
  paintGhost(ctx, { ...b, ...along(b, found.normal, found.depth) }, 'second');
  paintArrow(ctx, found.point, found.normal, found.depth, 'hit');
  return `Move B by ${found.depth.toFixed(1)} to part them`;
}

function paintClosest(ctx: CanvasRenderingContext2D): string {
  const found = closestPoints(a, b);
  if (!found) return 'None';
  paintLine(ctx, found.pointA, found.pointB, 'text');
  for (const end of [found.pointA, found.pointB]) paintDot(ctx, end, 'text');
  return `${found.distance.toFixed(1)} apart`;
}

function paintRay(ctx: CanvasRenderingContext2D): string {
  const direction = rayDirection();
  if (direction.x === 0 && direction.y === 0) return 'Drag its two handles apart';
  const hits = [a, b].flatMap((figure) => raycast(figure, { origin: rayStart, direction }) ?? []);
  const hit = hits.sort((one, other) => one.distance - other.distance).at(0);
  paintLine(ctx, rayStart, hit?.point ?? along(rayStart, direction, 1000), 'good');
  if (hit) paintArrow(ctx, hit.point, hit.normal, 30, 'good');
  return hit ? `Hits after ${hit.distance.toFixed(1)}` : 'Misses';
}

function paintSweep(ctx: CanvasRenderingContext2D): string {
  const { rotation, samples } = sweepSettings;
  const motion = sweepMotion();
  const at = (time: number): Figure => ({
    ...a,
    x: a.x + motion.dx * time,
    y: a.y + motion.dy * time,
    rotation: a.rotation + rotation * time,
  });
  const [swept, sampled] = [sweep(a, motion, b), sweep(a, motion, b, { samples })];
  paintLine(ctx, a, goal, 'muted', 1);
  for (let i = 1; i / samples <= (sampled?.time ?? 1); i++)
    paintGhost(ctx, at(i / samples), i / samples === sampled?.time ? 'hit' : 'muted');
  if (swept) {
    paintShape(ctx, at(swept.time), 'good', 0.08);
    paintArrow(ctx, swept.point, swept.normal, 30, 'good');
  }
  const words = (hit: { time: number } | null): string => (hit ? `hit at ${hit.time.toFixed(3)}` : 'miss');
  return `Sweep: ${words(swept)}. ${counted(samples, 'sample')}: ${words(sampled)}.`;
}

/** A line that reads one field of a query's result, with that field's value. */
const reading = <Field extends string>(
  query: string,
  result: Record<NoInfer<Field>, unknown> | null,
  field: Field,
): string => `${query}?.${field}; // ${literal(result?.[field])}`;

function axisCode(): string[] {
  if (!areConvex()) return [];
  const parted = separatingAxis(a, b);
  return [reading('separatingAxis(a, b)', parted, 'axis'), ...(parted ? [] : ['intersection(a, b);'])];
}

const contactCode = (): string[] => [reading('contact(a, b)', contact(a, b), 'depth')];
const closestCode = (): string[] => [reading('closestPoints(a, b)', closestPoints(a, b), 'distance')];

function rayCode(): string[] {
  const ray = { origin: rayStart, direction: rayDirection() };
  if (ray.direction.x === 0 && ray.direction.y === 0) return [];
  const casts = Object.entries({ a, b }).map(([name, figure]) =>
    reading(`raycast(${name}, ray)`, raycast(figure, ray), 'distance'),
  );
  return ['', `const ray = ${literal(ray)};`, ...casts];
}

function sweepCode(): string[] {
  const [motion, { samples }] = [sweepMotion(), sweepSettings];
  return [
    '',
    `const motion = ${literal(motion)};`,
    reading('sweep(a, motion, b)', sweep(a, motion, b), 'time'),
    reading(`sweep(a, motion, b, ${literal({ samples })})`, sweep(a, motion, b, { samples }), 'time'),
  ];
}

export const VIEWS: View[] = [
  { id: 'axis', title: 'Separating axis', isShown: true, handles: [], paint: paintAxis, code: axisCode },
  { id: 'contact', title: 'Contact', isShown: true, handles: [], paint: paintContact, code: contactCode },
  { id: 'closest', title: 'Closest points', isShown: true, handles: [], paint: paintClosest, code: closestCode },
  { id: 'ray', title: 'Ray', isShown: true, handles: [rayStart, rayAim], paint: paintRay, code: rayCode },
  {
    id: 'sweep',
    title: 'Sweep beside multisampling',
    isShown: false,
    handles: [goal],
    paint: paintSweep,
    code: sweepCode,
  },
];
