import { type Fields, isObject } from '../check.js';
import { LINK, type Linked } from './handle.js';
import { direct } from './instance.js';
import { stageTwo } from './operands.js';
import { refusal } from './status.js';

// Masks under at most one pose each, as most sprites are, skip staging: their numbers travel as arguments, and the
// module checks the range. The functions are kept short, since an engine inlines only short ones, and inlining is
// what spares the caller's `{ shape, x, y }` from being allocated.

/** Not an answer: the input is more than the short way takes, or is wrong. Statuses are negative too. */
const UNDECIDED = -1;
const NO_POSE: Fields = {};

/** The handle of the mask in a wrapper that has no matrix, or 0. */
function posedHandle({ shape, transform }: Fields): number {
  return transform === undefined && isObject(shape) ? ((shape as Linked)[LINK]?.handle ?? 0) : 0;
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
  return direct._posedMasksOverlap(handleA, ax, ay, ar, as, at, ap, aq, handleB, bx, by, br, bs, bt, bp, bq);
}

function overlapMoved(handleA: number, a: Fields, handleB: number, b: Fields): number {
  const { x: ax = 0, y: ay = 0 } = a;
  const { x: bx = 0, y: by = 0 } = b;
  if (typeof ax !== 'number' || typeof ay !== 'number') return UNDECIDED;
  if (typeof bx !== 'number' || typeof by !== 'number') return UNDECIDED;
  return (bx | 0) === bx && (by | 0) === by && (ax | 0) === ax && (ay | 0) === ay
    ? direct._shiftedMasksOverlap(handleA, ax, ay, handleB, bx, by)
    : direct._movedMasksOverlap(handleA, ax, ay, handleB, bx, by);
}

function overlapDirectly(a: Fields, b: Fields): number {
  const bareA = (a as Linked)[LINK];
  const bareB = (b as Linked)[LINK];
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

function overlapStaged(caller: string, a: unknown, b: unknown): number {
  stageTwo(caller, a, b);
  const answer = direct._operandsOverlap();
  if (answer < 0) throw refusal(caller, answer);
  return answer;
}

export function testOverlap(caller: string, a: unknown, b: unknown): boolean {
  const answer = isObject(a) && isObject(b) ? overlapDirectly(a, b) : UNDECIDED;
  return (answer < 0 ? overlapStaged(caller, a, b) : answer) === 1;
}
