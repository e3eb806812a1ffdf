import { wrongType } from '../../runtime/check.js';
import { within } from '../within.js';
import { readLibgdx } from './libgdx.js';
import { readStarling } from './starling.js';
import type { Atlas } from './types.js';

/**
 * Reads Starling, Sparrow or Kenney XML, or a libGDX or Spine `.atlas`, as the JSON that `Mask.atlas` takes. Of an atlas
 * with several pages, give it each of `textures` with its own image.
 * @example
 * const { ship } = Mask.atlas(image, parseAtlas(xml));
 */
export function parseAtlas(text: string): Atlas {
  const caller = 'parseAtlas';
  if (typeof text !== 'string') throw wrongType(caller, 'text', 'the text of an atlas file', text);
  return within(caller, () => {
    // This also drops a byte order mark.
    const content = text.trim();
    if (content.includes('\0')) throw new RangeError('text holds null characters. Is the file an image, or in UTF-16?');
    if (content.startsWith('{')) throw new RangeError('text is JSON, which Mask.atlas takes as it is');
    return { textures: content.startsWith('<') ? [readStarling(content)] : readLibgdx(text) };
  });
}
