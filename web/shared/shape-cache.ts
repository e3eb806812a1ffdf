import type { Ref } from '../runtime/ref.js';

// What a module derives from a plain shape's points, kept by the identity of their array.
//
// Whenever a budget of bytes has been added, those entries go that were not used since the time before. So a loop that
// makes and drops polygons stays flat without the garbage collector's help, and an operand outlasts its call.

interface Entry extends Ref {
  isUsed: boolean;
  /** Of the source. Its points cost too much to compare, but a trail that grows is noticed. */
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

  /** 0 if it is yet to be prepared. */
  handleOf(source: unknown): number {
    const entry = this.entries.get(source as object);
    if (entry === undefined || entry.length !== (source as unknown[]).length) return 0;
    entry.isUsed = true;
    return entry.handle;
  }

  add(source: object, handle: number, bytes: number): void {
    // One that comes back shows that the shapes in use do not fit.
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
