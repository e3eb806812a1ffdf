import { checkCoordinate, checkObject, isList, wrongType } from '../check.js';
import { listView } from '../core/instance.js';
import { call } from '../core/status.js';
import { type State, worldHandle } from './state.js';

const CALLER = 'world.setPoses';
const KEYS = ['x', 'y', 'rotation'];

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

export function setPoses(state: State<unknown>, poses: unknown): void {
  const fields = checkObject(CALLER, 'poses', poses);
  if (isList(fields)) throw wrongType(CALLER, 'poses', '{ x?, y?, rotation? }', poses);
  const lists = KEYS.map((key) => {
    const { [key]: list = [] } = fields;
    if (isList(list)) return list;
    throw wrongType(CALLER, key, 'an array of numbers', list);
  });
  const columns = lists.map((list) => numbersOf(list, state.bodies.length));
  const [x, y, rotation] = columns;
  const handle = worldHandle(CALLER, state);
  const isDone = call(CALLER, (core) => {
    const all = listView(core.resizeList(x.length + y.length + rotation.length));
    all.set(x);
    all.set(y, x.length);
    all.set(rotation, x.length + y.length);
    return core.setPoses(handle, x.length, y.length);
  });
  if (isDone) return;
  columns.forEach((column, which) => {
    column.forEach((number, index) => {
      const given = Number.isNaN(number) ? lists[which][index] : number;
      if (state.bodies[index]) checkCoordinate(CALLER, `${KEYS[which]}[${index}]`, given);
    });
  });
  throw new TypeError(`${CALLER}: poses was changed while it was being read`);
}
