import { expect, test } from 'vitest';
import { parseAtlas } from '../../../web/formats.ts';
import { Mask } from '../../../web/index.ts';
import { imageOf, picture } from '../../support/pictures.js';

/** One sprite: upright, and after one, two and three quarter turns clockwise. */
const IMAGE = imageOf([
  '###.##...#.#.', //
  '#....#.###.#.',
  '.....#.....##',
]);
const UPRIGHT = ['###', '#..'];
const UNTRIMMED = ['......', '.###..', '.#....', '......', '......'];

const picturesOf = (json) =>
  Object.fromEntries(Object.entries(Mask.atlas(IMAGE, json)).map(([name, mask]) => [name, picture(mask)]));
const starling = (attributes) =>
  `<TextureAtlas imagePath="a.png"><SubTexture name="hook" ${attributes}/></TextureAtlas>`;
const TRIM = 'frameX="-1" frameY="-1" frameWidth="6" frameHeight="5"';
const newer = (fields) => `a.png\n\tsize: 13, 3\n\tfilter: Linear, Linear\n\tpma: true\nhook\n\t${fields}\n`;
const older = (rotate, x) =>
  `\na.png\nformat: RGBA8888\nrepeat: none\nhook\n  rotate: ${rotate}\n  xy: ${x}, 0\n  size: 3, 2\n  split: 1, 1, 0, 0\n  orig: 6, 5\n  offset: 1, 2\n  index: -1\n`;

const CASES = {
  Kenney: [starling('x="0" y="0" width="3" height="2"'), UPRIGHT],
  'Sparrow, with a frame of no size': [starling('x="0" y="0" width="3" height="2" frameX="0" frameWidth="0"'), UPRIGHT],
  'Starling, trimmed': [starling(`x="0" y="0" width="3" height="2" ${TRIM}`), UNTRIMMED],
  'Starling, rotated': [starling(`x="4" y="0" width="2" height="3" rotated="true" ${TRIM}`), UNTRIMMED],
  'older libGDX': [older(false, 0), UNTRIMMED],
  'older libGDX, rotated': [older(true, 11), UNTRIMMED],
  libGDX: [newer('bounds:0,0,3,2'), UPRIGHT],
  'Spine, at 90 degrees': [newer('bounds: 11, 0, 3, 2\n\toffsets: 1, 2, 6, 5\n\trotate: 90'), UNTRIMMED],
  'Spine, at 180': [newer('bounds: 7, 0, 3, 2\n\trotate: 180'), UPRIGHT],
  'Spine, at 270': [newer('bounds: 4, 0, 3, 2\n\trotate: 270'), UPRIGHT],
};

test.each(Object.entries(CASES))('%s gives the upright sprite, however the file was saved', (_, [text, rows]) => {
  const saved = [
    text,
    `\uFEFF${text}`,
    `\n\n${text}\n\n`,
    ...['\r\n', '\r', ' \n'].map((end) => text.replaceAll('\n', end)),
  ];
  for (const variant of saved) expect(picturesOf(parseAtlas(variant))).toEqual({ hook: rows });
});

test('pages, indices, and names with a colon', () => {
  const region = (name, index) => `${name}\nbounds: 0,0,3,2\nindex: ${index}\n`;
  const atlas = parseAtlas(`a.png\n${region('walk', 0)}${region('walk', 1)}\nb.png\nsize: 9,9\n${region('ui:ok', -1)}`);
  expect(atlas.textures.map((page) => [page.image, picturesOf(page)])).toEqual([
    ['a.png', { walk_0: UPRIGHT, walk_1: UPRIGHT }],
    ['b.png', { 'ui:ok': UPRIGHT }],
  ]);
  expect(() => Mask.atlas(IMAGE, atlas)).toThrow(/Pass each json.textures\[i\] with its own image/);
});

test.each([
  [/SubTexture "hook": height is missing/, starling('x="0" y="0" width="3"')],
  [/SubTexture "hook": x must be a number.*"1,5"/, starling('x="1,5" y="0" width="3" height="2"')],
  [/flipX and flipY are not supported/, starling('flipX="true"')],
  [/not well-formed XML.*line 1/, '<TextureAtlas><SubTexture'],
  [/this <plist> is not/, '<plist><dict/></plist>'],
  [/line 5, "hook": bounds must be 4 numbers, but is "0,0,3"/, newer('bounds: 0,0,3')],
  [/rotate must be true, false, 0, 90, 180 or 270, but is "45"/, newer('bounds: 0,0,3,2\nrotate: 45')],
  [/line 7: "hook" has bounds twice/, newer('bounds: 0,0,3,2\nbounds: 0,0,3,2')],
  [/line 8, "next": a region must follow its page/, newer('bounds: 0,0,3,2\n\nnext\nbounds: 0,0,3,2')],
  [/line 8: a blank line ends a page/, newer('bounds: 0,0,3,2\n\nrotate: 90')],
  [/"cut": bounds is missing/, newer('bounds: 0,0,3,2\ncut')],
  [/text must be Starling XML, or a libGDX or Spine atlas.*"sprites.atlas"/, 'sprites.atlas'],
  [/text is JSON/, '{ "frames": {} }'],
  [/UTF-16/, '<\0T\0'],
  [/text must be the text of an atlas file/, new Uint8Array(2)],
])('the error says %s', (pattern, text) => {
  expect(() => parseAtlas(text)).toThrow(new RegExp(`^parseAtlas: .*${pattern.source}`));
});
