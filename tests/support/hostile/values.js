// What is put where a valid value was.
import * as S from '../../../web/3d/index.ts';
import * as H from '../../../web/index.ts';
import { Kit2D, Kit3D } from './kit.js';

/** Legal as coordinates. */
export const EXTREMES = [
  0,
  -0,
  5e-324,
  -5e-324,
  1e-310,
  1e-300,
  -1e-300,
  1e-160,
  1e-100,
  1e-45,
  1e-20,
  1e-9,
  1,
  -1,
  1 + 2 ** -52,
  1e9,
  -1e9,
  2 ** 31,
  -(2 ** 31),
  2 ** 32,
  1e14,
  1e15 - 1,
  1e15,
  -1e15,
];

export const PRIMITIVES = [
  undefined,
  null,
  true,
  false,
  NaN,
  Infinity,
  -Infinity,
  1.1e15,
  -1e300,
  Number.MAX_VALUE,
  2 ** 53,
  0.5,
  65,
  256,
  65536,
  '',
  '1',
  ' ',
  'length',
  '__proto__',
  'toString',
  'mask',
  'compound',
  'hierarchy',
  'polygon',
  'convex',
  'mesh',
  1n,
  10n ** 400n,
  Symbol('odd'),
];

/** An error of the user's own, which the library must let through. */
export class Planted extends Error {}

export function detach(view) {
  if (view.byteLength > 0) structuredClone(view.buffer, { transfer: [view.buffer] });
  return view;
}

function disposed(object) {
  object.dispose();
  return object;
}

function cyclic(object, key) {
  object[key] = object;
  return object;
}

/** Gives the item at every index, without end. */
const endless = (item) =>
  new Proxy([], { get: (list, key) => (key === 'length' ? 2 ** 32 - 2 : /^\d/.test(String(key)) ? item : list[key]) });
const nested = (depth, inner, wrap) => (depth === 0 ? inner : nested(depth - 1, wrap(inner), wrap));

/** A kit of the other dimension, which is disposed with this one. */
const foreign = (k) => k.own(new (k.library === H ? Kit3D : Kit2D)(1));

/** Each takes the kit, and the value that it replaces. */
export const OBJECTS = {
  'an empty object': () => ({}),
  'an object without a prototype': () => Object.create(null),
  'an object that cannot be converted': () => ({ valueOf: 1, toString: 1 }),
  'an empty array': () => [],
  'a sparse array': () => new Array(6),
  'a huge sparse array': () => new Array(2 ** 32 - 1),
  'a huge length': () => ({ length: 2 ** 53, 0: 1 }),
  'a negative length': () => ({ length: -2 }),
  'a cyclic array': () => cyclic([], 0),
  'a cyclic wrapper': () => cyclic({}, 'shape'),
  'a detached array': () => detach(new Float64Array(12)),
  'detached bytes': () => detach(new Uint8Array(4)),
  'an array of BigInts': () => new BigInt64Array(12),
  'a DataView': () => new DataView(new ArrayBuffer(4)),
  'a boxed number': () => Object(1),
  'a date': () => new Date(0),
  'a map': () => new Map([[1, 2]]),
  'a promise': () => Promise.resolve(1),
  'a function': () => () => {},
  'a function that gives a symbol': () => () => Symbol('odd'),
  'a function that gives a BigInt': () => () => 1n,
  'a false iterable': () => ({ [Symbol.iterator]: 1 }),
  'a false canvas': () => ({ getContext: () => ({ getImageData: () => null }), width: 2, height: 2 }),
  'a false context': () => ({ getImageData: () => ({}), canvas: {} }),
  'it, without end': (_, old) => endless(Array.isArray(old) ? old[0] : old),
  'it, in an array': (_, old) => [old],
  'it, as an array-like': (_, old) => (Array.isArray(old) ? { ...old, length: old.length } : { 0: old, length: 1 }),
  'it, with a length that changes'(k, old) {
    const lengths = k.many(6, () => k.any(old?.length ?? 2, old?.length ?? 2, 0, 1, 2 ** 40));
    return Object.defineProperty({ ...old }, 'length', { get: () => lengths.pop() ?? 2 });
  },
  'it, shortened': (_, old) => (Array.isArray(old) ? old.slice(1) : old),
  'it, spread': (_, old) => ({ ...old }),
  'it, spread around a shape': (k, old) => ({ ...old, shape: k.leaf() }),
  'it, frozen': (_, old) => (ArrayBuffer.isView(old) || old?.dispose || old?.index >= 0 ? old : Object.freeze(old)),
  'it, 64 deep': (_, old) => nested(64, old, (shape) => ({ shape })),
  'it, 65 deep': (_, old) => nested(65, old, (shape) => ({ shape })),
  'a shape': (k) => k.shape(),
  'an empty compound': (k) => k.own(k.library.compound([])),
  'an empty mask': (k) => k.own(new H.Mask(k.any(0, 3), k.any(0, 3))),
  'a mask of tiny pixels': (k) =>
    k.own(H.Mask.fromBits(Uint8Array.of(5, 7), 3, 2, { pixelSize: k.any(5e-324, 1e-300) })),
  'a mask of huge pixels': (k) => k.own(H.Mask.fromBits(Uint8Array.of(5, 7), 3, 2, { pixelSize: k.any(1e14, 1e15) })),
  'a disposed mask': (k) => disposed(k.own(new H.Mask(2, 2))),
  'a disposed compound': (k) => disposed(k.compound()),
  'a disposed hierarchy': (k) => disposed(k.hierarchy()),
  'a disposed cache': () => disposed(new S.PairCache()),
  'a cache': (k) => k.own(new S.PairCache()),
  'a world': (k) => k.world,
  'a body': (k) => k.body(),
  'a body of another world': (k) => k.own(new k.constructor(1)).body(),
  'a body of a disposed world': (k) => {
    const other = new k.constructor(1);
    const body = other.body();
    other.dispose();
    return body;
  },
  'a copy of a removed body': (k) => {
    const other = k.own(new k.constructor(1));
    const body = other.body();
    const copy = { ...body, shape: body.shape };
    other.removeBodies();
    return copy;
  },
  'a shape of the other dimension': (k) => foreign(k).shape(),
  'a hierarchy of the other dimension': (k) => foreign(k).hierarchy(),
  'a body of the other dimension': (k) => foreign(k).body(),
};
