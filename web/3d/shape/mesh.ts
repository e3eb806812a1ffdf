import { checkBoolean, checkOptions, checkWhole, isList, wrongType } from '../../runtime/check.js';
import { MAX_VERTICES } from '../../runtime/limits.js';
import { Kind, Solidity } from '../abi.generated.js';
import { call, sendList, views } from '../channel.js';
import * as core from '../core.generated.js';
import type { Points } from '../types.js';
import { Resource } from './resource.js';
import { readPoints } from './vectors.js';

declare module '../types.js' {
  interface ShapeClasses {
    mesh: Mesh;
  }
}

const CALLER = 'mesh';

/**
 * The options of `mesh`.
 * @example
 * const interleaved: MeshOptions = { stride: 8, offset: 0, solid: false };
 */
export interface MeshOptions {
  /** Whether the mesh has an inside. By default it does if it is closed, once coincident vertices are welded. */
  solid?: boolean | undefined;
  /** For interleaved numbers: how many from one vertex to the next, and how many come before the first. */
  stride?: number | undefined;
  offset?: number | undefined;
}

/**
 * Triangles, as a solid or a surface. Make it with `mesh()`.
 * @example
 * const triangle: Mesh = mesh([0, 0, 0, 1, 0, 0, 0, 1, 0]);
 * triangle.solid; // false
 */
export class Mesh extends Resource {
  readonly kind = 'mesh';
  /** Whether the mesh has an inside, rather than being only a surface. */
  readonly solid: boolean;

  /** @internal */
  constructor(handle: number, solid: boolean) {
    super({ code: Kind.mesh, handle });
    this.solid = solid;
  }
}

function checkSolidity(solid: unknown): Solidity {
  if (solid === undefined) return Solidity.solidIfClosed;
  return checkBoolean(CALLER, 'solid', solid) ? Solidity.solid : Solidity.surface;
}

function readIndices(indices: unknown, vertexCount: number): Uint32Array {
  const isGiven = indices !== undefined && indices !== null;
  if (isGiven && !isList(indices)) throw wrongType(CALLER, 'indices', 'a list of numbers', indices);
  const count = isGiven ? indices.length : vertexCount;
  const name = isGiven ? 'indices' : 'positions';
  if (count % 3 !== 0)
    throw new RangeError(`${CALLER}: ${name} must have three corners for each triangle, but has ${count}`);
  if (count > 3 * MAX_VERTICES)
    throw new RangeError(`${CALLER}: ${name} must have at most 2^22 triangles, but has ${count / 3}`);
  const numbers = new Uint32Array(count);
  for (let i = 0; i < count; i++) {
    const index = isGiven ? indices[i] : i;
    const isValid = typeof index === 'number' && index >>> 0 === index && index < vertexCount;
    numbers[i] = isValid ? index : checkWhole(CALLER, `indices[${i}]`, index, 0, vertexCount - 1);
  }
  return numbers;
}

/**
 * A mesh of triangles: three indices each, or without indices, three vertices each. They are copied.
 * @example
 * const cube = new THREE.BoxGeometry();
 * const solid = mesh(cube.attributes.position.array, cube.index?.array);
 */
export function mesh(positions: Points, indices?: ArrayLike<number> | null, options?: MeshOptions): Mesh {
  const { solid, stride = 3, offset = 0 } = checkOptions(CALLER, options);
  const solidity = checkSolidity(solid);
  const vertices = readPoints(CALLER, 'positions', positions, {
    stride: checkWhole(CALLER, 'stride', stride, 3),
    offset: checkWhole(CALLER, 'offset', offset, 0),
    // Without indices, each triangle has three vertices of its own.
    maxCount: (indices ? 1 : 3) * MAX_VERTICES,
  });
  const corners = readIndices(indices, vertices.length / 3);
  const handle = call(CALLER, () => {
    sendList(vertices, corners);
    return core.createMesh(vertices.length / 3, solidity);
  });
  return new Mesh(handle, views().reply[0] === 1);
}
