import type { Ref } from '../runtime/ref.js';

// Caches the module's prepared form of a polygon, polyline or hull, keyed by the identity of its array of points.
//
// Each time `budget` bytes have been added, the entries not used since the previous eviction are freed. So a loop that
// makes and drops polygons uses bounded memory without the garbage collector's help, and a shape that was just staged
// survives until its call.

interface Entry extends Ref {
  isUsed: boolean;
  /**
   * The source array's length when cached. Comparing every point costs too much, but this notices an array that grew.
   */
  length: number;
}

const MAX_BUDGET = 128 << 20;

export class ShapeCache {
  private readonly entries = new WeakMap<object, Entry>();
  private kept: Entry[] = [];
  private budget = 2 << 20;
  private added = 0;

  constructor(
    private readonly code: number,
    private readonly release: (ref: Ref) => void,
  ) {}

  /** The handle cached for an array of points, or 0 if it must be prepared first. */
  handleOf(source: unknown): number {
    const entry = this.entries.get(source as object);
    if (entry === undefined || entry.length !== (source as unknown[]).length) return 0;
    entry.isUsed = true;
    return entry.handle;
  }

  add(source: object, handle: number, bytes: number): void {
    // An evicted source is being added again, so the budget is too small for the shapes in use.
    if (this.entries.get(source)?.handle === 0) this.budget = Math.min(MAX_BUDGET, this.budget + bytes);
    if (this.added > this.budget) this.evictUnused();
    this.added += bytes;
    const entry = { code: this.code, handle, isUsed: true, length: (source as unknown[]).length };
    this.entries.set(source, entry);
    this.kept.push(entry);
  }

  private evictUnused(): void {
    for (const entry of this.kept) {
      if (!entry.isUsed) this.release(entry);
      entry.isUsed = false;
    }
    this.kept = this.kept.filter((entry) => entry.handle !== 0);
    this.added = 0;
  }
}
