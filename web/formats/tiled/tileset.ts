import { Mask, type Placed, type Region, type Vec } from '../../index.js';
import { describe, type Fields, isObject } from '../../runtime/check.js';
import { badField, choiceIn, listIn, numberIn, objectIn, textIn, wholeIn } from '../fields.js';
import { within, withinAsync } from '../within.js';
import { resolve } from './files.js';
import { classIn, propertiesIn } from './properties.js';
import { collisionShape, type Solid } from './shapes.js';

/** How a tileset's tiles are drawn. */
interface Style {
  offset: Vec;
  /** The point of a tile object's box that lies at its position, in shares of the box. */
  anchor: Vec;
  /** Whether a tile in a layer is scaled to its cell. */
  fillsCell: boolean;
  keepsAspect: boolean;
}

export interface Tile extends Style {
  /** In the coordinates of its image. */
  shape: Placed;
  width: number;
  height: number;
  type: string;
  properties: Fields;
}

/** Gives the tile that has an id within the set, if one does. */
export type Tileset = (id: number) => Tile | undefined;

export interface TileOptions {
  solid: Solid;
  threshold: number;
}

const ANCHORS = {
  unspecified: [0, 1],
  topleft: [0, 0],
  top: [0.5, 0],
  topright: [1, 0],
  left: [0, 0.5],
  center: [0.5, 0.5],
  right: [1, 0.5],
  bottomleft: [0, 1],
  bottom: [0.5, 1],
  bottomright: [1, 1],
};

function readStyle(tileset: Fields): Style {
  const offset = objectIn(tileset, 'tileoffset', {});
  const [x, y] = choiceIn(tileset, 'objectalignment', ANCHORS);
  return {
    offset: { x: numberIn(offset, 'x', 0), y: numberIn(offset, 'y', 0) },
    anchor: { x, y },
    fillsCell: choiceIn(tileset, 'tilerendersize', { tile: false, grid: true }),
    keepsAspect: choiceIn(tileset, 'fillmode', { stretch: false, 'preserve-aspect-fit': true }),
  };
}

/** The tiles that the file says something of, by id. Before Tiled 1.2, JSON keyed them so itself. */
export function entriesIn(tileset: Fields): Map<number, Fields> {
  const { tiles } = tileset;
  if (isObject(tiles) && !Array.isArray(tiles))
    return new Map(Object.keys(tiles).map((id) => [Number(id), objectIn(tiles, id)]));
  return new Map(listIn(tileset, 'tiles').map((tile) => [wholeIn(tile, 'id', 0), tile]));
}

function colorKeyIn(owner: Fields): [number, number, number] | undefined {
  const text = textIn(owner, 'transparentcolor', '');
  if (text === '') return undefined;
  if (!/^#?([\da-f]{2}){3,4}$/i.test(text)) throw badField('the transparent colour', 'like #ff00ff', text);
  const color = parseInt(text.slice(-6), 16);
  return [color >> 16, (color >> 8) & 255, color & 255];
}

/** The mask of the image of a tileset, or of a tile in a collection. */
function loadImage(owner: Fields, url: URL, threshold: number): Promise<Mask> {
  const path = textIn(owner, 'image');
  return withinAsync(`image ${describe(path)}`, async () => {
    if (typeof createImageBitmap === 'undefined') {
      throw new RangeError(
        "there is no image decoder here. One is needed for solid: 'pixels', and for a tile whose size the file omits",
      );
    }
    return Mask.load(resolve(path, url), { threshold, colorKey: colorKeyIn(owner) });
  });
}

/** Finds the part of a tileset's one image that is a tile. The image itself overrules what the file says of it. */
function gridOf(tileset: Fields, image: Mask | undefined): (id: number) => Region | undefined {
  const [width, height] = [wholeIn(tileset, 'tilewidth', 1), wholeIn(tileset, 'tileheight', 1)];
  const [margin, spacing] = [wholeIn(tileset, 'margin', 0, 0), wholeIn(tileset, 'spacing', 0, 0)];
  const fitting = (side: number, tile: number): number => Math.floor((side - margin + spacing) / (tile + spacing));
  const columns = image ? fitting(image.width, width) : 1;
  const count = image ? columns * fitting(image.height, height) : wholeIn(tileset, 'tilecount', 0, 0) || Infinity;
  return (id) => {
    const [x, y] = [(id % columns) * (width + spacing), Math.floor(id / columns) * (height + spacing)];
    return id < count ? { x: margin + x, y: margin + y, width, height } : undefined;
  };
}

/** The part of its own image that a tile in a collection is. */
function regionOf(entry: Fields, image: Mask | undefined): Region {
  return {
    x: wholeIn(entry, 'x', 0, 0),
    y: wholeIn(entry, 'y', 0, 0),
    width: wholeIn(entry, 'width', 0, 0) || (image?.width ?? wholeIn(entry, 'imagewidth', 1)),
    height: wholeIn(entry, 'height', 0, 0) || (image?.height ?? wholeIn(entry, 'imageheight', 1)),
  };
}

function cut(image: Mask, { x, y, width, height }: Region): Mask {
  const mask = new Mask(width, height);
  mask.drawImage(image, -x, -y);
  return mask;
}

/** Loads the images that are needed, by the tileset or the tile that names them. */
async function loadImages(owners: Fields[], url: URL, { solid, threshold }: TileOptions): Promise<Map<Fields, Mask>> {
  // Several tiles may be parts of one image.
  const loading = new Map<unknown, Promise<Mask>>();
  const load = async (owner: Fields): Promise<[Fields, Mask]> => {
    const image = loading.get(owner.image) ?? loadImage(owner, url, threshold);
    loading.set(owner.image, image);
    return [owner, await image];
  };
  const isNeeded = (owner: Fields): boolean =>
    Boolean(owner.image) && (solid === 'pixels' || !(owner.tilewidth ?? owner.width ?? owner.imagewidth));
  return new Map(await Promise.all(owners.filter(isNeeded).map(load)));
}

/** `collisions` has the collision objects of the entries. `url` is that of the file which holds the tileset. */
export async function readTileset(
  tileset: Fields,
  collisions: Map<number, Fields[]>,
  url: URL,
  options: TileOptions,
): Promise<Tileset> {
  const [style, entries] = [readStyle(tileset), entriesIn(tileset)];
  const images = await loadImages([tileset, ...entries.values()], url, options);
  const grid = tileset.image ? gridOf(tileset, images.get(tileset)) : undefined;

  function readTile(id: number): Tile | undefined {
    const entry = entries.get(id) ?? {};
    const image = images.get(grid ? tileset : entry);
    const region = grid ? grid(id) : entry.image ? regionOf(entry, image) : undefined;
    if (!region) return undefined;
    const { width, height } = region;
    const shape =
      image && options.solid === 'pixels'
        ? cut(image, region)
        : collisionShape(collisions.get(id) ?? [], width, height);
    return { ...style, shape, width, height, type: classIn(entry), properties: propertiesIn(entry) };
  }

  const tiles = new Map<number, Tile | undefined>();
  return (id) => {
    if (!tiles.has(id)) {
      const tile = within(`tile ${id} of tileset ${describe(tileset.name)}`, () => readTile(id));
      tiles.set(id, tile);
    }
    return tiles.get(id);
  };
}
