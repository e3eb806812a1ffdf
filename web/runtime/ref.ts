/// <reference lib="esnext.disposable" />

// How a JavaScript object refers to an object that lives in the WebAssembly module.

/** A reference to an object in the module. */
export interface Ref {
  /** The Kind, if the object is a shape. Undefined for any other object. */
  readonly code?: number;
  /** Identifies the object to the module. 0 once disposed. */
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
 * Gives an object private state, as a non-enumerable property that a spread or a log leaves out. The property is
 * writable only for reactive stores: a proxy that wraps the value of a read-only property throws.
 */
export function attach(owner: object, key: symbol, value: unknown): void {
  Object.defineProperty(owner, key, { value, writable: true });
}

/** Returns the ref's handle. Throws if the object was disposed. */
export function liveHandle(caller: string, name: string, ref: Ref): number {
  if (ref.handle === 0) throw new TypeError(`${caller}: ${name} was disposed`);
  return ref.handle;
}
