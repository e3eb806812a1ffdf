import { expect, test } from 'vitest';
import { Mask } from '../../../../web/index.ts';
import { imageOf, noise, picture, rowsOf } from '../../../support/pictures.js';
import { random } from '../../../support/random.mjs';

// Pixi reads this as it loads, and Node 20 has none.
globalThis.navigator ??= { userAgent: '' };
const { Spritesheet, Texture, TextureSource } = await import('pixi.js');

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
  [{ frames: { before: { frame: { x: -1, y: 0, w: 2, h: 1 } } } }, RangeError, /"before"\].frame.x must be from 0/],
  [{ frames: { bare: {} } }, TypeError, /"bare"\].frame must be an object/],
  [
    {
      frames: {
        a: {
          ...FRAMES.plain,
          vertices: [
            [0, 0],
            [3, 0],
            [0, 2],
          ],
          triangles: [[0, 1, 3]],
        },
      },
    },
    RangeError,
    /"a"\].triangles must be from 0 to 2, but got 3/,
  ],
  [
    { frames: { a: { ...FRAMES.plain, verticesUV: [[0, 0], [3], [0, 2]] } } },
    TypeError,
    /"a"\].verticesUV\[1\]\[1\] must be a number/,
  ],
  ['{\r\n"frames": {\r\n"a": {}\r\n"b": {}}}', RangeError, /Expected ',' or '}'.*line 4/],
  ['{"frames": [{"filename": "last"},]}', RangeError, /"last"},\]/],
  ['{"frames": [', RangeError, /end of JSON/],
  [{ textures: [{}, {}] }, RangeError, /each json.textures\[i\]/],
  [{ meta: {} }, TypeError, /json.frames must be/],
  ['atlas.json', RangeError, /JSON text, but got "atlas.json"/],
])('a faulty atlas is refused: %j', (json, Kind, message) => {
  expect(() => Mask.atlas(IMAGE, json)).toThrow(Kind);
  expect(() => Mask.atlas(IMAGE, json)).toThrow(message);
});

/** The picture of each texture that Pixi cuts from these rows, within the texture's own size. */
function cutByPixi(rows, frames) {
  const texture = new Texture({ source: new TextureSource({ width: rows[0].length, height: rows.length }) });
  const textures = new Spritesheet(texture, { frames, meta: {} }).parseSync();
  const pictureOf = ({ frame, orig, trim, rotate }) =>
    rowsOf(orig, (x, y) => {
      const [across, down] = [x - (trim?.x ?? 0), y - (trim?.y ?? 0)];
      const [u, v] = rotate ? [frame.width - 1 - down, across] : [across, down];
      return u >= 0 && v >= 0 && u < frame.width && v < frame.height && rows[frame.y + v][frame.x + u] === '#';
    });
  return Object.fromEntries(Object.entries(textures).map(([name, each]) => [name, pictureOf(each)]));
}

const picturesOf = (masks) => Object.fromEntries(Object.entries(masks).map(([name, mask]) => [name, picture(mask)]));

test('fractions, negative offsets and `trimmed` are read as Pixi reads them, seed 1', () => {
  const rand = random(1);
  const rows = noise(rand, 40, 40);
  const frames = Array.from({ length: 200 }, (_, i) => ({
    frame: { x: rand(0, 28), y: rand(0, 28), w: rand(1, 12), h: rand(1, 12) },
    rotated: i % 2 === 1,
    trimmed: [true, false, undefined][i % 3],
    spriteSourceSize: { x: rand(-4, 4), y: rand(-4, 4) },
    sourceSize: { w: rand(16, 20), h: rand(16, 20) },
  }));
  expect(picturesOf(Mask.atlas(imageOf(rows), { frames }))).toEqual(cutByPixi(rows, frames));
});

test('a repeated name gives its first frame, and every frame then goes by its index too, as in Pixi', () => {
  const rows = ['#..##.'];
  const frames = ['run', 'run', 'jump'].map((filename, i) => ({ filename, frame: { x: 2 * i, y: 0, w: 2, h: 1 } }));
  const expected = { ...cutByPixi(rows, frames), run: ['#.'], jump: ['#.'] };
  expect(picturesOf(Mask.atlas(imageOf(rows), { frames }))).toEqual(expected);
  expect(expected[1]).toEqual(['.#']);
});

