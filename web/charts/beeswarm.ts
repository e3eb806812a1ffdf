import * as core from '../2d/core.generated.js';
import { release } from '../2d/instance.js';
import { checkOptions } from '../runtime/check.js';
import { readerOf } from './columns.js';
import { withObstacles } from './obstacles.js';
import type { BeeswarmLayout, BeeswarmOptions } from './options.js';
import { listShapes, type ShapeList } from './shape-list.js';
import { layOutSwarm, readSwarm, type Swarm } from './swarm.js';

const CALLER = 'beeswarm';

/** The shapes that the accessor gives for the rows that have a value, or the one shape that all rows share. */
function shapesOf({ table, values }: Swarm, accessor: unknown): ShapeList {
  const read = readerOf(CALLER, 'shape', table, accessor);
  if (read) return listShapes(CALLER, table.count, (row) => (Number.isNaN(values[row]) ? null : read(row)));
  return Object.assign(
    listShapes(CALLER, 1, () => accessor),
    { indices: new Float64Array(table.count) },
  );
}

/**
 * Lays items out along an axis so that none overlap, each exactly at its value and as near its baseline as it can be.
 * @example
 * const { x, y, missing } = beeswarm(penguins, { value: (d) => scale(d.mass), radius: 4, center: 150 });
 * penguins.forEach((d, i) => drawDot(x[i], y[i]));
 */
export function beeswarm<T>(data: Iterable<T> | ArrayLike<T>, options?: BeeswarmOptions<T>): BeeswarmLayout {
  const swarm = readSwarm(data, checkOptions(CALLER, options));
  const { shape, obstacles } = swarm.options;
  const shapes = shape === undefined || shape === null ? undefined : shapesOf(swarm, shape);
  try {
    return withObstacles(CALLER, obstacles, (handle) =>
      layOutSwarm(swarm, () => core.layOutShapes(shapes?.handle ?? 0, handle, swarm.swapsAxes), shapes?.indices),
    );
  } finally {
    if (shapes) release(shapes);
  }
}
