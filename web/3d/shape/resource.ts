/// <reference lib="esnext.disposable" preserve="true" />
import { aliasDispose, attach, type Ref } from '../../runtime/ref.js';
import { release, watch } from '../instance.js';
import { REF } from './kinds.js';

/** The base class of objects that own memory in the 3D module: meshes, compounds and pair caches. */
export abstract class Resource {
  /** @internal */
  declare readonly [REF]: Ref;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Resource.prototype);
  }

  /** @internal */
  constructor(ref: Ref) {
    attach(this, REF, ref);
    watch(this, ref);
  }

  /** Frees the object now. A compound, hierarchy or body that uses it keeps working. */
  dispose(): void {
    release(this[REF]);
  }
}
