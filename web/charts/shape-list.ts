import { Kind } from '../2d/abi.generated.js';
import { call } from '../2d/channel.js';
import * as core from '../2d/core.generated.js';
import { release } from '../2d/instance.js';
import { stagedKey, stageOne } from '../2d/shape/operands.js';
import type { Ref } from '../runtime/ref.js';
import type { Reader } from './columns.js';

/** The distinct shapes of some rows. The module holds them until the list is released. */
export interface ShapeList extends Ref {
  /** For each row, its shape's place in the list, or -1 if it has none. */
  indices: Float64Array;
}

/**
 * Sends each row's shape to the module. Rows often share a shape or make equal ones, so duplicates are stored once.
 * Unless `centres` is false, a shape with no pose is centred on its bounds.
 */
export function listShapes(caller: string, count: number, read: Reader, centres = true): ShapeList {
  const indices = new Float64Array(count).fill(-1);
  const list: ShapeList = { code: Kind.compound, handle: call(caller, () => core.startCompound()), indices };
  const known = new Map<string, number>();
  try {
    for (let row = 0; row < count; row++) {
      const shape = read(row);
      if (shape === undefined || shape === null) continue;
      stageOne(caller, `shape of row ${row}`, shape);
      const key = stagedKey();
      if (!known.has(key)) {
        call(caller, () => core.addItemShape(list.handle, centres));
        known.set(key, known.size);
      }
      indices[row] = known.get(key) ?? -1;
    }
    return list;
  } catch (error) {
    release(list);
    throw error;
  }
}
