import { pack, type Placed, text } from 'hitmask';
import { fontOf } from '../common/drawing.js';
import { rounded } from '../common/numbers.js';
import type { Silhouette } from './silhouettes.js';
import type { Word } from './words.js';

export const WEIGHT = 600;
export const PIXEL_SIZE = 0.5;
/** The words' boxes, over the area of the silhouette. Their ink is smaller, and nests. */
const FILL = { fixed: 0.9, beforeShrinking: 1.5 };
/** A letter's width, as a share of the font's size. */
const LETTER_WIDTH = 0.5;
const [SMALLEST, LARGEST] = [4.5, 240];
const WORDS_TO_REPEAT = 40;
/** Each size of repeats is this much of the last, and is offered for this share of the silhouette. */
const [REPEAT_STEP, REPEAT_SHARE] = [0.7, 0.2];

export interface Settings {
  words: Word[];
  silhouette: Silhouette;
  padding: number;
  rotations: number[];
  overflow: 'shrink' | 'omit';
  repeats: boolean;
}

type Sized = Word & { size: number };
export type PlacedWord = Sized & Record<'x' | 'y' | 'rotation' | 'scale', number>;

export interface Cloud extends Settings {
  /** A word that did not fit has NaN for x and y. */
  placed: PlacedWord[];
  repeated: PlacedWord[];
  milliseconds: number;
}

const boxOf = (word: string, size: number): number => LETTER_WIDTH * word.length * size ** 2;

/** Sizes go by a root of the counts. If they may shrink, they start too large, and so end up filling the silhouette. */
function sizeWords({ words, silhouette, overflow }: Settings): Sized[] {
  const weights = words.map(({ count }) => count ** 0.65);
  const boxes = words.reduce((sum, { word }, i) => sum + boxOf(word, weights[i]), 0);
  const fill = overflow === 'shrink' ? FILL.beforeShrinking : FILL.fixed;
  const unit = Math.min(Math.sqrt((fill * silhouette.area) / boxes), LARGEST / weights[0]);
  return words.map((word, i) => ({ ...word, size: rounded(Math.max(SMALLEST, unit * weights[i])) }));
}

/** The shortest words, over and over, in ever smaller sizes below `largest`. */
function repeatsOf({ words, silhouette }: Settings, largest: number): Sized[] {
  const shortest = [...words].sort((a, b) => a.word.length - b.word.length).slice(0, WORDS_TO_REPEAT);
  const repeats: Sized[] = [];
  for (let size = largest; size > SMALLEST;) {
    size = rounded(Math.max(SMALLEST, size * REPEAT_STEP));
    for (let room = REPEAT_SHARE * silhouette.area; room > 0;) {
      const word = shortest[repeats.length % shortest.length];
      repeats.push({ ...word, size });
      room -= boxOf(word.word, size);
    }
  }
  return repeats;
}

export function packCloud(settings: Settings): Cloud {
  const {
    silhouette: { within },
    padding,
    rotations,
    overflow,
  } = settings;
  const inks = new Map<string, ReturnType<typeof text>>();
  const shape = ({ word, size }: Sized): Placed => {
    const key = `${size} ${word}`;
    const ink = inks.get(key) ?? text(word, { font: fontOf(size, WEIGHT), pixelSize: PIXEL_SIZE });
    inks.set(key, ink);
    return ink;
  };
  const place = (words: Sized[], options: { overflow?: Settings['overflow']; obstacles?: Placed[] }): PlacedWord[] => {
    const { x, y, rotation, scale } = pack(words, { shape, within, padding, rotations, ...options });
    return words.map((word, i) => ({ ...word, x: x[i], y: y[i], rotation: rotation[i], scale }));
  };

  // The first call starts the WebAssembly, which is no part of a layout's time.
  place([{ word: 'x', count: 1, size: 20 }], {});
  const start = performance.now();
  const placed = place(sizeWords(settings), { overflow });
  const shown = placed.filter(isShown);
  let repeated: PlacedWord[] = [];
  if (settings.repeats && shown.length > 0) {
    const obstacles = shown.map((word) => ({ ...word, shape: shape(word), scaleX: word.scale, scaleY: word.scale }));
    const { size, scale } = shown[shown.length - 1];
    repeated = place(repeatsOf(settings, size * scale), { obstacles }).filter(isShown);
  }
  const milliseconds = performance.now() - start;
  for (const ink of inks.values()) ink.shape.dispose();
  return { ...settings, placed, repeated, milliseconds };
}

export const isShown = ({ x }: PlacedWord): boolean => !Number.isNaN(x);
