import { fontOf } from '../common/drawing.js';
import { fields, literal, program, tallObject } from '../common/snippets.js';
import { type Cloud, PIXEL_SIZE, WEIGHT } from './cloud.js';

const WORDS_LISTED = 3;

export function codeOf({ placed, silhouette, padding, rotations, overflow, repeats }: Cloud): string {
  const { x, y, scale } = silhouette.pose;
  const listed = placed
    .slice(0, WORDS_LISTED)
    .map(({ word, size }) => `  ${literal({ word, font: fontOf(size, WEIGHT) })},`);
  const options = [
    `shape: ({ word, font }) => text(word, { font, pixelSize: ${PIXEL_SIZE} })`,
    `within: { shape: outline, ${fields({ x, y, scaleX: scale, scaleY: scale }).join(', ')} }`,
    ...fields({ padding }),
    `rotations: [${rotations.map((angle) => (angle === 0 ? '0' : '-Math.PI / 2')).join(', ')}]`,
  ];
  const fillGaps = [
    '',
    '// Smaller repeats then fill the gaps.',
    'const obstacles = words',
    '  .map((word, i) => ({ shape: options.shape(word), x: x[i], y: y[i], rotation: rotation[i] }))',
    '  .filter((word) => !Number.isNaN(word.x))',
    '  .map((word) => ({ ...word, scaleX: scale, scaleY: scale }));',
    'pack(repeats, { ...options, obstacles });',
  ];
  return program([
    'const words = [',
    ...listed,
    ...(placed.length > WORDS_LISTED ? [`  // and ${placed.length - WORDS_LISTED} more`] : []),
    '];',
    `const outline = ${silhouette.code};`,
    `const options = ${tallObject(options)};`,
    `const { x, y, rotation, scale } = pack(words, { ...options, overflow: ${literal(overflow)} });`,
    ...(repeats ? fillGaps : []),
  ]);
}