test('a sheet with fractions is cut as Pixi cuts that grid', () => {
  const rows = noise(random(2), 20, 12);
  const frames = [0.5, 6.25].flatMap((y) => [0.5, 7.25, 14].map((x) => ({ frame: { x, y, w: 5.5, h: 4.5 } })));
  const masks = Mask.sheet(imageOf(rows), { frameWidth: 5.5, frameHeight: 4.5, margin: 0.5, spacing: 1.25 });
  expect(picturesOf(masks)).toEqual(cutByPixi(rows, frames));
});

test('a width divided by a count gives that many frames, each where exact division puts it', () => {
  for (let width = 230; width < 250; width++) {
    const rows = noise(random(width), width, 1);
    for (let count = 1; count < 40; count++) {
      const starts = Array.from({ length: count }, (_, i) => Math.floor((i * width) / count));
      const expected = starts.map((x) => [rows[0].slice(x, x + Math.floor(width / count))]);
      expect(Mask.sheet(imageOf(rows), { frameWidth: width / count, frameHeight: 1 }).map(picture)).toEqual(expected);
    }
  }
});

test('the frames of a sheet may overlap, and start outside it', () => {
  const [image, grid] = [imageOf(['#.#', '##.']), { frameWidth: 2, frameHeight: 2 }];
  expect(Mask.sheet(image, { ...grid, spacing: -1 }).map(picture)).toEqual([
    ['#.', '##'],
    ['.#', '#.'],
  ]);
  expect(Mask.sheet(image, { ...grid, margin: -1 }).map(picture)).toEqual([
    ['..', '.#'],
    ['..', '.#'],
  ]);
  expect(() => Mask.sheet(image, { ...grid, spacing: -2 })).toThrow(/spacing must be from -1/);
});

// An L, trimmed by (1, 2), and packed at (2, 1) with a neighbour in its corner.
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 2],
  [4, 2],
  [4, 3],
  [0, 3],
];
const TRIANGLES = [
  [0, 1, 2],
  [5, 2, 0],
  [2, 3, 4],
  [2, 4, 5],
];
const PACKINGS = [
  { rotated: false, rows: ['......', '..#.##', '..#.##', '..##.#'], toAtlas: ([x, y]) => [2 + x, 1 + y] },
  { rotated: true, rows: ['.....', '..###', '..#..', '...##', '..###'], toAtlas: ([x, y]) => [5 - y, 1 + x] },
];

test.each(PACKINGS)(
  'a frame packed by its polygon leaves out its neighbour, rotated: $rotated',
  ({ rotated, rows, toAtlas }) => {
    const [vertices, verticesUV] = [CORNERS.map(([x, y]) => [x + 1, y + 2]), CORNERS.map(toAtlas)];
    const entry = {
      frame: { x: 2, y: 1, w: 4, h: 3 },
      rotated,
      trimmed: true,
      spriteSourceSize: { x: 1, y: 2 },
      sourceSize: { w: 6, h: 5 },
    };
    for (const mesh of [
      { vertices, verticesUV, triangles: TRIANGLES },
      // Some packers count `vertices` from the trimmed corner.
      { vertices: CORNERS, verticesUV, triangles: TRIANGLES.flat() },
      { vertices, triangles: TRIANGLES },
      { vertices },
    ]) {
      const { a } = Mask.atlas(imageOf(rows), { frames: { a: { ...entry, ...mesh } } }, { pixelSize: 2 });
      expect(picture(a)).toEqual(['......', '......', '.#....', '.#....', '.##.#.']);
      expect(a.pixelSize).toBe(2);
    }
  },
);

test('no pixel is lost on the edges that triangles share, seed 3', () => {
  const rand = random(3);
  const image = imageOf(rowsOf({ width: 40, height: 40 }, () => true));
  for (let round = 0; round < 100; round++) {
    const hub = [0, 1].map(() => 3 + Math.floor(rand(1, 60)) / 2);
    const verticesUV = [[3, 3], [33, 3], [33, 33], [3, 33], hub];
    const triangles = [0, 1, 2, 3].map((i) => [i, (i + 1) % 4, 4]);
    const a = { frame: { x: 3, y: 3, w: 30, h: 30 }, rotated: round % 2 === 1, verticesUV, triangles };
    expect(Mask.atlas(image, { frames: { a } }).a.count()).toBe(900);
  }
});
