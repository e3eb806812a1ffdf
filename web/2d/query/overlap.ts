import { type Fields, isObject } from '../../runtime/check.js';
import { errorOf, statusOf } from '../../runtime/status.js';
import { Kind } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { MASK_REF, type WithRefs } from '../handle.js';
import { stageTwo } from '../shape/operands.js';
import { preparedHandle } from '../shape/prepared.js';

// The overlap test, and its fast paths. These skip staging (writing operands into the module's memory) and pass their
// numbers as arguments, whose range the module checks. They take two masks or two polygons under at most one pose each,
// and circles and axis-aligned rects that are only translated. The functions are kept short, since an engine inlines
// only short ones, and inlining is what spares the caller's `{ shape, x, y }` from being allocated.

/** A fast path's result for input that it cannot handle, or that is invalid. A negative Status is treated alike. */
const UNDECIDED = -1;
const NO_POSE: Fields = {};

/** The handle of the mask in a wrapper that has no matrix, or 0. */
function posedHandle({ shape, transform }: Fields): number {
  return transform === undefined && isObject(shape) ? ((shape as WithRefs)[MASK_REF]?.handle ?? 0) : 0;
}

function onlyMoves({ rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 }: Fields): boolean {
  return rotation === 0 && scaleX === 1 && scaleY === 1 && pivotX === 0 && pivotY === 0;
}

function overlapPosed(handleA: number, a: Fields, handleB: number, b: Fields): number {
  const { x: ax = 0, y: ay = 0, rotation: ar = 0, scaleX: as = 1, scaleY: at = 1, pivotX: ap = 0, pivotY: aq = 0 } = a;
  const { x: bx = 0, y: by = 0, rotation: br = 0, scaleX: bs = 1, scaleY: bt = 1, pivotX: bp = 0, pivotY: bq = 0 } = b;
  if (typeof ax !== 'number' || typeof ay !== 'number' || typeof ar !== 'number') return UNDECIDED;
  if (typeof bx !== 'number' || typeof by !== 'number' || typeof br !== 'number') return UNDECIDED;
  if (typeof as !== 'number' || typeof at !== 'number' || typeof ap !== 'number') return UNDECIDED;
  if (typeof bs !== 'number' || typeof bt !== 'number' || typeof bp !== 'number') return UNDECIDED;
  if (typeof aq !== 'number' || typeof bq !== 'number') return UNDECIDED;
  return core.posedShapesOverlap(handleA, ax, ay, ar, as, at, ap, aq, handleB, bx, by, br, bs, bt, bp, bq);
}

function overlapMoved(handleA: number, a: Fields, handleB: number, b: Fields): number {
  const { x: ax = 0, y: ay = 0 } = a;
  const { x: bx = 0, y: by = 0 } = b;
  if (typeof ax !== 'number' || typeof ay !== 'number') return UNDECIDED;
  if (typeof bx !== 'number' || typeof by !== 'number') return UNDECIDED;
  return (bx | 0) === bx && (by | 0) === by && (ax | 0) === ax && (ay | 0) === ay
    ? core.shiftedMasksOverlap(handleA, ax, ay, handleB, bx, by)
    : core.movedMasksOverlap(handleA, ax, ay, handleB, bx, by);
}

function overlapDirectly(a: Fields, b: Fields): number {
  const bareA = (a as WithRefs)[MASK_REF];
  const bareB = (b as WithRefs)[MASK_REF];
  const handleA = bareA === undefined ? posedHandle(a) : bareA.handle;
  const handleB = bareB === undefined ? posedHandle(b) : bareB.handle;
  if (handleA === 0 || handleB === 0) return UNDECIDED;
  const poseA = bareA === undefined ? a : NO_POSE;
  const poseB = bareB === undefined ? b : NO_POSE;
  if (!((bareB !== undefined || onlyMoves(b)) && (bareA !== undefined || onlyMoves(a)))) {
    return overlapPosed(handleA, poseA, handleB, poseB);
  }
  return overlapMoved(handleA, poseA, handleB, poseB);
}

const isRoundedBox = (shape: Fields): boolean =>
  shape.kind === 'circle' || (shape.kind === 'rect' && shape.rotation === 0);

function overlapRoundedBoxes(a: Fields, poseA: Fields, b: Fields, poseB: Fields): number {
  const isRoundA = a.kind === 'circle';
  const isRoundB = b.kind === 'circle';
  const { x: ax, y: ay } = a;
  const { x: bx, y: by } = b;
  const aw = isRoundA ? 0 : a.width,
    ah = isRoundA ? 0 : a.height,
    ar = isRoundA ? a.radius : 0;
  const bw = isRoundB ? 0 : b.width,
    bh = isRoundB ? 0 : b.height,
    br = isRoundB ? b.radius : 0;
  const { x: ap = 0, y: aq = 0 } = poseA;
  const { x: bp = 0, y: bq = 0 } = poseB;
  if (typeof ax !== 'number' || typeof ay !== 'number' || typeof ap !== 'number') return UNDECIDED;
  if (typeof bx !== 'number' || typeof by !== 'number' || typeof bp !== 'number') return UNDECIDED;
  if (typeof aw !== 'number' || typeof ah !== 'number' || typeof ar !== 'number') return UNDECIDED;
  if (typeof bw !== 'number' || typeof bh !== 'number' || typeof br !== 'number') return UNDECIDED;
  if (typeof aq !== 'number' || typeof bq !== 'number') return UNDECIDED;
  return core.roundedBoxesOverlap(ax, ay, aw, ah, ar, ap, aq, bx, by, bw, bh, br, bp, bq);
}

function overlapPlain(a: Fields, b: Fields): number {
  const { shape: first = a } = a;
  const { shape: second = b } = b;
  if (!isObject(first) || !isObject(second) || first.shape !== undefined || second.shape !== undefined)
    return UNDECIDED;
  const poseA = first === a ? NO_POSE : a;
  const poseB = second === b ? NO_POSE : b;
  if (poseA.transform !== undefined || poseB.transform !== undefined) return UNDECIDED;
  if (first.kind === 'polygon' && second.kind === 'polygon') {
    const handleA = preparedHandle(Kind.polygon, first.rings);
    const handleB = preparedHandle(Kind.polygon, second.rings);
    return handleA === 0 || handleB === 0 ? UNDECIDED : overlapPosed(-handleA, poseA, -handleB, poseB);
  }
  if (!(isRoundedBox(first) && isRoundedBox(second) && onlyMoves(poseA) && onlyMoves(poseB))) return UNDECIDED;
  // This path may be the first use of the module, whose plain (non-embind) exports exist only once it has started.
  core.linker.start();
  return overlapRoundedBoxes(first, poseA, second, poseB);
}

function overlapOthers(caller: string, a: unknown, b: unknown): number {
  let answer;
  try {
    answer = isObject(a) && isObject(b) ? overlapPlain(a, b) : UNDECIDED;
    if (answer >= 0) return answer;
    stageTwo(caller, a, b);
    answer = core.operandsOverlap();
  } catch (error) {
    answer = statusOf(error);
  }
  if (answer < 0) throw errorOf(caller, answer);
  return answer;
}

export function testOverlap(caller: string, a: unknown, b: unknown): boolean {
  const answer = isObject(a) && isObject(b) ? overlapDirectly(a, b) : UNDECIDED;
  return (answer < 0 ? overlapOthers(caller, a, b) : answer) === 1;
}
