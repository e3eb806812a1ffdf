import type { Mask, Region } from '../index.js';

/** How an engine's textures are read and watched. A source is an image, and a frame is a part of one. */
export interface Textures<Frame, Source, Options> {
  read: (source: Source, region: Region, options: Options) => Mask;
  /** Arranges for changed() to be called whenever the source's pixels change. */
  watchSource: (source: Source, changed: () => void) => void;
  watchFrame: (frame: Frame, destroyed: () => void) => void;
}

interface Entry extends Region {
  mask: Mask;
  threshold: number;
  /** Counts the changes of the source. The mask was read when the count was `seen`. */
  changes: { count: number };
  seen: number;
  source: object;
}

/** A game may use one threshold for collisions and another for the pointer. Beyond this many, the oldest goes. */
const THRESHOLDS_PER_FRAME = 4;

/**
 * The mask of each frame. One that is out of date is left to the garbage collector, so that the shapes which were
 * returned earlier stay valid.
 */
export class FrameMasks<Frame extends object, Source extends object, Options extends { threshold: number }> {
  private readonly frames = new WeakMap<Frame, Entry[]>();
  private readonly sources = new WeakMap<object, Entry['changes']>();

  constructor(private readonly textures: Textures<Frame, Source, Options>) {}

  /** `region` is in whole pixels of the source. */
  get(frame: Frame, source: Source, region: Region, options: Options): Mask {
    const entries = this.frames.get(frame) ?? this.addFrame(frame);
    for (const entry of entries) {
      const isCurrent = entry.source === source && entry.seen === entry.changes.count;
      const isSame =
        entry.x === region.x && entry.y === region.y && entry.width === region.width && entry.height === region.height;
      if (isCurrent && isSame && entry.threshold === options.threshold) return entry.mask;
    }
    return this.read(entries, source, { ...region }, options);
  }

  /** Has the masks of this source read again when they are next asked for. */
  noteChange(source: object): void {
    const changes = this.sources.get(source);
    if (changes) changes.count++;
  }

  /** How often the source has changed since it was first seen. */
  changesOf(source: Source): number {
    return (this.sources.get(source) ?? this.addSource(source)).count;
  }

  private read(entries: Entry[], source: Source, region: Region, options: Options): Mask {
    const mask = this.textures.read(source, region, options);
    const changes = this.sources.get(source) ?? this.addSource(source);
    const [{ threshold }, { x, y, width, height }] = [options, region];
    const others = entries.filter((entry) => entry.threshold !== threshold).slice(0, THRESHOLDS_PER_FRAME - 1);
    entries.length = 0;
    entries.push({ mask, threshold, changes, seen: changes.count, source, x, y, width, height }, ...others);
    return mask;
  }

  private addFrame(frame: Frame): Entry[] {
    const entries: Entry[] = [];
    this.frames.set(frame, entries);
    this.textures.watchFrame(frame, () => {
      for (const { mask } of entries.splice(0)) mask.dispose();
    });
    return entries;
  }

  private addSource(source: Source): Entry['changes'] {
    const changes = { count: 0 };
    this.sources.set(source, changes);
    this.textures.watchSource(source, () => changes.count++);
    return changes;
  }
}
