// What the examples in the doc comments of hitmask/phaser take for granted.
import { overlaps } from 'hitmask';
import * as Phaser from 'phaser';
import { scene2D } from './doc-scenes.js';

export async function scenePhaser() {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    function create(this: Phaser.Scene): void {
      resolve(this);
    }
    new Phaser.Game({ type: Phaser.CANVAS, banner: false, audio: { noAudio: true }, scene: { create } });
  });
  const { world, rock } = scene2D();
  return { world, rock, overlaps, sprite: scene.add.sprite(0, 0, '__WHITE') };
}
