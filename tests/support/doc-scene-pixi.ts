// What the examples in the doc comments of hitmask/pixi take for granted.
import { overlaps } from 'hitmask';
import { Sprite } from 'pixi.js';
import { scene2D } from './doc-scenes.js';

export function scenePixi() {
  const { world, rock, image } = scene2D();
  return { world, rock, overlaps, sprite: Sprite.from(image) };
}
