/// <reference lib="esnext.disposable" />

// How a JavaScript object holds something that lives in the module.

/** A reference to an object in the module. */
export interface Ref {
  /** The Kind of a shape. Left out for any other object. */
  readonly code?: number;
  /** 0 once disposed. */
  handle: number;
}

/** The key under which a hierarchy holds its Ref, in 2D and 3D. */
export const HIERARCHY_REF = Symbol('hitmask hierarchy');

export interface HierarchyRef extends Ref {
  /** In 2D only: the shape that queries use in the hierarchy's place. Its handles last as long as the hierarchy. */
  readonly source?: unknown;
}

/** Makes `using` call the class's dispose(). Compilers fall back on the registered symbol where the engine has none. */
export function aliasDispose(prototype: object): void {
  const key = (Symbol.dispose as symbol | undefined) ?? Symbol.for('Symbol.dispose');
  Reflect.set(prototype, key, Reflect.get(prototype, 'dispose'));
}

/**
 * Gives an object private state, under a key that a spread or a log leaves out. The property is writable only because a
 * reactive store, which wraps what is read through it, must otherwise throw.
 */
export function attach(owner: object, key: symbol, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true });
}

/** The handle. Throws if the object was disposed. */
export function liveHandle(caller: string, name: string, ref: Ref): number {
  if (ref.handle === 0) throw new TypeError(`${caller}: ${name} was disposed`);
  return ref.handle;
}
