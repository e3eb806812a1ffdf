import { release } from '../2d/instance.js';
import { buildCompound } from '../2d/shape/compound.js';

/** Calls use() with the handle of a compound of the obstacles, or with 0 if none were given. */
export function withObstacles<T>(caller: string, obstacles: unknown, use: (handle: number) => T): T {
  if (obstacles === undefined) return use(0);
  const compound = buildCompound(caller, 'obstacles', obstacles);
  try {
    return use(compound.handle);
  } finally {
    release(compound);
  }
}
