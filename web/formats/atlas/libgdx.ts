import { describe } from '../../runtime/check.js';
import { badField, toNumber } from '../fields.js';
import { within } from '../within.js';
import type { AtlasFrame, AtlasPage } from './types.js';

// The .atlas of libGDX and Spine. A line is a name, or a field of the name above it. The first name after a blank line
// is a page's, and the others are its regions'. Indentation means nothing.

interface Section {
  name: string;
  line: number;
  isPage: boolean;
  fields: Map<string, string>;
}

const PAGE_KEYS = ['size', 'format', 'filter', 'repeat', 'pma', 'scale'];
const REGION_KEYS = ['bounds', 'offsets', 'xy', 'size', 'orig', 'offset', 'rotate', 'index'];

/** A name may hold a colon too. Fields that packers add, such as `split`, hold only numbers. */
const isField = (key: string, value: string): boolean =>
  PAGE_KEYS.includes(key) || REGION_KEYS.includes(key) || /^[-\d., \t]+$/.test(value);

function readSections(text: string): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  for (const [index, untrimmed] of text.split(/\r*\n|\r/).entries()) {
    const [content, line] = [untrimmed.trim(), index + 1];
    const colon = content.indexOf(':');
    const [key, value] = [content.slice(0, colon).trim(), content.slice(colon + 1).trim()];
    if (content === '') {
      section = undefined;
    } else if (colon < 0 || !isField(key, value)) {
      sections.push((section = { name: content, line, isPage: !section, fields: new Map() }));
    } else if (section) {
      if (section.fields.has(key)) throw new RangeError(`line ${line}: ${describe(section.name)} has ${key} twice`);
      section.fields.set(key, value);
    } else if (sections.length > 0) {
      throw new RangeError(`line ${line}: a blank line ends a page, so the name of an image must follow it`);
    }
  }
  return sections;
}

function numbersIn({ fields }: Section, key: string, count: number, fallback?: number[]): number[] {
  const parts = fields.get(key)?.split(',') ?? fallback;
  if (parts?.length !== count) throw badField(key, `${count} number${count > 1 ? 's' : ''}`, fields.get(key));
  return parts.map((part) => toNumber(key, part));
}

/** The file counts degrees anticlockwise. */
function quarterTurnsOf({ fields }: Section): number {
  const rotate = fields.get('rotate')?.toLowerCase() ?? 'false';
  const turns = ['0', '270', '180', '90'].indexOf(rotate === 'true' ? '90' : rotate === 'false' ? '0' : rotate);
  if (turns < 0) throw badField('rotate', 'true, false, 0, 90, 180 or 270', rotate);
  return turns;
}

function readRegion(region: Section): AtlasFrame {
  const { name, fields } = region;
  const [x, y, w, h] =
    fields.has('xy') && !fields.has('bounds')
      ? [...numbersIn(region, 'xy', 2), ...numbersIn(region, 'size', 2)]
      : numbersIn(region, 'bounds', 4);
  const older = [...numbersIn(region, 'offset', 2, [0, 0]), ...numbersIn(region, 'orig', 2, [0, 0])];
  const [left, bottom, fullWidth, fullHeight] = numbersIn(region, 'offsets', 4, older);
  const sourceSize = { w: fullWidth || w, h: fullHeight || h };
  const [index] = numbersIn(region, 'index', 1, [-1]);
  const quarterTurns = quarterTurnsOf(region);
  return {
    // The packer took the index from the end of the file's name.
    filename: index < 0 ? name : `${name}_${index}`,
    frame: { x, y, w, h },
    rotated: quarterTurns % 2 === 1,
    quarterTurns,
    spriteSourceSize: { x: left, y: sourceSize.h - h - bottom, w, h },
    sourceSize,
  };
}

export function readLibgdx(text: string): AtlasPage[] {
  const sections = readSections(text);
  if (!sections.some(({ fields }) => fields.has('bounds') || fields.has('xy')))
    throw badField('text', 'Starling XML, or a libGDX or Spine atlas with a region', text);
  const pages: AtlasPage[] = [];
  for (const section of sections) {
    const { name, line, isPage, fields } = section;
    within(`line ${line}, ${describe(name)}`, () => {
      if (isPage && (fields.has('bounds') || fields.has('xy')))
        throw new RangeError('a region must follow its page, with no blank line between them');
      if (isPage) pages.push({ image: name, frames: [] });
      else pages[pages.length - 1].frames.push(readRegion(section));
    });
  }
  return pages;
}
