// A frame of a game in which a world follows an engine's sprites.
import { Mask, World } from 'hitmask';
import { shapeOf as phaserShapeOf } from 'hitmask/phaser';
import { shapeOf as pixiShapeOf } from 'hitmask/pixi';
import * as Phaser from 'phaser';
import { Container, Sprite, Texture } from 'pixi.js';
import { random } from '../../support/random.mjs';
import { compareCalls } from '../lib/compare.mjs';
import { sprites } from '../lib/sprites.mjs';

const [COUNT, SIZE] = [1000, 48];
/** The sides of a crowded scene, and of a sparse one, in which detect() hides less of the adapter's cost. */
const FIELDS = [2000, 5000];

function canvases() {
  return sprites(SIZE).map(({ image }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas;
  });
}

/** makeSprite(kind) gives a sprite of that image, with its origin in the middle. */
function compareFrames(seed, field, images, makeSprite, shapeOf) {
  const masks = images.map((image) => Mask.from(image));
  const game = (add, follow) => {
    const [rand, world] = [random(seed), new World()];
    const actors = Array.from({ length: COUNT }, (_, i) => {
      const sprite = Object.assign(makeSprite(i % images.length), { x: rand(0, field), y: rand(0, field) });
      return { sprite, body: add(world, sprite, masks[i % images.length]), dx: rand(0, 2), spin: rand(-0.05, 0.05) };
    });
    return () => {
      for (const { sprite, body, dx, spin } of actors) {
        sprite.x = (sprite.x + dx) % field;
        sprite.rotation += spin;
        follow(body, sprite);
      }
      return world.detect().length;
    };
  };
  const add = (world, sprite) => world.add(shapeOf(sprite));
  const byPose = game(add, (body, sprite) => {
    const { shape, x, y, rotation } = shapeOf(sprite);
    if (body.shape !== shape) body.shape = shape;
    body.x = x;
    body.y = y;
    body.rotation = rotation;
  });
  const byShape = game(add, (body, sprite) => (body.shape = shapeOf(sprite)));
  const byHand = game(
    (world, _, mask) => world.add(mask, { pivotX: SIZE / 2, pivotY: SIZE / 2 }),
    (body, sprite) => {
      body.x = sprite.x;
      body.y = sprite.y;
      body.rotation = sprite.rotation;
    },
  );
  const pairs = byHand();
  if (pairs === 0 || byPose() !== pairs || byShape() !== pairs) throw new Error('The worlds find different pairs');
  return [
    compareCalls('poses set by hand', byPose, byHand, { must: 0.5, note: `copying the pose; ${pairs} pairs` }),
    compareCalls('poses set by hand', byShape, byHand, { goal: 0.5, note: `setting body.shape; ${pairs} pairs` }),
  ];
}

export const jobs = {
  'engines: 1,000 Pixi sprites through shapeOf'(seed) {
    const [images, stage] = [canvases(), new Container()];
    const textures = images.map((image) => Texture.from(image));
    const makeSprite = (kind) => stage.addChild(new Sprite({ texture: textures[kind], anchor: 0.5 }));
    return FIELDS.flatMap((field) => compareFrames(seed, field, images, makeSprite, pixiShapeOf));
  },
  async 'engines: 1,000 Phaser sprites through shapeOf'(seed) {
    const scene = await new Promise((resolve) => {
      const create = function () {
        resolve(this);
      };
      new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { create } });
    });
    const images = canvases();
    images.forEach((image, kind) => scene.textures.addCanvas(`${kind}`, image));
    const makeSprite = (kind) => scene.add.sprite(0, 0, `${kind}`);
    return FIELDS.flatMap((field) => compareFrames(seed, field, images, makeSprite, phaserShapeOf));
  },
};
