import { checkSolid } from '../../formats/tiled/shapes.js';
import { compound, type Compound } from '../../index.js';
import { checkObject, isObject, wrongType } from '../../runtime/check.js';
import { Memo } from '../memo.js';
import { posed, type PosedShape } from '../posed.js';
import { isShownInScene, localDrawing, thresholdIn } from '../scene.js';
import { isTileLayer, refuse, SCENE } from './scene.js';
import { tileLayerDrawing } from './tile-layer.js';
import type { GameObject, Group, Settings } from './types.js';

/**
 * The options of `shapeOf`.
 * @example
 * const options: ShapeOptions = { solid: 'pixels', threshold: 127 };
 */
export interface ShapeOptions {
  /** A pixel is solid where its alpha exceeds this. 0 to 255; the default is 0. */
  threshold?: number | undefined;
  /** What a tile is: its collision shapes, or failing those its box (the default); its pixels; or always its box. */
  solid?: 'shapes' | 'pixels' | 'tiles' | undefined;
}

const CALLER = 'shapeOf';
const DEFAULTS: Settings = { threshold: 0, solid: 'shapes' };

const groups = /* @__PURE__ */ new Memo<Compound>();

function readSettings(options: unknown): Settings {
  if (options === undefined) return DEFAULTS;
  const fields = checkObject(CALLER, 'options', options);
  return { threshold: thresholdIn(CALLER, fields), solid: checkSolid(CALLER, fields.solid) };
}

/** The members of a group keep their own parents. */
function groupShape(group: Group, settings: Settings): PosedShape {
  const members = group.getChildren().map((member) => objectShape(member, settings));
  const inputs = members.flatMap(({ shape, x, y, rotation }) => [shape, x, y, rotation]);
  return { shape: groups.get(group, inputs, () => compound(members)), x: 0, y: 0, rotation: 0 };
}

function objectShape(given: unknown, settings: Settings): PosedShape {
  if (!isObject(given) || !('scene' in given && 'type' in given))
    throw wrongType(CALLER, 'object', 'a game object or a group of Phaser', given);
  const object = given as unknown as GameObject;
  if (!object.scene) throw refuse(object, 'was destroyed');
  if (given.isParent) return groupShape(given as unknown as Group, settings);
  // A layer that is only for collisions is often hidden.
  if (isTileLayer(object)) return posed(SCENE, object, tileLayerDrawing(object, settings));
  if (object.type === 'Zone') throw refuse(object, 'draws nothing. Use a rect of its bounds');
  return posed(SCENE, object, isShownInScene(SCENE, object) ? localDrawing(SCENE, object, settings) : undefined);
}

/**
 * The pixels that an image, a sprite, a text, a container or a group draws now, in the world's coordinates. What is
 * hidden is empty. The masks are kept, so it is cheap to call at each frame. A tile layer gives its colliding tiles.
 * @example
 * overlaps(shapeOf(sprite), rock);
 */
export function shapeOf(object: { type: string; scene: object }, options?: ShapeOptions): PosedShape {
  return objectShape(object, readSettings(options));
}
