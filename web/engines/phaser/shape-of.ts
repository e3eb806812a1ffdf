import { checkSolid } from '../../formats/tiled/shapes.js';
import type { Placed } from '../../index.js';
import { checkObject, isObject, wrongType } from '../../runtime/check.js';
import { combine, type Drawing, nothing, thresholdIn, toWorld, worldDrawing } from '../scene.js';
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

function readSettings(options: unknown): Settings {
  if (options === undefined) return DEFAULTS;
  const fields = checkObject(CALLER, 'options', options);
  return { threshold: thresholdIn(CALLER, fields), solid: checkSolid(CALLER, fields.solid) };
}

function drawingOf(given: unknown, settings: Settings): Drawing | undefined {
  if (!isObject(given) || !('scene' in given && 'type' in given))
    throw wrongType(CALLER, 'object', 'a game object or a group of Phaser', given);
  const object = given as unknown as GameObject;
  if (!object.scene) throw refuse(object, 'was destroyed');
  if (given.isParent) {
    const members = (given as unknown as Group).getChildren();
    return combine(
      given,
      members.flatMap((member) => drawingOf(member, settings) ?? []),
    );
  }
  // A layer that is only for collisions is often hidden.
  if (isTileLayer(object)) return toWorld(SCENE, object, tileLayerDrawing(object, settings));
  if (object.type === 'Zone') throw refuse(object, 'draws nothing. Use a rect of its bounds');
  return worldDrawing(SCENE, object, settings);
}

/**
 * The pixels that an image, a sprite, a text, a container or a group draws now, in the world's coordinates. What is
 * hidden is empty. The masks are kept, so it is cheap to call at each frame. A tile layer gives its colliding tiles.
 * @example
 * overlaps(shapeOf(sprite), rock);
 */
export function shapeOf(object: { type: string; scene: object }, options?: ShapeOptions): Placed {
  return drawingOf(object, readSettings(options)) ?? nothing();
}
