import type { Placed } from '../../index.js';
import type { Fields } from '../../runtime/check.js';
import { flagIn, numberIn, textIn } from '../fields.js';
import { toGid } from './gids.js';
import { classIn, propertiesIn } from './properties.js';
import { outlineOf, poseOf } from './shapes.js';
import { flipsOf, placeTile, type TileFinder, withoutFlips } from './tiles.js';
import type { Tile } from './tileset.js';
import type { TiledObject } from './types.js';

function tileShape(object: Fields, tile: Tile, flips: number): Placed {
  const width = numberIn(object, 'width', 0) || tile.width;
  const height = numberIn(object, 'height', 0) || tile.height;
  return placeTile(tile, flips, { left: -tile.anchor.x * width, bottom: (1 - tile.anchor.y) * height, width, height });
}

/** Reads an object whose template has been applied. It is placed without its layer's offset. */
export function readObject(object: Fields, findTile: TileFinder): Omit<TiledObject, 'layer'> {
  const gid = toGid(object.gid ?? 0);
  const tile = withoutFlips(gid) === 0 ? undefined : findTile(gid);
  return {
    id: numberIn(object, 'id', 0),
    name: textIn(object, 'name', ''),
    type: classIn(object) || (tile?.type ?? ''),
    // Copied, since the members of a class would be shared with the other objects of this tile or template.
    properties: structuredClone({ ...tile?.properties, ...propertiesIn(object) }),
    isVisible: flagIn(object, 'visible', true),
    shape: { shape: tile ? tileShape(object, tile, flipsOf(gid)) : outlineOf(object), ...poseOf(object) },
  };
}
