import * as THREE from 'three';
import { expect, test } from 'vitest';
import { bounds, contains, raycast, volume } from '../../../web/3d/index.ts';
import { shapeOf } from '../../../web/three.ts';
import { random } from '../../support/random.mjs';

const material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
const cube = () => new THREE.BoxGeometry(2, 2, 2, 1, 3, 1);
const meshOf = (geometry = cube()) => new THREE.Mesh(geometry, material);
const at = (x, y) => new THREE.Matrix4().makeRotationZ(x).setPosition(x, y, 0);

function edited(edit) {
  const geometry = cube();
  edit(geometry, geometry.attributes.position.array);
  return meshOf(geometry);
}
const withPositions = (make) => edited((geometry, array) => geometry.setAttribute('position', make(array)));
const padded = (array, before, after) => Array.from(array).flatMap((v, i) => [[...before, v], v, [v, ...after]][i % 3]);

function morphed(isRelative) {
  const geometry = cube();
  geometry.morphAttributes.position = [cube().scale(0.2, 1, 0.5).translate(1, 0, 0).attributes.position];
  geometry.morphTargetsRelative = isRelative;
  return Object.assign(meshOf(geometry), { morphTargetInfluences: [0.6] });
}

/** Its bones hang beside it, as in a glTF. */
function skinned() {
  const geometry = cube();
  const heights = Array.from(geometry.attributes.position.array.filter((_, i) => i % 3 === 1));
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint16BufferAttribute(
      heights.flatMap(() => [0, 1, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute(
    'skinWeight',
    new THREE.Float32BufferAttribute(
      heights.flatMap((y) => [(1 - y) / 2, (1 + y) / 2, 0, 0]),
      4,
    ),
  );
  const [object, bones] = [new THREE.SkinnedMesh(geometry, material), [new THREE.Bone(), new THREE.Bone()]];
  new THREE.Group().add(object, bones[0].add(bones[1]));
  object.bind(new THREE.Skeleton(bones));
  bones[1].rotation.z = 0.8;
  object.parent.position.x = 0.4;
  return object;
}

function instanced() {
  const object = new THREE.InstancedMesh(cube(), material, 3);
  [at(1.5, 1), at(-1, 0), at(0, -2)].forEach((matrix, id) => object.setMatrixAt(id, matrix));
  return Object.assign(object, { count: 2 });
}

function batched() {
  const object = new THREE.BatchedMesh(5, 999, 3000, material);
  const ids = [cube(), new THREE.SphereGeometry(1, 8, 6)].map((geometry) => object.addGeometry(geometry));
  for (let i = 0; i < 4; i++) object.setMatrixAt(object.addInstance(ids[i % 2]), at(i - 1.5, i % 2));
  return object.deleteInstance(0).setVisibleAt(3, false);
}

function group() {
  const children = [meshOf(new THREE.TorusKnotGeometry(1, 0.3, 24, 5)), instanced(), meshOf(), meshOf()];
  children[0].rotation.set(1, 2, 3);
  children[2].translateZ(2).layers.set(1);
  children[3].translateZ(-3).visible = false;
  const object = new THREE.Group().add(new THREE.Group().add(...children), new THREE.PointLight());
  object.scale.set(-1.5, 1, 0.5);
  return object;
}

/** Asks for the shape first, since a game does so before three.js has updated its matrices. */
function expectSameHits(object) {
  const [shape, rand] = [shapeOf(object), random(1)];
  (object.parent ?? object).updateMatrixWorld(true);
  object.geometry?.computeBoundingSphere();
  object.computeBoundingSphere?.();
  const somewhere = () => new THREE.Vector3(rand(-1.5, 1.5), rand(-1.5, 1.5), rand(-1.5, 1.5));
  const pairs = Array.from({ length: 150 }, () => {
    const from = somewhere().setLength(20);
    const caster = new THREE.Raycaster(from, somewhere().sub(from).normalize());
    return [raycast(shape, caster.ray), caster.intersectObject(object)[0]].map((hit) => hit?.distance ?? 0);
  });
  expect(pairs.filter(([, theirs]) => theirs > 0).length).toBeGreaterThan(20);
  expect(pairs.filter(([ours, theirs]) => Math.abs(ours - theirs) > 1e-6)).toEqual([]);
}

test.each(
  Object.entries({
    'no index': () => meshOf(cube().toNonIndexed()),
    'normalized positions': () =>
      withPositions(
        (array) =>
          new THREE.Int16BufferAttribute(
            array.map((v) => v * 32767),
            3,
            true,
          ),
      ),
    'four numbers to a position': () =>
      withPositions((array) => new THREE.Float32BufferAttribute(padded(array, [], [1]), 4)),
    'interleaved positions': () =>
      withPositions((array) => {
        const buffer = new THREE.InterleavedBuffer(Float32Array.from(padded(array, [7, 7], [7])), 6);
        return new THREE.InterleavedBufferAttribute(buffer, 3, 2);
      }),
    'a draw range': () => edited((geometry) => geometry.setDrawRange(6, 31)),
    'materials for some groups': () =>
      Object.assign(
        edited(({ groups }) => groups.splice(1, 3)),
        { material: Array(6).fill(material) },
      ),
    'a morph': () => morphed(false),
    'a relative morph': () => morphed(true),
    'a skin': skinned,
    instances: instanced,
    'a batch': batched,
    'a mirrored group, with children that are hidden or on another layer': group,
  }),
)("rays hit where three's own do, with %s", (_, make) => expectSameHits(make()));

test.each([
  ['positions', meshOf, ({ geometry }) => geometry.scale(1, 0.5, 1)],
  ['the draw range', meshOf, ({ geometry }) => geometry.setDrawRange(0, 18)],
  ['the geometry', meshOf, (object) => (object.geometry = new THREE.SphereGeometry(1, 8, 6))],
  ['a morph', () => morphed(false), (object) => (object.morphTargetInfluences[0] = 0.1)],
  ['a bone', skinned, ({ skeleton }) => (skeleton.bones[0].position.y = 0.5)],
  ['an instance', instanced, (object) => object.setMatrixAt(0, at(0, 2))],
  ['a batch', batched, (object) => object.setGeometryAt(1, new THREE.SphereGeometry(2, 8, 6))],
  ['a child', group, ({ children }) => (children[0].position.x = 1)],
])('the shape is kept until a change to %s, which earlier results do not see', (_, make, change) => {
  const object = make();
  const before = shapeOf(object);
  const box = bounds(before);
  expect((shapeOf(object).shape ?? shapeOf(object)) === (before.shape ?? before)).toBe(true);
  change(object);
  expectSameHits(object);
  expect(bounds(before)).toEqual(box);
});

test('objects that share a geometry share its mesh', () => {
  const geometry = cube();
  expect(shapeOf(meshOf(geometry)).shape).toBe(shapeOf(meshOf(geometry).translateX(5)).shape);
});

test('a closed mesh is solid unless told otherwise, also if it is drawn twice', () => {
  const object = Object.assign(meshOf(), { material: [material, material] });
  object.geometry.groups = [0, 1].map((materialIndex) => ({ start: 0, count: Infinity, materialIndex }));
  expect(volume(shapeOf(object))).toBeCloseTo(8);
  expect(contains(shapeOf(object, { solid: false }), [0, 0, 0])).toBe(false);
});

test('positions of two numbers lie at z = 0, and unused ones are not read', () => {
  const positions = new THREE.Float32BufferAttribute([0, 0, 3, 0, 0, 2, NaN, NaN], 2);
  const geometry = new THREE.BufferGeometry().setAttribute('position', positions);
  expect(bounds(shapeOf(meshOf(geometry))).max).toEqual({ x: 3, y: 2, z: 0 });
});

test('layers choose the descendants, and what has no triangles adds nothing', () => {
  const [object, layers] = [group(), new THREE.Layers()];
  layers.set(1);
  expect(volume(shapeOf(object, { layers }))).toBeCloseTo(6);
  const empty = new THREE.Group().add(
    new THREE.Mesh(),
    new THREE.AxesHelper(),
    edited((each) => each.setDrawRange(0, 0)),
  );
  expect(bounds(shapeOf(empty))).toBe(null);
});

test.each([
  [/object must be an Object3D/, cube],
  [/the Points "dust" has no triangles/, () => Object.assign(new THREE.Points(cube()), { name: 'dust' })],
  [/the SkinnedMesh has no skeleton/, () => new THREE.SkinnedMesh(cube())],
  [/only on the GPU/, () => withPositions(() => new THREE.GLBufferAttribute(null, 0, 3, 4, 3))],
  [/instances are morphed/, () => Object.assign(instanced(), { morphTexture: new THREE.DataTexture() })],
  [/index names vertex 99, but it has only 40/, () => edited((geometry) => geometry.setIndex([0, 1, 99]))],
  [/the Mesh was refused.*NaN/, () => edited((_, array) => array.fill(NaN))],
])('the error says %s', (pattern, make) => expect(() => shapeOf(make())).toThrow(pattern));
