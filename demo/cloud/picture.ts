import type { Sheet } from '../common/chart-files.js';
import type { Figure } from '../common/drawing.js';
import { rounded, toDegrees } from '../common/numbers.js';
import { color, tintAt } from '../common/stage.js';
import { type Cloud, isShown, type PlacedWord, WEIGHT } from './cloud.js';

function figureOf({ word, x, y, size, rotation, scale }: PlacedWord, tint: string): Figure {
  return { kind: 'text', text: word, x, y, size, rotation, scale, weight: WEIGHT, color: tint };
}

export function figuresOf({ silhouette, placed, repeated }: Cloud): Figure[] {
  const grey = color('muted');
  return [
    { kind: 'path', path: silhouette.path, ...silhouette.pose, color: color('page') },
    ...repeated.map((word) => ({ ...figureOf(word, grey), opacity: 0.7 })),
    ...placed.filter(isShown).map((word, i) => figureOf(word, tintAt(i))),
  ];
}

export function sheetOf({ placed, repeated }: Cloud): Sheet {
  const rowOf = (word: PlacedWord, isRepeat: string): Sheet[number] => {
    const place = [word.x, word.y, toDegrees(word.rotation), word.size * word.scale];
    return [word.word, word.count, ...place.map((number) => (isShown(word) ? rounded(number) : null)), isRepeat];
  };
  return [
    ['word', 'count', 'x', 'y', 'degrees', 'font size', 'repeat'],
    ...placed.map((word) => rowOf(word, 'no')),
    ...repeated.map((word) => rowOf(word, 'yes')),
  ];
}
