import { checkCoordinate, checkObject, isList, wrongType } from '../check.js';
import { type State, worldHandle } from './state.js';

const CALLER = 'world.setPoses';

/** Up to that many of its numbers, with NaN for anything else. Reading the result runs no code of the user's. */
function numbersOf(list: ArrayLike<unknown>, most: number): Float64Array | Float32Array {
  if (list instanceof Float64Array || list instanceof Float32Array) return list.subarray(0, most);
  const numbers = new Float64Array(Math.min(list.length, most));
  for (let i = 0; i < numbers.length; i++) {
    const value = list[i];
    numbers[i] = typeof value === 'number' ? value : NaN;
  }
  return numbers;
}

/** `widths` names the lists, and tells how many numbers each has for a body. */
export function setPoses(state: State<unknown>, poses: unknown, widths: [name: string, width: number][]): void {
  const fields = checkObject(CALLER, 'poses', poses);
  if (isList(fields)) throw wrongType(CALLER, 'poses', `{ ${widths.map(([name]) => `${name}?`).join(', ')} }`, poses);
  const lists = widths.map(([name, width]) => {
    const { [name]: list = [] } = fields;
    if (!isList(list)) throw wrongType(CALLER, name, 'an array of numbers', list);
    if (list.length % width === 0) return list;
    throw new RangeError(`${CALLER}: ${name} must hold ${width} numbers for each body, but has ${list.length}`);
  });
  const columns = lists.map((list, which) => numbersOf(list, widths[which][1] * state.bodies.length));
  const handle = worldHandle(CALLER, state);
  const isDone = state.runtime.call(CALLER, (core) => {
    const all = state.runtime.listView(core.resizeList(columns.reduce((sum, { length }) => sum + length, 0)));
    let at = 0;
    for (const column of columns) {
      all.set(column, at);
      at += column.length;
    }
    return core.setPoses(handle, columns[0].length, columns[1].length);
  });
  if (isDone) return;
  widths.forEach(([name, width], which) => {
    columns[which].forEach((number, at) => {
      const given = Number.isNaN(number) ? lists[which][at] : number;
      if (state.bodies[Math.floor(at / width)]) checkCoordinate(CALLER, `${name}[${at}]`, given);
    });
  });
  throw new RangeError(`${CALLER}: a quaternion has no length, or poses was changed while it was being read`);
}
