// Freeing what users drop without disposing it.
//
// An engine collects garbage when its own heap fills, and a dropped mask takes almost none of that. It does collect when
// the module's memory grows, but only then, so that memory would grow a step before every collection, without end.

/** How much more than half again the bytes in use may come to, before a collection is called for. */
const SLACK = 16 << 20;
/** Engines start a collection for a buffer this large. It is never written, so it takes addresses and no memory. */
const LURE_BYTES = 65 << 20;

export class Collector<Owned extends object> {
  private readonly registry: FinalizationRegistry<Owned | undefined>;
  /** The fewest bytes in use since a collection was last called for. */
  private least = 0;

  constructor(free: (owned: Owned) => void) {
    this.registry = new FinalizationRegistry((owned) => {
      if (owned) free(owned);
    });
  }

  watch(owner: object, owned: Owned, bytesInUse: number): void {
    this.registry.register(owner, owned, owned);
    this.least = Math.min(this.least, bytesInUse);
    if (bytesInUse < 1.5 * this.least + SLACK) return;
    this.least = bytesInUse;
    try {
      // The registry keeps it until a full collection, and keeps bundlers from dropping it as unused.
      this.registry.register(new ArrayBuffer(LURE_BYTES), undefined);
    } catch {
      // An engine that cannot find the room has just collected all that it can.
    }
  }

  forget(owned: Owned): void {
    this.registry.unregister(owned);
  }
}
