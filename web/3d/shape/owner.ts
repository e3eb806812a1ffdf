/// <reference lib="esnext.disposable" preserve="true" />
import { aliasDispose, attach, type Link } from '../../runtime/runtime.js';
import { release, watch } from '../instance.js';
import { LINK } from './kinds.js';

/** Something that lives in the 3D module. */
export abstract class Owner {
  /** @internal */
  declare readonly [LINK]: Link;
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  static {
    aliasDispose(Owner.prototype);
  }

  /** @internal */
  constructor(link: Link) {
    attach(this, LINK, link);
    watch(this, link);
  }

  /** Frees it now, though not for a compound, hierarchy or body that holds it. */
  dispose(): void {
    release(this[LINK]);
  }
}
