import type { BitmapText, Container, Sprite, Text } from 'pixi.js';
import { refusal } from '../refusal.js';
import { append, type Drawing, type Scene } from '../scene.js';
import type { Settings } from './read-back.js';
import { spriteDrawing } from './sprite.js';
import { textDrawing } from './text.js';

/** Class names do not survive minifying, so an object goes by the pipe that draws it. */
const CLASSES: Record<string, string | undefined> = {
  dom: 'DOMContainer',
  htmlText: 'HTMLText',
  particle: 'ParticleContainer',
  customRender: 'RenderContainer',
};

export function refuse(caller: string, { renderPipeId: pipe, label }: Container, problem: string): TypeError {
  const kind = pipe ? (CLASSES[pipe] ?? pipe[0].toUpperCase() + pipe.slice(1)) : 'Container';
  return refusal(caller, kind, label, problem);
}

const isSprite = (object: Container): object is Sprite => object.renderPipeId === 'sprite';
const isText = (object: Container): object is Text | BitmapText =>
  object.renderPipeId === 'text' || object.renderPipeId === 'bitmapText';

function ownDrawing(object: Container, settings: Settings): Drawing | undefined {
  const { caller } = settings;
  const advice = 'Make a sprite of it with renderer.generateTexture';
  if (object.mask) throw refuse(caller, object, `has a mask, which cannot be read. ${advice}`);
  if (isSprite(object)) return spriteDrawing(object, settings);
  if (isText(object)) return textDrawing(object, settings);
  if (object.renderPipeId)
    throw refuse(caller, object, `cannot be read: only sprites, text and containers can. ${advice}`);
  return undefined;
}

export const SCENE: Scene<Container, Settings> = {
  parentOf: (object) => object.parent,
  childrenOf: (object) => object.children,
  // An object that serves as a mask is left out of the build.
  isShown: (object) => object.visible && object.renderable && object.alpha > 0 && object.includeInBuild,
  ownDrawing,
  toParent(object, matrix) {
    // worldTransform would be that of the last frame drawn.
    object.updateLocalTransform();
    const { a, b, c, d, tx, ty } = object.localTransform;
    append(matrix, a, b, c, d, tx, ty);
  },
  angleInParent: ({ rotation, scale }, angle) => rotation + (scale.x * scale.y < 0 ? -angle : angle),
};
