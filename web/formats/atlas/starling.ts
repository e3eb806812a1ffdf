import { describe, type Fields } from '../../runtime/check.js';
import { flagIn, numberIn, textIn } from '../fields.js';
import { within } from '../within.js';
import { childrenOf, rootOf } from '../xml.js';
import type { AtlasFrame, AtlasPage } from './types.js';

// The XML of Starling and Sparrow, which Kenney's sheets and Adobe Animate use too.

function readFrame(fields: Fields): AtlasFrame {
  if (flagIn(fields, 'flipX', false) || flagIn(fields, 'flipY', false))
    throw new RangeError('flipX and flipY are not supported');
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => numberIn(fields, key));
  // The width and height are of the region as it lies in the image.
  const rotated = flagIn(fields, 'rotated', false);
  const [w, h] = rotated ? [height, width] : [width, height];
  const [fullWidth, fullHeight] = ['frameWidth', 'frameHeight'].map((key) => numberIn(fields, key, 0));
  const isTrimmed = fullWidth > 0 && fullHeight > 0;
  // frameX and frameY place the whole sprite relative to the region.
  const [left, top] = ['frameX', 'frameY'].map((key) => (isTrimmed ? 0 - numberIn(fields, key, 0) : 0));
  return {
    filename: textIn(fields, 'name'),
    frame: { x, y, w, h },
    rotated,
    quarterTurns: Number(rotated),
    spriteSourceSize: { x: left, y: top, w, h },
    sourceSize: isTrimmed ? { w: fullWidth, h: fullHeight } : { w, h },
  };
}

export function readStarling(text: string): AtlasPage {
  const root = rootOf(text);
  const entries = childrenOf(root, 'SubTexture');
  if (root.name !== 'TextureAtlas' || entries.length === 0)
    throw new RangeError(`XML must be a <TextureAtlas> of <SubTexture> elements, but this <${root.name}> is not`);
  return {
    image: root.attributes.imagePath ?? '',
    frames: entries.map(({ attributes }, index) =>
      within(`SubTexture ${describe(attributes.name ?? index)}`, () => readFrame(attributes)),
    ),
  };
}
