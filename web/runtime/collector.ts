// Frees WebAssembly objects whose JavaScript owners were dropped without dispose().
//
// A JavaScript engine collects garbage when its own heap fills, and a dropped mask takes almost none of that heap.
// Growing the module's memory does trigger a collection, but relying on that would grow the memory a step before every
// collection, without end. So the collector provokes one itself when the module's usage climbs.

/** A collection is provoked once the bytes in use reach 1.5 times their low-water mark, plus this many. */
const SLACK = 16 << 20;
/**
 * Allocating a buffer this large makes engines collect garbage. It is never written, so it costs only address space.
 */
const GC_TRIGGER_BYTES = 65 << 20;

export class Collector<Owned extends object> {
  private readonly registry: FinalizationRegistry<Owned | undefined>;
  /** The low-water mark of the module's bytes in use, since a collection was last provoked. */
  private lowWaterMark = 0;

  constructor(free: (owned: Owned) => void) {
    this.registry = new FinalizationRegistry((owned) => {
      if (owned) free(owned);
    });
  }

  watch(owner: object, owned: Owned, bytesInUse: number): void {
    this.registry.register(owner, owned, owned);
    this.lowWaterMark = Math.min(this.lowWaterMark, bytesInUse);
    if (bytesInUse < 1.5 * this.lowWaterMark + SLACK) return;
    this.lowWaterMark = bytesInUse;
    try {
      // Registering the buffer keeps it alive until a full collection, and stops bundlers from dropping it as unused.
      this.registry.register(new ArrayBuffer(GC_TRIGGER_BYTES), undefined);
    } catch {
      // If the allocation failed, the engine has just collected all that it can, which was the aim.
    }
  }

  forget(owned: Owned): void {
    this.registry.unregister(owned);
  }
}
