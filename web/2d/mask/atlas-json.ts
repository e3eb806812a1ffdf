import {
  checkBetween,
  checkObject,
  checkWhole,
  describe,
  type Fields,
  isList,
  isObject,
  wrongType,
} from '../../runtime/check.js';
import { MAX_MASK_SIDE } from '../../runtime/limits.js';
import { checkMaskSize } from '../check.js';
import { readPoints } from '../shape/points.js';
import type { Matrix, Pair, Region, Size } from '../types.js';

// Reads the JSON of TexturePacker and Aseprite, by the rules of Pixi's Spritesheet.

const CALLER = 'Mask.atlas';

/** The polygon by which a frame was packed. Its size is that of the upright packed part. */
export interface Mesh extends Size {
  pieces: Pair[][];
  /** Places the pieces on the upright packed part. */
  transform: Matrix;
}

export interface Frame {
  name: string;
  /** Where the frame lies in the atlas image. */
  packed: Region;
  /** How far clockwise it lies turned there. */
  quarterTurns: number;
  /** The whole sprite, relative to the upright packed part. */
  untrimmed: Region;
  mesh: Mesh | undefined;
}

function parse(json: unknown): unknown {
  if (typeof json !== 'string') return json;
  const text = json.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text);
  } catch (cause) {
    // Older versions of V8 give only an offset, which is hard to find in an editor.
    const fault = (cause as Error).message.replace(
      /position (\d+)$/,
      (_, offset) => `line ${text.slice(0, Number(offset)).split('\n').length}, position ${offset}`,
    );
    throw new RangeError(`${CALLER}: json must be an atlas or its JSON text, but got ${describe(json)}. ${fault}`, {
      cause,
    });
  }
}

/** The entries by name, from the hash or the array form. */
function listEntries(json: unknown): Iterable<[string, unknown]> {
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
  if (!Array.isArray(frames)) return Object.entries(frames);

  const named = new Map<string, unknown>();
  for (const [index, frame] of frames.entries()) {
    const { filename = String(index) } = checkObject(CALLER, `json.frames[${index}]`, frame);
    if (typeof filename !== 'string') throw wrongType(CALLER, `json.frames[${index}].filename`, 'a string', filename);
    if (!named.has(filename)) named.set(filename, frame);
  }
  // A repeated name means its first frame, as in Phaser. So that none is lost, each also goes by its index, as in Pixi.
  return named.size === frames.length ? named : new Map([...named, ...Object.entries(frames)]);
}

/** The triangles of a frame's polygon. If it lists none, its points are one ring. */
function readPieces(path: string, fields: Fields, key: string): Pair[][] {
  const points = readPoints(CALLER, `${path}.${key}`, fields[key]);
  const { triangles } = fields;
  if (!Array.isArray(triangles) || triangles.length === 0) return [points];
  const corners = triangles
    .flat()
    .map((index) => points[checkWhole(CALLER, `an index in ${path}.triangles`, index, 0, points.length - 1)]);
  return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(3 * i, 3 * i + 3));
}

function readFrame(name: string, entry: unknown, image: Size): Frame {
  const path = `json.frames[${describe(name)}]`;
  const fields = checkObject(CALLER, path, entry);
  // An atlas that was scaled has fractions.
  const numbers = (part: string, keys: string[], min = 0): number[] =>
    keys.map((key) =>
      Math.floor(
        checkBetween(CALLER, `${path}.${part}.${key}`, checkObject(CALLER, `${path}.${part}`, fields[part])[key], min),
      ),
    );

  const [x, y, w, h] = numbers('frame', ['x', 'y', 'w', 'h']);
  // Only parseAtlas writes `quarterTurns`, for the formats that turn frames the other way.
  const quarterTurns = Number(fields.quarterTurns ?? Boolean(fields.rotated)) & 3;
  const isRotated = quarterTurns % 2;
  const packed = { x, y, width: isRotated ? h : w, height: isRotated ? w : h };
  if (x + packed.width > image.width || y + packed.height > image.height) {
    throw new RangeError(
      `${CALLER}: ${path} reaches (${x + packed.width}, ${y + packed.height}), outside the ` +
        `${image.width} x ${image.height} source. Is this the atlas's own image, at its own scale?`,
    );
  }
  const isTrimmed = fields.trimmed !== false;
  const [left, top] =
    isTrimmed && fields.spriteSourceSize ? numbers('spriteSourceSize', ['x', 'y'], -MAX_MASK_SIDE) : [0, 0];
  const [fullWidth, fullHeight] = isTrimmed && fields.sourceSize ? numbers('sourceSize', ['w', 'h']) : [0, 0];
  // Aseprite's inner padding makes a frame larger than its sourceSize.
  const untrimmed = { x: -left, y: -top, width: Math.max(fullWidth, left + w), height: Math.max(fullHeight, top + h) };
  checkMaskSize(CALLER, `${path}.sourceSize`, untrimmed.width, untrimmed.height);

  // `verticesUV` are in the atlas image. They are preferred, since packers differ on where `vertices` count from.
  const key = ['verticesUV', 'vertices'].find((list) => isList(fields[list]) && fields[list].length > 0);
  const transform =
    key === 'vertices'
      ? { a: 1, b: 0, c: 0, d: 1, e: -left, f: -top }
      : isRotated
        ? { a: 0, b: -1, c: 1, d: 0, e: -y, f: x + h }
        : { a: 1, b: 0, c: 0, d: 1, e: -x, f: -y };
  const mesh = key ? { pieces: readPieces(path, fields, key), transform, width: w, height: h } : undefined;
  return { name, packed, quarterTurns, untrimmed, mesh };
}

/** Checks an atlas, parsed or as text, against the size of its image. */
export function readFrames(json: unknown, image: Size): Frame[] {
  return Array.from(listEntries(json), ([name, entry]) => readFrame(name, entry, image));
}
