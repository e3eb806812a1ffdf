// The entries for files and engines, as installed. The manual's examples run each of them in a bundle.
import { expect, test } from 'vitest';
import { LEVEL } from './examples/props.js';
import { useProject } from './support/project.js';

const project = useProject('pixi.js', 'phaser', 'three', '@types/three');

const LOADERS = {
  import: '(entry) => import(entry)',
  require: "(await import('node:module')).createRequire(process.cwd() + '/')",
};

test.each(Object.entries(LOADERS))("by %s, their shapes are of the main entries' instances", async (_, load) => {
  project.write('level.tmx', LEVEL);
  const code = `import * as H from 'hitmask'; import * as S from 'hitmask/3d'; import * as THREE from 'three';
    globalThis.navigator ??= { userAgent: '' };
    const load = ${load};
    const [F, P, R, T, PIXI] = await Promise.all(
      ['hitmask/formats', 'hitmask/pixi', 'hitmask/phaser', 'hitmask/three', 'pixi.js'].map((entry) => load(entry)));
    console.log([F, P, R, T].map((entry) => Object.keys(entry).sort()).join(' '),
      H.area((await F.loadTiled('level.tmx')).layers[0].shape),
      H.area(P.shapeOf(new PIXI.Sprite({ texture: PIXI.Texture.WHITE, scale: 3 }))),
      S.contains(T.shapeOf(new THREE.Mesh(new THREE.BoxGeometry())), [0, 0, 0]));`;
  expect(await project.runModule(code)).toBe('loadTiled,parseAtlas hitAreaOf,shapeOf shapeOf shapeOf 10240 9 true');
});

test("the types fit the engines' own", async () => {
  const source = `import { World } from 'hitmask'; import { bounds } from 'hitmask/3d';
    import * as P from 'hitmask/pixi'; import * as R from 'hitmask/phaser'; import * as T from 'hitmask/three';
    import { Application, Sprite } from 'pixi.js'; import Phaser from 'phaser'; import { Group, Raycaster } from 'three';
    const [world, sprite] = [new World(), new Sprite()];
    sprite.hitArea = P.hitAreaOf(sprite, { renderer: new Application().renderer });
    declare const scene: Phaser.Scene, layer: Phaser.Tilemaps.TilemapLayer;
    for (const object of [scene.add.text(0, 0, ''), scene.add.group(), scene.add.layer(), layer]) world.add(R.shapeOf(object));
    bounds(T.shapeOf(new Group(), { layers: new Raycaster().layers }));
    // @ts-expect-error a texture is not drawn by itself
    P.shapeOf(sprite.texture);
    // @ts-expect-error that is another engine's sprite
    R.shapeOf(sprite);`;
  project.write('engines.mts', source);
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'node16', '--lib', 'es2022,dom'];
  expect(await project.runTool('tsc', ...flags, 'engines.mts')).toBe('');
});
