import { checkObject, checkWhole, describe, isObject, wrongType } from '../../runtime/check.js';
import { call } from '../channel.js';
import { checkMaskSize } from '../check.js';
import * as core from '../core.generated.js';
import { makeAll, useThenRelease } from '../handle.js';
import { checkReadOptions } from '../image/options.js';
import { readSource } from '../image/read.js';
import { inspectSource } from '../image/source.js';
import type { Region, Size } from '../types.js';

const CALLER = 'Mask.atlas';

interface Frame {
  /** Where the frame lies in the atlas image. */
  packed: Region;
  isRotated: boolean;
  /** The whole sprite, relative to the upright packed part. */
  untrimmed: Region;
}

function parse(json: unknown): unknown {
  if (typeof json !== 'string') return json;
  try {
    return JSON.parse(json.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new RangeError(`${CALLER}: json must be an atlas or its JSON text, but got ${describe(json)}`, { cause });
  }
}

/** The frames by name, from the hash or the array form. */
function listFrames(json: unknown): Map<string, unknown> {
  let atlas = checkObject(CALLER, 'json', parse(json));
  if (atlas.frames === undefined && Array.isArray(atlas.textures)) {
    if (atlas.textures.length !== 1) {
      throw new RangeError(
        `${CALLER}: json has ${atlas.textures.length} textures. Pass each json.textures[i] with its own image`,
      );
    }
    atlas = checkObject(CALLER, 'json.textures[0]', atlas.textures[0]);
  }
  const { frames } = atlas;
  if (!isObject(frames))
    throw wrongType(CALLER, 'json.frames', 'the frames of a TexturePacker or Aseprite atlas', frames);
  if (!Array.isArray(frames)) return new Map(Object.entries(frames));

  const named = new Map<string, unknown>();
  for (const [index, frame] of frames.entries()) {
    const { filename = String(index) } = checkObject(CALLER, `json.frames[${index}]`, frame);
    if (typeof filename !== 'string') throw wrongType(CALLER, `json.frames[${index}].filename`, 'a string', filename);
    if (named.has(filename)) throw new RangeError(`${CALLER}: json has two frames named ${describe(filename)}`);
    named.set(filename, frame);
  }
  return named;
}

function checkFrame(name: string, entry: unknown, image: Size): Frame {
  const path = `json.frames[${describe(name)}]`;
  const fields = checkObject(CALLER, path, entry);
  const numbers = (part: string, ...keys: string[]): number[] =>
    keys.map((key) =>
      checkWhole(CALLER, `${path}.${part}.${key}`, checkObject(CALLER, `${path}.${part}`, fields[part])[key], 0),
    );

  const [x, y, w, h] = numbers('frame', 'x', 'y', 'w', 'h');
  const isRotated = Boolean(fields.rotated);
  const packed = { x, y, width: isRotated ? h : w, height: isRotated ? w : h };
  if (x + packed.width > image.width || y + packed.height > image.height) {
    throw new RangeError(
      `${CALLER}: ${path} reaches (${x + packed.width}, ${y + packed.height}), outside the ` +
        `${image.width} x ${image.height} source. Is this the atlas's own image, at its own scale?`,
    );
  }
  const [left, top] = fields.spriteSourceSize === undefined ? [0, 0] : numbers('spriteSourceSize', 'x', 'y');
  const [fullWidth, fullHeight] = fields.sourceSize === undefined ? [0, 0] : numbers('sourceSize', 'w', 'h');
  // Aseprite's inner padding makes a frame larger than its sourceSize.
  const untrimmed = { x: -left, y: -top, width: Math.max(fullWidth, left + w), height: Math.max(fullHeight, top + h) };
  checkMaskSize(CALLER, `${path}.sourceSize`, untrimmed.width, untrimmed.height);
  return { packed, isRotated, untrimmed };
}

function cutFrame(atlas: number, { packed, isRotated, untrimmed }: Frame, pixelSize: number): number {
  const crop = (handle: number, { x, y, width, height }: Region): number =>
    call(CALLER, () => core.cropMask(handle, x, y, width, height, pixelSize));
  const turn = (handle: number): number => call(CALLER, () => core.rotateMask(handle));
  const upright = isRotated ? useThenRelease(crop(atlas, packed), turn) : crop(atlas, packed);
  return useThenRelease(upright, (handle) => crop(handle, untrimmed));
}

/** Cuts an atlas into masks, and returns each frame's name and mask handle. */
export function cutAtlas(image: unknown, json: unknown, options: unknown): [string, number][] {
  const readOptions = checkReadOptions(CALLER, options);
  const source = inspectSource(CALLER, 'source', image);
  const entries = [...listFrames(json)];
  const frames = entries.map(([name, entry]) => checkFrame(name, entry, readOptions.crop ?? source));
  const handles = useThenRelease(readSource(CALLER, source, readOptions), (atlas) =>
    makeAll(frames, (frame) => cutFrame(atlas, frame, readOptions.pixelSize)),
  );
  return entries.map(([name], index) => [name, handles[index]]);
}
