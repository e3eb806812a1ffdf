import type { Layers, Mesh, Object3D, SkinnedMesh } from 'three';
import type { Compound, Placed } from '../../3d/index.js';
import { checkBoolean, checkOptions, isObject, wrongType } from '../../runtime/check.js';
import { Memo } from '../memo.js';
import { refusal } from '../refusal.js';
import { combine, localShape, type Part } from './parts.js';

/**
 * The options of `shapeOf`.
 * @example
 * const hollow: ShapeOptions = { solid: false };
 */
export interface ShapeOptions {
  /** Whether each mesh has an inside. By default it does if it is closed. */
  solid?: boolean | undefined;
  /** The descendants that count, as for a `Raycaster`. By default, those on layer 0. */
  layers?: Layers | undefined;
}

const CALLER = 'shapeOf';

const groups = /* @__PURE__ */ new Memo<Compound>();

const refuse = ({ type, name }: Object3D, problem: string): TypeError => refusal(CALLER, type, name, problem);

/** A wide line is a Mesh too, but its shader makes its triangles. */
const hasTriangles = (object: Object3D): object is Mesh => 'isMesh' in object && !('isLineSegments2' in object);

function partOf(object: Mesh, solid: boolean | undefined): Part {
  if ('isGLBufferAttribute' in object.geometry.attributes.position)
    throw refuse(object, 'has positions that live only on the GPU, and cannot be read');
  if ('isSkinnedMesh' in object) {
    const { skeleton } = object as Partial<SkinnedMesh>;
    if (!skeleton) throw refuse(object, 'has no skeleton. Bind one first');
    // The bones may hang anywhere in the scene.
    for (const bone of skeleton.bones) bone.updateWorldMatrix(true, false);
  }
  try {
    return { shape: localShape(object, solid), transform: { elements: [...object.matrixWorld.elements] } };
  } catch (cause) {
    throw new RangeError(refuse(object, `was refused: ${(cause as Error).message}`).message, { cause });
  }
}

/**
 * The triangles of a mesh or a group that a `Raycaster` would hit, as they are posed now, in the world's coordinates.
 * The meshes are kept, so it is cheap to call at each frame for what only moves.
 * @example
 * const knot = new THREE.Mesh(new THREE.TorusKnotGeometry());
 * overlaps(shapeOf(knot), ball);
 */
export function shapeOf(object: Object3D, options?: ShapeOptions): Placed {
  const given: unknown = object;
  if (!isObject(given) || !given.isObject3D) throw wrongType(CALLER, 'object', 'an Object3D of three.js', given);
  const { solid: solidity, layers = { mask: 1 } } = checkOptions(CALLER, options);
  const solid = solidity === undefined ? undefined : checkBoolean(CALLER, 'solid', solidity);
  if (!isObject(layers) || typeof layers.mask !== 'number') throw wrongType(CALLER, 'layers', 'a Layers', layers);
  const { mask } = layers;
  if (given.geometry && !hasTriangles(object)) throw refuse(object, 'has no triangles');

  object.updateWorldMatrix(true, false);
  // Only this method updates a skinned mesh's bindMatrixInverse.
  object.updateMatrixWorld(true);
  const parts: Part[] = [];
  object.traverse((each) => {
    const counts = each === object || (each.layers.mask & mask) !== 0;
    if (counts && hasTriangles(each) && each.geometry.hasAttribute('position')) parts.push(partOf(each, solid));
  });
  return parts.length === 1 ? parts[0] : combine(groups, object, parts);
}
