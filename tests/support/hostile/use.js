// Reaching a member of the API, whatever its sort, and seeing what it did.

const isClass = (value) => /^class\b/.test(Function.prototype.toString.call(value));

export function findMember(object, key) {
  return Object.getOwnPropertyDescriptor(object, key) ?? findMember(Object.getPrototypeOf(object), key);
}

export function nameOf({ owner }, key) {
  return typeof key === 'symbol' ? `${owner}[${key.description}]` : owner ? `${owner}.${key}` : key;
}

/** Each member of the groups, as its name, its group and its key. */
export const membersOf = (groups) =>
  groups.flatMap((group) => Reflect.ownKeys(group.members).map((key) => [nameOf(group, key), group, key]));

/** Calls, constructs, assigns or reads. */
export function use(member, key, { receiver, args }) {
  if (member.set && args.length > 0) return void (receiver[key] = args[0]);
  const found = receiver[key];
  if (typeof found !== 'function') return found;
  if (isClass(found)) return new found(...args);
  const result = found.apply(receiver, args);
  return key === Symbol.iterator ? [...result] : result;
}

const BODY_FIELDS = ['index', 'x', 'y', 'rotation', 'scaleX', 'position', 'quaternion', 'scale', 'category'];

/** What a user can see of one of the library's objects. Anything else is returned as it is. */
function contentOf(library, value) {
  if (value?.kind === 'mask') return [value.width, ...value.toBits()];
  if (value?.dispose && value.kind) return library.bounds(value);
  if (value?.detect) return [...value];
  if (value?.cells)
    return value
      .pairs()
      .map((pair) => pair.map(String).sort())
      .sort();
  return value?.index >= 0 ? BODY_FIELDS.map((field) => value[field]) : value;
}

export function textOf(library, value) {
  return JSON.stringify(value, (key, inner) => (key.endsWith('Milliseconds') ? 0 : contentOf(library, inner)));
}

/** Those of a kit's objects that a call may change. */
export const objectsOf = (k) => k.owned.filter((object) => !object.owned);
