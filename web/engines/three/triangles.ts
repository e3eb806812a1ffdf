import type { BufferAttribute, InterleavedBufferAttribute, Material, Mesh as ThreeMesh, SkinnedMesh } from 'three';
import { type Mesh, mesh } from '../../3d/index.js';
import { Memo } from '../memo.js';

// The triangles of a three.js mesh, in its own coordinates and its present pose.

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** From `start` up to `end`, in the geometry's index, or if it has none, in its vertices. */
export type Range = [start: number, end: number];

/** By object, and by geometry, so that the objects which share one share its mesh. */
const meshes = /* @__PURE__ */ new Memo<Mesh>();

/** The parts of the geometry that are drawn, in order. Groups count only when each has a material of its own. */
export function rangesOf({ geometry, material }: ThreeMesh): Range[] {
  const { index, attributes, drawRange, groups } = geometry;
  const last = Math.min((index ?? attributes.position).count, drawRange.start + drawRange.count);
  const parts = Array.isArray(material)
    ? groups.filter(({ materialIndex = 0 }) => material[materialIndex] as Material | undefined)
    : [drawRange];
  return parts
    .map(({ start, count }): Range => [Math.max(0, start, drawRange.start), Math.min(last, start + count)])
    .sort(([a], [b]) => a - b);
}

/** The vertex at each corner. A triangle that several groups hold is listed once. */
function cornersOf({ geometry: { index, attributes } }: ThreeMesh, ranges: Range[]): number[] {
  const corners: number[] = [];
  let at = 0;
  for (const [start, end] of ranges) {
    for (at = Math.max(at, start); at < end && at + 3 <= (index ?? attributes.position).count; at += 3)
      for (let corner = at; corner < at + 3; corner++) corners.push(index ? index.getX(corner) : corner);
  }
  return corners;
}

/** Only the vertices that are used are read, since a buffer may be far larger than its draw range. */
function build(object: ThreeMesh, ranges: Range[], solid: boolean | undefined): Mesh {
  const corners = cornersOf(object, ranges);
  const first = corners.reduce((least, vertex) => Math.min(least, vertex), corners.at(0) ?? 0);
  const last = corners.reduce((most, vertex) => Math.max(most, vertex), first);
  const { position } = object.geometry.attributes;
  if (corners.length > 0 && last >= position.count)
    throw new RangeError(`its index names vertex ${last}, but it has only ${position.count}`);
  const slots = new Int32Array(last - first + 1).fill(-1);
  const [positions, point] = [[] as number[], object.position.clone()];
  const indices = corners.map((vertex) => {
    if (slots[vertex - first] < 0) {
      slots[vertex - first] = positions.length / 3;
      // three.js would take z from the next vertex, though the GPU draws it at 0.
      if (position.itemSize === 2) point.set(position.getX(vertex), position.getY(vertex), 0);
      else object.getVertexPosition(vertex, point);
      positions.push(point.x, point.y, point.z);
    }
    return slots[vertex - first];
  });
  return mesh(positions, indices, { solid });
}

function addAttribute(inputs: unknown[], attribute: Attribute | null | undefined): void {
  const version = attribute && ('data' in attribute ? attribute.data : attribute).version;
  inputs.push(attribute, attribute?.array, attribute?.normalized, version);
}

/** All that the triangles depend on. The matrices of the object and its bones must be up to date. */
function inputsOf(object: ThreeMesh, ranges: Range[], solid: boolean | undefined): unknown[] {
  const { index, attributes, morphAttributes, morphTargetsRelative } = object.geometry;
  const inputs: unknown[] = [solid, morphTargetsRelative, ...ranges.flat()];
  addAttribute(inputs, index);
  addAttribute(inputs, attributes.position);
  object.morphTargetInfluences?.forEach((influence, target) => {
    if (influence === 0) return;
    inputs.push(influence);
    addAttribute(inputs, morphAttributes.position?.[target]);
  });
  if ('isSkinnedMesh' in object) {
    const { skeleton, bindMatrix, bindMatrixInverse } = object as SkinnedMesh;
    addAttribute(inputs, attributes.skinIndex);
    addAttribute(inputs, attributes.skinWeight);
    const bones = skeleton.bones.map(({ matrixWorld }) => matrixWorld);
    for (const { elements } of [bindMatrix, bindMatrixInverse, ...bones, ...skeleton.boneInverses])
      inputs.push(...elements);
  }
  return inputs;
}

/** The mesh is kept for `owner`, until something that it depends on changes. */
export function meshOf(object: ThreeMesh, owner: object, ranges: Range[], solid: boolean | undefined): Mesh {
  const inputs = inputsOf(object, ranges, solid);
  return meshes.get(owner, inputs, () => meshes.get(object.geometry, inputs, () => build(object, ranges, solid)));
}
