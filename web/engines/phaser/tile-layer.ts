import { collisionShape } from '../../formats/tiled/shapes.js';
import { type Placed, rect, type Tilemap, tilemap, type Vec } from '../../index.js';
import { Memo } from '../memo.js';
import { refusal } from '../refusal.js';
import { type Drawing, identity } from '../scene.js';
import { masks, sourceOf } from './textures.js';
import type { Settings, Tile, TileLayer, Tileset } from './types.js';

// A tile layer as a tilemap. Phaser turns a tile about its own centre, which a tilemap's flips do only for a square one
// that fills its cell. So each way of turning a tile has an id of its own: its index + 1, with these fields above it.
const MIRROR_BIT = 1 << 26;
const TURNS_SHIFT = 27;

const QUARTER_TURN = Math.PI / 2;
const COSINES = [1, 0, -1, 0];

const grids = /* @__PURE__ */ new Memo<{ ids: Uint32Array; map: Tilemap }>();

const refuse = ({ layer }: TileLayer, problem: string): TypeError =>
  refusal('shapeOf', 'tile layer', layer.name, problem);

function idOf(object: TileLayer, tile: Tile | null): number {
  if (!tile || tile.index < 0 || !tile.collides) return 0;
  const { index, rotation, flipX, flipY } = tile;
  const turns = Math.round(rotation / QUARTER_TURN);
  if (!(Math.abs(rotation - turns * QUARTER_TURN) < 1e-6))
    throw refuse(object, `has a tile with a rotation of ${rotation}, and only quarter turns can be read`);
  if (index + 1 >= MIRROR_BIT) throw refuse(object, `has a tile with the index ${index}, and the limit is 2^26 - 2`);
  // A flip in y is a flip in x and a half turn.
  return (index + 1) | (flipX === flipY ? 0 : MIRROR_BIT) | (((turns + (flipY ? 2 : 0)) & 3) << TURNS_SHIFT);
}

function readIds(object: TileLayer): Uint32Array {
  const { width, height, data } = object.layer;
  const ids = new Uint32Array(width * height);
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) ids[row * width + column] = idOf(object, data[row][column]);
  return ids;
}

/** Only WebGL moves tiles by their tileset's offset. It subtracts it, and does not scale it with the layer. */
function offsetOf({ scene, scaleX = 1, scaleY = 1 }: TileLayer, { tileOffset }: Tileset): Vec {
  if (!tileOffset || !scene?.sys.renderer?.gl) return { x: 0, y: 0 };
  return { x: -tileOffset.x / (scaleX || 1), y: -tileOffset.y / (scaleY || 1) };
}

function uprightShape(object: TileLayer, tileset: Tileset, index: number, settings: Settings): Placed {
  const { tileWidth: width, tileHeight: height, image } = tileset;
  if (settings.solid !== 'pixels') {
    const group = settings.solid === 'shapes' ? tileset.getTileCollisionGroup(index) : null;
    return collisionShape(group?.objects ?? [], width, height);
  }
  const corner = tileset.getTileTextureCoordinates(index);
  if (!image || !corner) throw refuse(object, `has no image for the tile with the index ${index}`);
  return masks.get(corner, sourceOf(image.get()), { x: corner.x, y: corner.y, width, height }, settings);
}

function shapeOfId(object: TileLayer, id: number, settings: Settings): Placed {
  const index = (id & (MIRROR_BIT - 1)) - 1;
  const tileset = Array.isArray(object.tileset) ? object.gidMap[index] : object.tileset;
  // A layer that is only for collisions needs no tileset.
  if (!tileset) return rect(0, 0, object.layer.baseTileWidth, object.layer.baseTileHeight);
  const [turns, sign] = [id >> TURNS_SHIFT, id & MIRROR_BIT ? -1 : 1];
  const [cos, sin] = [COSINES[turns], COSINES[(turns + 3) & 3]];
  const [a, b, c, d] = [sign * cos, sign * sin, -sin, cos];
  const [x, y, offset] = [tileset.tileWidth / 2, tileset.tileHeight / 2, offsetOf(object, tileset)];
  const transform = { a, b, c, d, e: offset.x + x - a * x - c * y, f: offset.y + y - b * x - d * y };
  return { shape: uprightShape(object, tileset, index, settings), transform };
}

/** What the shapes of the tiles depend on. */
function inputsOf(object: TileLayer, { solid, threshold }: Settings): unknown[] {
  const { width, height, baseTileWidth, baseTileHeight } = object.layer;
  const ofTileset = (tileset: Tileset): unknown[] => {
    const { x, y } = offsetOf(object, tileset);
    const pixels = solid === 'pixels' && tileset.image && masks.changesOf(sourceOf(tileset.image.get()));
    return [tileset, tileset.image, pixels, tileset.tileWidth, tileset.tileHeight, x, y];
  };
  return [
    solid,
    threshold,
    width,
    height,
    baseTileWidth,
    baseTileHeight,
    ...[object.tileset].flat().flatMap(ofTileset),
  ];
}

/** The colliding tiles, in the layer's own coordinates. Phaser has no event for an edit, so every tile is looked at. */
export function tileLayerDrawing(object: TileLayer, settings: Settings): Drawing {
  const { orientation, width: columns, baseTileWidth: tileWidth, baseTileHeight: tileHeight } = object.layer;
  if (orientation !== 0 && orientation !== 'orthogonal') throw refuse(object, 'is not orthogonal, and cannot be read');
  const now = readIds(object);
  const { ids, map } = grids.get(object, inputsOf(object, settings), () => {
    const shapes = (id: number): Placed => shapeOfId(object, id, settings);
    return { ids: now, map: tilemap(now, { columns, tileWidth, tileHeight, shapes }) };
  });
  for (let cell = 0; cell < now.length; cell++) {
    if (ids[cell] === now[cell]) continue;
    map.set(cell % columns, Math.floor(cell / columns), now[cell]);
    ids[cell] = now[cell];
  }
  return { shape: map, transform: identity() };
}
