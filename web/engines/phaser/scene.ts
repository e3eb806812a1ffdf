import { refusal } from '../refusal.js';
import { append, type Drawing, type Scene } from '../scene.js';
import { imageDrawing } from './image.js';
import { tileLayerDrawing } from './tile-layer.js';
import type { GameObject, Image, Settings, TileLayer } from './types.js';

// Objects are told apart by their fields, since games often overwrite `type`.

const NO_CHILDREN: GameObject[] = [];

export const isTileLayer = (object: GameObject): object is TileLayer => 'gidMap' in object;

/** Phaser 3's TileSprite takes a crop too, but repeats its frame. */
const isImage = (object: GameObject): object is Image => '_crop' in object && !('tilePositionX' in object);

function isMasked({ mask, filters }: GameObject): boolean {
  if (!filters) return Boolean(mask);
  const all = [...filters.internal.list, ...filters.external.list];
  return Boolean(mask) || all.some(({ active, renderNode }) => active && renderNode === 'FilterMask');
}

export const refuse = ({ type, name }: GameObject, problem: string): TypeError =>
  refusal('shapeOf', type, name, problem);

function ownDrawing(object: GameObject, settings: Settings): Drawing | undefined {
  if (isMasked(object)) throw refuse(object, 'has a mask, which cannot be read');
  if (isImage(object)) return imageDrawing(object, settings);
  if (isTileLayer(object)) return tileLayerDrawing(object, settings);
  if (Array.isArray(object.list) || object.type === 'Zone') return undefined;
  throw refuse(object, 'cannot be read: only images, sprites, text, tile layers and groups of them can');
}

/** WebGL does not turn a tile layer. */
const rotationOf = (object: GameObject): number =>
  isTileLayer(object) && object.scene?.sys.renderer?.gl ? 0 : (object.rotation ?? 0);

export const SCENE: Scene<GameObject, Settings> = {
  parentOf: ({ parentContainer, displayList }) =>
    parentContainer ?? (displayList?.visible === undefined ? null : displayList),
  childrenOf: ({ list }) => list ?? NO_CHILDREN,
  isShown: ({ visible, alpha }) => visible !== false && alpha !== 0,
  ownDrawing,
  toParent(object, matrix) {
    const { x = 0, y = 0, scaleX = 1, scaleY = 1 } = object;
    const rotation = rotationOf(object);
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    append(matrix, cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
  },
  angleInParent(object, angle) {
    const { scaleX = 1, scaleY = 1 } = object;
    return rotationOf(object) + (scaleX * scaleY < 0 ? -angle : angle);
  },
};
