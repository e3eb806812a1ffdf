import type { BatchedMesh, InstancedMesh, Mesh as ThreeMesh } from 'three';
import { type Compound, compound, type Shape } from '../../3d/index.js';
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

/** The parts' compound, which `memo` keeps for the owner until one of them changes. */
export function combine(memo: Memo<Compound>, owner: object, parts: Part[]): Compound {
  const inputs: unknown[] = [];
  for (const { shape, transform } of parts) inputs.push(shape, ...transform.elements);
  return memo.get(owner, inputs, () => compound(parts));
}

function instancedParts(object: InstancedMesh, solid: boolean | undefined): Part[] {
  if (object.morphTexture) throw new RangeError('its instances are morphed, which cannot be read');
  const shape = meshOf(object, object, rangesOf(object), solid);
  return Array.from({ length: Math.min(object.count, object.instanceMatrix.count) }, (_, id) => {
    const transform = object.matrix.clone();
    object.getMatrixAt(id, transform);
    return { shape, transform };
  });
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
  if ('isInstancedMesh' in object) return combine(instances, object, instancedParts(object as InstancedMesh, solid));
  if ('isBatchedMesh' in object) return combine(instances, object, batchedParts(object as BatchedMesh, solid));
  return meshOf(object, object, rangesOf(object), solid);
}
