// Ways to spoil a valid call, as fast-check arbitraries, and doing so.
import fc from 'fast-check';
import { detach, EXTREMES, OBJECTS, Planted, PRIMITIVES } from './values.js';

const isObject = (value) => typeof value === 'object' && value !== null;
const isPlain = (value) =>
  Array.isArray(value) ||
  ArrayBuffer.isView(value) ||
  (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);

/** Each argument, and each field within one. Of a long list only the first few count, or they would crowd out the rest. */
function sitesIn(holder, depth = 0) {
  return Object.keys(holder)
    .slice(0, depth > 0 && 'length' in holder ? 4 : Infinity)
    .flatMap((key) => [
      { holder, key, value: holder[key] },
      ...(isPlain(holder[key]) ? sitesIn(holder[key], depth + 1) : []),
    ]);
}

function scaleNumbers(holder, scale, seen = new Set()) {
  if (seen.has(holder)) return;
  seen.add(holder);
  for (const key of Object.keys(holder)) {
    if (typeof holder[key] === 'number' && /^(\d+|[xyzef][12]?|d[xyz]|radius.?|width|height|at|size)$/.test(key))
      holder[key] = scale(holder[key]);
    else if (isPlain(holder[key])) scaleNumbers(holder[key], scale, seen);
  }
}

/** What the user's code does in the middle of a call. Each takes the kit and the sites. */
export const MISCHIEF = {
  nothing() {},
  throws() {
    throw new Planted();
  },
  disposes: (k) => k.dispose(),
  'removes the bodies': (k) => k.removeBodies(),
  'removes the bodies, and detects'(k) {
    k.removeBodies();
    if (!k.isDisposed) for (const { world } of k.worlds) world.detect();
  },
  'makes other queries'(k) {
    const other = k.own(new k.constructor(2));
    k.library.contact(other.placed(), other.placed());
    k.library.fitHull(other.points());
    other.world.query(other.placed(), other.filter());
  },
  'makes the same call': (k) => k.callAgain(),
  'empties the lists'(_, sites) {
    for (const { value } of sites) {
      if (ArrayBuffer.isView(value)) detach(value);
      else if (Array.isArray(value)) Reflect.set(value, 'length', 0);
    }
  },
  'lengthens the lists'(_, sites) {
    for (const { value } of sites) if (Array.isArray(value)) Reflect.set(value, value.length, value[0]);
  },
};

/** As in a reactive store, whatever is read through it is wrapped too. */
export function watched(object, onRead, proxies = new WeakMap()) {
  if (!Array.isArray(object) && Object.prototype.toString.call(object) !== '[object Object]') return object;
  if (!Object.isExtensible(object)) return object;
  if (!proxies.has(object)) {
    const get = (target, key, receiver) => (onRead(), watched(Reflect.get(target, key, receiver), onRead, proxies));
    const proxy = new Proxy(object, { get });
    proxies.set(object, proxy).set(proxy, proxy);
  }
  return proxies.get(object);
}

const site = fc.noBias(fc.nat(1000));
const hostile = fc.oneof(
  { weight: 3, arbitrary: fc.record({ value: fc.constantFrom(...PRIMITIVES, ...EXTREMES) }) },
  { weight: 5, arbitrary: fc.record({ object: fc.constantFrom(...Object.keys(OBJECTS)) }) },
  {
    weight: 1,
    arbitrary: fc.record({
      value: fc.anything({
        withBigInt: true,
        withTypedArray: true,
        withNullPrototype: true,
        withSet: true,
        maxDepth: 2,
      }),
    }),
  },
);
const extreme = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...EXTREMES) },
  fc.double({ min: -1e15, max: 1e15, noNaN: true }),
);
const mischief = fc.constantFrom(...Object.keys(MISCHIEF));
const step = (how, fields) => fc.record({ how: fc.constant(how), ...fields });
const steps = (maxLength, ...kinds) => fc.array(fc.oneof(...kinds), { minLength: 1, maxLength });

export const SPOILINGS = {
  'wrong values': steps(2, step('replace', { site, by: hostile }), step('replace an argument', { site, by: hostile })),
  'extreme numbers': fc.oneof(
    steps(6, step('replace a number', { site, number: extreme })),
    steps(
      2,
      step('scale', { number: fc.constantFrom(5e-324, 1e-310, 1e-300, 1e-160, 1e-100, 1e-30, 1e7, 1e14) }),
      step('shift', { number: fc.constantFrom(1e9, 9e14, -9e14) }),
    ),
  ),
  'meddling code': steps(
    2,
    step('getter', { site, mischief, read: fc.nat(3), later: fc.option(hostile, { freq: 2 }) }),
    step('proxy', { site, mischief, read: fc.nat(40) }),
    step('beforehand', {
      mischief: fc.constantFrom('disposes', 'removes the bodies', 'removes the bodies, and detects'),
    }),
  ),
};

/** Changes `call.args`, and perhaps `call.receiver`. Nothing meddles unless `call.isUnderWay`. */
export function spoil(k, call, spoiling) {
  const sites = sitesIn(call.args);
  const choose = (index, among = sites) => among[index % among.length] ?? { holder: {}, key: 0 };
  const make = ({ value, object }, old) =>
    object ? OBJECTS[object](k.isDisposed ? k.own(new k.constructor(3)) : k, old) : value;
  const put = ({ holder, key }, value) => {
    if (!ArrayBuffer.isView(holder) || typeof value === 'number') Reflect.set(holder, key, value);
  };
  /** Tells whether the time has come. */
  const countdown = ({ mischief, read }) => {
    let reads = 0;
    return () => {
      if (call.isUnderWay && reads++ === read) MISCHIEF[mischief](k, sites);
      return reads > read;
    };
  };

  for (const given of spoiling) {
    const { how, number } = given;
    if (how === 'replace' || how === 'replace an argument') {
      const at = choose(given.site, how === 'replace' ? sites : sites.filter(({ holder }) => holder === call.args));
      put(at, make(given.by, at.value));
    } else if (how === 'replace a number') {
      put(
        choose(
          given.site,
          sites.filter(({ value }) => typeof value === 'number'),
        ),
        number,
      );
    } else if (how === 'scale' || how === 'shift') {
      scaleNumbers(call.args, (old) => (how === 'scale' ? old * number : old + number));
    } else if (how === 'beforehand') {
      MISCHIEF[given.mischief](k, sites);
    } else if (how === 'proxy') {
      const all = [
        ...sites.filter(({ value }) => isObject(value)),
        { holder: call, key: 'receiver', value: call.receiver },
      ];
      const at = choose(given.site, all);
      put(at, watched(at.value, countdown(given)));
    } else {
      const at = choose(
        given.site,
        sites.filter(
          ({ holder, value }) => typeof value === 'function' || !(holder === call.args || ArrayBuffer.isView(holder)),
        ),
      );
      const [isTime, later] = [countdown(given), given.later ? make(given.later, at.value) : undefined];
      const after = (value) => (isTime() && given.later ? later : value);
      if (typeof at.value === 'function') put(at, (...rest) => after(at.value(...rest)));
      else Reflect.defineProperty(at.holder, at.key, { get: () => after(at.value), set() {} });
    }
  }
}
