import { expect, test } from 'vitest';
import { Mask } from '../../../../web/index.ts';
import { imageOf, picture } from '../../../support/pictures.js';

test('a sheet gives its whole frames in reading order, past margin and spacing', () => {
  const image = imageOf(['########', '##.#.###', '########', '#..#####']);
  const frames = Mask.sheet(image, { frameWidth: 2, frameHeight: 1, margin: 1, spacing: 1, pixelSize: 3 });
  expect(frames.map(picture)).toEqual([['#.'], ['.#'], ['..'], ['##']]);
  expect(frames[3].pixelSize).toBe(3);
});

test('a crop picks the part of the image that is the sheet', () => {
  const frames = Mask.sheet(imageOf(['###.#']), {
    frameWidth: 1,
    frameHeight: 1,
    crop: { x: 3, y: 0, width: 2, height: 1 },
  });
  expect(frames.map(picture)).toEqual([['.'], ['#']]);
});

const IMAGE = imageOf(['#..##', '###.#', '....#']);
const FRAMES = {
  plain: { frame: { x: 0, y: 0, w: 3, h: 2 } },
  // The upright picture ###/#.., turned clockwise.
  rotated: {
    frame: { x: 3, y: 0, w: 3, h: 2 },
    rotated: true,
    spriteSourceSize: { x: 1, y: 0 },
    sourceSize: { w: 5, h: 3 },
  },
  trimmed: {
    frame: { x: 0, y: 1, w: 2, h: 1 },
    trimmed: true,
    spriteSourceSize: { x: 1, y: 1 },
    sourceSize: { w: 4, h: 2 },
  },
};
const LIST = Object.entries(FRAMES).map(([filename, frame]) => ({ filename, ...frame }));

test.each([
  ['a hash', { frames: FRAMES }],
  ['an array', { frames: LIST }],
  ["Phaser's form", { textures: [{ frames: LIST }] }],
  [
    'text saved with a byte-order mark',
    `\uFEFF${JSON.stringify({ frames: FRAMES }, null, 1).replaceAll('\n', '\r\n')}`,
  ],
])('an atlas as %s gives untrimmed, upright frames', (_, json) => {
  const pictures = Object.entries(Mask.atlas(IMAGE, json)).map(([name, mask]) => [name, picture(mask)]);
  expect(pictures).toEqual([
    ['plain', ['#..', '###']],
    ['rotated', ['.###.', '.#...', '.....']],
    ['trimmed', ['....', '.##.']],
  ]);
});

test('any name is only a name', () => {
  const masks = Mask.atlas(IMAGE, { frames: [{ filename: '__proto__', ...FRAMES.plain }] });
  expect(Object.keys(masks)).toEqual(['__proto__']);
});

test.each([
  [{ frames: { big: { frame: { x: 4, y: 0, w: 2, h: 1 } } } }, RangeError, /"big".*outside the 5 x 3 source/],
  [
    { frames: { half: { frame: { x: 0.5, y: 0, w: 2, h: 1 } } } },
    RangeError,
    /"half"\].frame.x must be a whole number/,
  ],
  [{ frames: { bare: {} } }, TypeError, /"bare"\].frame must be an object/],
  [{ frames: [LIST[0], LIST[0]] }, RangeError, /two frames named "plain"/],
  [{ textures: [{}, {}] }, RangeError, /each json.textures\[i\]/],
  [{ meta: {} }, TypeError, /json.frames must be/],
  ['atlas.json', RangeError, /JSON text, but got "atlas.json"/],
])('a faulty atlas is refused: %j', (json, Kind, message) => {
  expect(() => Mask.atlas(IMAGE, json)).toThrow(Kind);
  expect(() => Mask.atlas(IMAGE, json)).toThrow(message);
});
