import type { BatchedMesh, InstancedMesh, Mesh as ThreeMesh, TypedArray } from 'three';
import { type Compound, compound, type Placed, type Shape } from '../../3d/index.js';
import { Memo } from '../memo.js';
import { meshOf, rangesOf } from './triangles.js';

// The shape of each kind of mesh, in its own coordinates.

export interface Part {
  shape: Shape;
  transform: { elements: number[] };
}

/** What a BatchedMesh keeps to itself. Its methods cannot list the ids in use, and throw for any other. */
interface Batch {
  _instanceInfo: { active: boolean; visible: boolean; geometryIndex: number }[];
  _geometryInfo: { start: number; count: number }[];
}

const instances = /* @__PURE__ */ new Memo<Compound>();
const lastMatrices = /* @__PURE__ */ new WeakMap<InstancedMesh, TypedArray>();

/** The parts' compound, which `memo` keeps for the owner until one of them changes. */
export function combine(memo: Memo<Compound>, owner: object, parts: Part[]): Compound {
  const inputs: unknown[] = [];
  for (const { shape, transform } of parts) inputs.push(shape, ...transform.elements);
  return memo.get(owner, inputs, () => compound(parts));
}

/** A copy of the instances' matrices, which is the same array for as long as they are unchanged. */
function matricesOf(object: InstancedMesh): TypedArray {
  const now = object.instanceMatrix.array.subarray(0, 16 * object.count);
  const last = lastMatrices.get(object);
  let same = 0;
  while (same < now.length && now[same] === last?.[same]) same++;
  if (same === last?.length && same === now.length) return last;
  const copy = now.slice();
  lastMatrices.set(object, copy);
  return copy;
}

function instancedShape(object: InstancedMesh, solid: boolean | undefined): Compound {
  if (object.morphTexture) throw new RangeError('its instances are morphed, which cannot be read');
  const [shape, matrices] = [meshOf(object, object, rangesOf(object), solid), matricesOf(object)];
  const instance = (_: unknown, id: number): Placed => ({
    shape,
    transform: { elements: matrices.subarray(16 * id, 16 * (id + 1)) },
  });
  return instances.get(object, [shape, matrices], () =>
    compound(Array.from({ length: matrices.length / 16 }, instance)),
  );
}

function batchedParts(object: BatchedMesh, solid: boolean | undefined): Part[] {
  const { _instanceInfo: entries, _geometryInfo: geometries } = object as unknown as Batch;
  return entries.flatMap(({ active, visible, geometryIndex }, id) => {
    if (!active || !visible) return [];
    const range = geometries[geometryIndex];
    const shape = meshOf(object, range, [[range.start, range.start + range.count]], solid);
    return { shape, transform: object.getMatrixAt(id, object.matrix.clone()) };
  });
}

export function localShape(object: ThreeMesh, solid: boolean | undefined): Shape {
  if ('isInstancedMesh' in object) return instancedShape(object as InstancedMesh, solid);
  if ('isBatchedMesh' in object) return combine(instances, object, batchedParts(object as BatchedMesh, solid));
  return meshOf(object, object, rangesOf(object), solid);
}
