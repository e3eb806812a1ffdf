import type { Container, Renderer } from 'pixi.js';
import { contains } from '../../index.js';
import { checkObject, isObject, wrongType } from '../../runtime/check.js';
import { posed, type PosedShape } from '../posed.js';
import { refusal } from '../refusal.js';
import { isShownInScene, localDrawing, thresholdIn } from '../scene.js';
import type { Settings } from './read-back.js';
import { refuse, SCENE } from './scene.js';

/**
 * The options of `shapeOf` and `hitAreaOf`.
 * @example
 * const options: ShapeOptions = { threshold: 127 };
 */
export interface ShapeOptions {
  /** Needed for text, and for textures that live only on the GPU. */
  renderer?: Renderer | undefined;
  /** A pixel is solid where its alpha exceeds this. 0 to 255; the default is 0. */
  threshold?: number | undefined;
}

const NO_OPTIONS = {};

function checkArguments(caller: string, object: unknown, options: unknown = NO_OPTIONS): Settings {
  if (!isObject(object) || typeof object.updateLocalTransform !== 'function')
    throw wrongType(caller, 'object', 'a sprite, text or container of PixiJS 8', object);
  if (object.destroyed) throw refuse(caller, object as unknown as Container, 'was destroyed');
  if ('renderLayerChildren' in object)
    throw refusal(caller, 'RenderLayer', object.label, 'only sets the order of drawing');
  const fields = checkObject(caller, 'options', options);
  const { renderer } = fields;
  if (renderer !== undefined && !(isObject(renderer) && 'extract' in renderer))
    throw wrongType(caller, 'renderer', "a renderer, such as an application's", renderer);
  return { caller, threshold: thresholdIn(caller, fields), renderer: renderer as Renderer | undefined };
}

/**
 * The pixels that a sprite, a text or a container draws now, in the canvas's coordinates. What is hidden is empty. The
 * masks are kept, so it is cheap to call at each frame.
 * @example
 * overlaps(shapeOf(sprite), rock);
 */
export function shapeOf(object: Container, options?: ShapeOptions): PosedShape {
  const settings = checkArguments('shapeOf', object, options);
  return posed(SCENE, object, isShownInScene(SCENE, object) ? localDrawing(SCENE, object, settings) : undefined);
}

/**
 * A value for the object's `hitArea`, by which only its solid pixels take the pointer. It follows changes of texture.
 * @example
 * sprite.hitArea = hitAreaOf(sprite);
 */
export function hitAreaOf(object: Container, options?: ShapeOptions): { contains: (x: number, y: number) => boolean } {
  const settings = checkArguments('hitAreaOf', object, options);
  // So that an object which cannot be read throws here, and not in Pixi's event handler.
  localDrawing(SCENE, object, settings);
  return {
    contains(x, y) {
      // Pixi gives NaN for an object that is scaled to nothing.
      const drawing = Math.abs(x) + Math.abs(y) < 1e15 ? localDrawing(SCENE, object, settings) : undefined;
      return drawing !== undefined && contains(drawing, x, y);
    },
  };
}
