/// <reference lib="esnext.disposable" preserve="true" />
import { aliasDispose, attach, type Ref } from '../../runtime/ref.js';
import { release, watch } from '../instance.js';
import { REF } from './kinds.js';

/** Something that lives in the 3D module. */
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

  /** Frees it now, though not for a compound, hierarchy or body that holds it. */
  dispose(): void {
    release(this[REF]);
  }
}
