import { checkCoordinate, checkObject, isList, wrongType } from '../../runtime/check.js';
import { type State, worldHandle } from './state.js';

const CALLER = 'world.setPoses';

/** The list's first `count` items, with NaN for any that is not a number. Reading the result runs no user code. */
function numbersOf(list: ArrayLike<unknown>, count: number): Float64Array | Float32Array {
  if (count > 0 && (list instanceof Float64Array || list instanceof Float32Array)) return list.subarray(0, count);
  const numbers = new Float64Array(count);
  for (let i = 0; i < numbers.length; i++) {
    const value = list[i];
    numbers[i] = typeof value === 'number' ? value : NaN;
  }
  return numbers;
}

/** Implements `world.setPoses`. `widths` names each list in `poses`, and how many numbers it holds per body. */
export function setPoses(state: State<unknown>, poses: unknown, widths: [name: string, width: number][]): void {
  const fields = checkObject(CALLER, 'poses', poses);
  if (isList(fields)) throw wrongType(CALLER, 'poses', `{ ${widths.map(([name]) => `${name}?`).join(', ')} }`, poses);
  const lists: ArrayLike<unknown>[] = [];
  const columns = widths.map(([name, width]) => {
    const { [name]: list = [] } = fields;
    if (!isList(list)) throw wrongType(CALLER, name, 'an array of numbers', list);
    const { length } = list;
    if (length % width !== 0)
      throw new RangeError(`${CALLER}: ${name} must hold ${width} numbers for each body, but has ${length}`);
    lists.push(list);
    return numbersOf(list, Math.min(length, width * state.bodies.length));
  });
  const handle = worldHandle(CALLER, state);
  const isDone = state.runtime.call(CALLER, () => {
    state.runtime.sendList(...columns);
    return state.core.setPoses(handle, columns[0].length, columns[1].length);
  });
  if (isDone) return;
  widths.forEach(([name, width], which) => {
    for (let column = columns[which], at = 0; at < column.length; at++) {
      const given = Number.isNaN(column[at]) ? lists[which][at] : column[at];
      if (state.bodies[Math.floor(at / width)]) checkCoordinate(CALLER, `${name}[${at}]`, given);
    }
  });
  throw new RangeError(`${CALLER}: a quaternion has no length, or poses was changed while it was being read`);
}
