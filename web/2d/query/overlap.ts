import { type Fields, isObject } from '../../runtime/check.js';
import type { Ref } from '../../runtime/ref.js';
import { errorOf, statusOf } from '../../runtime/status.js';
import { Kind } from '../abi.generated.js';
import * as core from '../core.generated.js';
import { MASK_REF, type WithRefs } from '../handle.js';
import { stageTwo } from '../shape/operands.js';
import { preparedHandle } from '../shape/prepared.js';

// The overlap test, and its fast paths. These skip staging (writing operands into the module's memory) and pass their
// numbers as arguments, whose range the module checks. They take two masks or two polygons under at most one pose each,
// and circles and axis-aligned rects that are only translated.
//
// Inlining is what spares the caller's `{ shape, x, y }` from being allocated, and V8 inlines only about 900 bytes of
// bytecode into one function. It leaves out calls that never ran, so each case has a short function of its own.

/** A fast path's result for input that it cannot handle, or that is invalid. A negative Status is treated alike. */
const UNDECIDED = -1;
const NO_POSE: Fields = {};

const wrappedMask = (placed: Fields): Ref | undefined => (placed.shape as WithRefs | null | undefined)?.[MASK_REF];

const holdsMask = (placed: Fields): boolean =>
  (placed as WithRefs)[MASK_REF] !== undefined || wrappedMask(placed) !== undefined;

/** Tests `kind` before `shape`, since an engine can tell at compile time that a wrapper has none. */
const isBare = (placed: Fields): boolean => placed.kind !== undefined && placed.shape === undefined;

function isUpright({ rotation = 0, scaleX = 1, scaleY = 1, pivotX = 0, pivotY = 0 }: Fields): boolean {
  return rotation === 0 && scaleX === 1 && scaleY === 1 && pivotX === 0 && pivotY === 0;
}

/** Most poses either leave these fields out or turn, and both take less code to test than the defaults do. */
const onlyMoves = (pose: Fields): boolean =>
  pose.transform === undefined &&
  ((pose.rotation === undefined &&
    pose.scaleX === undefined &&
    pose.scaleY === undefined &&
    pose.pivotX === undefined &&
    pose.pivotY === undefined) ||
    (!pose.rotation && isUpright(pose)));

function overlapPosed(handleA: number, a: Fields, handleB: number, b: Fields): number {
  if (a.transform !== undefined || b.transform !== undefined) return UNDECIDED;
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

function overlapMasks(a: Fields, b: Fields): number {
  const bareA = (a as WithRefs)[MASK_REF];
  const bareB = (b as WithRefs)[MASK_REF];
  const maskA = bareA ?? wrappedMask(a);
  const maskB = bareB ?? wrappedMask(b);
  if (maskA === undefined || maskB === undefined) return UNDECIDED;
  const poseA = bareA === undefined ? a : NO_POSE;
  const poseB = bareB === undefined ? b : NO_POSE;
  if ((bareB !== undefined || onlyMoves(b)) && (bareA !== undefined || onlyMoves(a))) {
    return overlapMoved(maskA.handle, poseA, maskB.handle, poseB);
  }
  return overlapPosed(maskA.handle, poseA, maskB.handle, poseB);
}

function overlapCircles(a: Fields, poseA: Fields, b: Fields, poseB: Fields): number {
  const { x: ax, y: ay, radius: ar } = a;
  const { x: bx, y: by, radius: br } = b;
  const { x: ap = 0, y: aq = 0 } = poseA;
  const { x: bp = 0, y: bq = 0 } = poseB;
  if (typeof ax !== 'number' || typeof ay !== 'number' || typeof ar !== 'number') return UNDECIDED;
  if (typeof bx !== 'number' || typeof by !== 'number' || typeof br !== 'number') return UNDECIDED;
  if (typeof ap !== 'number' || typeof aq !== 'number') return UNDECIDED;
  if (typeof bp !== 'number' || typeof bq !== 'number') return UNDECIDED;
  // This may be the first use of the module, whose plain (non-embind) exports exist only once it has started.
  core.linker.start();
  return core.circlesOverlap(ax, ay, ar, ap, aq, bx, by, br, bp, bq);
}

function overlapRoundedBoxes(a: Fields, poseA: Fields, b: Fields, poseB: Fields): number {
  const isRoundA = a.kind === 'circle';
  const isRoundB = b.kind === 'circle';
  if (!isRoundA && (a.kind !== 'rect' || a.rotation !== 0)) return UNDECIDED;
  if (!isRoundB && (b.kind !== 'rect' || b.rotation !== 0)) return UNDECIDED;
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
  core.linker.start();
  return core.roundedBoxesOverlap(ax, ay, aw, ah, ar, ap, aq, bx, by, bw, bh, br, bp, bq);
}

function overlapPolygons(a: Fields, poseA: Fields, b: Fields, poseB: Fields): number {
  const handleA = preparedHandle(Kind.polygon, a.rings);
  const handleB = preparedHandle(Kind.polygon, b.rings);
  try {
    return handleA === 0 || handleB === 0 ? UNDECIDED : overlapPosed(-handleA, poseA, -handleB, poseB);
  } catch (error) {
    return statusOf(error);
  }
}

function overlapPlain(a: Fields, b: Fields): number {
  const isBareA = isBare(a);
  const isBareB = isBare(b);
  const first = isBareA ? a : a.shape;
  const second = isBareB ? b : b.shape;
  if (!isObject(first) || !isObject(second) || first.shape !== undefined || second.shape !== undefined)
    return UNDECIDED;
  const poseA = isBareA ? NO_POSE : a;
  const poseB = isBareB ? NO_POSE : b;
  const { kind } = first;
  if (kind === 'polygon' && second.kind === 'polygon') return overlapPolygons(first, poseA, second, poseB);
  if (!((isBareA || onlyMoves(a)) && (isBareB || onlyMoves(b)))) return UNDECIDED;
  if (kind === 'circle' && second.kind === 'circle') return overlapCircles(first, poseA, second, poseB);
  return overlapRoundedBoxes(first, poseA, second, poseB);
}

function overlapStaged(caller: string, a: unknown, b: unknown): number {
  let answer;
  try {
    stageTwo(caller, a, b);
    answer = core.operandsOverlap();
  } catch (error) {
    answer = statusOf(error);
  }
  if (answer < 0) throw errorOf(caller, answer);
  return answer;
}

export function testOverlap(caller: string, a: unknown, b: unknown): boolean {
  let answer = UNDECIDED;
  if (isObject(a) && isObject(b)) answer = holdsMask(a) ? overlapMasks(a, b) : overlapPlain(a, b);
  return (answer < 0 ? overlapStaged(caller, a, b) : answer) === 1;
}
