import * as Phaser4 from 'phaser';
import Phaser3 from 'phaser3';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { area, bounds } from '../../../web/index.ts';
import { shapeOf } from '../../../web/phaser.ts';
import { agreement } from '../../support/drawings.js';
import { FRAMES, sheetCanvas } from './art.js';

const POSES = [
  { origin: [0, 0], scale: [1, 1], rotation: 0, flip: [false, false] },
  { origin: [0.8, 0.3], scale: [1.5, 1.2], rotation: 0.4, flip: [true, false] },
  { origin: [0.4, 0.7], scale: [1.3, -1], rotation: 1.9, flip: [true, true] },
];

describe.each([
  [4, 'WEBGL', Phaser4],
  [4, 'CANVAS', Phaser4],
  [3, 'WEBGL', Phaser3],
  [3, 'CANVAS', Phaser3],
])('Phaser %i by %s', (version, type, Phaser) => {
  let scene, add;
  beforeAll(async () => {
    scene = await new Promise((resolve) => {
      const create = function () {
        resolve(this);
      };
      const render = { transparent: true, antialias: false, antialiasGL: false, roundPixels: false };
      new Phaser.Game({
        type: Phaser[type],
        width: 300,
        height: 300,
        render,
        banner: false,
        audio: { noAudio: true },
        scene: { create },
      });
    });
    ({ add } = scene);
    scene.game.loop.stop();
    const image = Object.assign(new Image(), { src: sheetCanvas().toDataURL() });
    await image.decode();
    scene.textures.addSpriteSheet('sheet', image, { frameWidth: 64 });
    const list = Object.entries(FRAMES).map(([filename, frame]) => ({ filename, ...frame }));
    const blank = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    scene.textures.addAtlasJSONArray('atlas', [blank, image], [{ frames: [] }, { frames: list }]);
  });
  beforeEach(() => [...scene.children.list].forEach((child) => child.destroy()));
  afterAll(() => scene.game.runDestroy());

  /** The shape is asked for before the engine draws, as a game does. */
  function agreementOf(object, options) {
    const shape = shapeOf(object, { threshold: 127, ...options });
    scene.game.step(0, 16);
    return agreement(shape, scene.game.canvas);
  }

  const block = (width) =>
    scene.make.graphics({}, false).fillStyle(0xff0000).fillRect(0, 0, width, 20).fillRect(0, 0, 10, 50);
  const label = (resolution) => add.text(0, 0, 'Lf', { fontSize: 60, fontStyle: 'bold', resolution });

  test.each(
    Object.entries({
      'a frame of a sheet': () => add.sprite(0, 0, 'sheet', 1),
      'a trimmed frame on a second page': () => add.image(0, 0, 'atlas', 'trimmed'),
      'a rotated frame': () => add.image(0, 0, 'atlas', 'rotated'),
      'a frame with a pivot': () => add.image(0, 0, 'atlas', 'pivoted'),
      'a crop': () => add.image(0, 0, 'sheet', 1).setCrop(10, 6, 40, 44),
      'a crop of a trimmed frame': () => add.image(0, 0, 'atlas', 'trimmed').setCrop(12, 20, 30, 40),
      'a built-in texture': () => add.image(0, 0, '__MISSING'),
      'a generated texture': () => (block(60).generateTexture('made', 64, 64), add.image(0, 0, 'made')),
      text: () => label(1),
      'dense text': () => label(2),
      'cropped dense text': () => label(2).setFontSize(30).setCrop(6, 4, 60, 40),
      'a render texture': () => {
        const object = add.renderTexture(0, 0, 80, 64).draw(block(60));
        object.render?.();
        return object;
      },
    }),
  )('%s is what is drawn, in any pose', (_, make) => {
    const object = make().setPosition(140, 110);
    add.container(30, -10, [object]).setRotation(0.3).setScale(0.9, 1.1);
    for (const { origin, scale, rotation, flip } of POSES) {
      object
        .setOrigin(...origin)
        .setScale(...scale)
        .setRotation(rotation)
        .setFlip(...flip);
      expect(agreementOf(object)).toBeGreaterThan(0.96);
    }
  });

  test('containers, layers and groups are their shown members', () => {
    const sprites = [0, 1, 2, 3].map((i) => add.sprite(40 * i, 30 * i, 'sheet', i % 2).setAngle(20 * i));
    sprites[1].setVisible(false);
    sprites[2].setAlpha(0);
    const container = add.container(60, 60, [
      sprites[0],
      add.container(9, 0, sprites.slice(1)).setScale(1, 1.4),
      add.zone(0, 0, 9, 9),
    ]);
    expect(agreementOf(container.setAngle(10))).toBeGreaterThan(0.98);
    sprites[1].setVisible(true);
    expect(agreementOf(add.group(sprites))).toBeGreaterThan(0.98);
    const layer = add.layer([container]);
    expect(agreementOf(layer)).toBeGreaterThan(0.98);
    layer.setVisible(false);
    expect(area(shapeOf(sprites[0]))).toBe(0);
  });

  test('changes of frame, crop, text and pixels are followed', () => {
    const sprite = add.sprite(100, 100, 'sheet', 0);
    const [canvas, dynamic] = [
      scene.textures.createCanvas('canvas', 64, 64),
      scene.textures.addDynamicTexture('dynamic', 80, 64),
    ];
    const paint = (draw) => (draw(), version === 4 && dynamic.render());
    for (const change of [
      () => sprite.setFrame(1),
      () => sprite.setCrop(0, 0, 50, 64),
      () => sprite.setCrop(0, 0, 30, 64),
      () => (canvas.context.fillRect(0, 0, 20, 30), canvas.refresh(), sprite.setCrop().setTexture('canvas')),
      () => (canvas.context.fillRect(30, 30, 20, 30), canvas.refresh()),
      () => canvas.clear(0, 0, 64, 10),
      () => (paint(() => dynamic.draw(block(30))), sprite.setTexture('dynamic')),
      () => paint(() => dynamic.draw(block(70))),
      () => paint(() => dynamic.fill(0xff0000, 1, 40, 30, 20, 20)),
      () => paint(() => dynamic.stamp('sheet', 1, 40, 32)),
      () => paint(() => dynamic.erase(block(50))),
      () => sprite.setCrop(10, 8, 60, 30),
    ]) {
      change();
      expect(agreementOf(sprite), `${change}`).toBe(1);
    }
    sprite.destroy();
    const text = label(1).setFixedSize(200, 100);
    for (const change of [() => {}, () => text.setText('Jo'), () => text.setStroke('red', 9)]) {
      change();
      expect(agreementOf(text), `${change}`).toBe(1);
    }
  });

  test('the shape stays the same value while a sprite moves and turns, and goes with its texture', () => {
    scene.textures.addCanvas('brief', sheetCanvas());
    const sprite = add.sprite(0, 0, 'brief').setScale(0.7, -1.3).setAngle(1);
    const { shape } = shapeOf(sprite);
    for (let step = 1; step < 50; step++) expect(shapeOf(sprite.setX(step).setAngle(17 * step)).shape).toBe(shape);
    scene.textures.remove('brief');
    expect(() => area(shape)).toThrow(/disposed/);
    expect(() => shapeOf(sprite)).toThrow(/the texture was destroyed/);
  });

  function tileLayer(data, tileWidth, tileHeight) {
    const map = scene.make.tilemap({ data, tileWidth: 32, tileHeight: 32 });
    const tileset = map.addTilesetImage('sheet', 'plain', tileWidth, tileHeight);
    return map.createLayer(0, tileset, 10, 6).setCollisionByExclusion([-1]);
  }

  test.each([
    [32, 32],
    [32, 64],
  ])('the pixels of a layer with tiles of %i x %i are what is drawn, however they turn', (width, height) => {
    if (!scene.textures.exists('plain')) scene.textures.addCanvas('plain', sheetCanvas());
    const data = Array.from({ length: 8 }, (_, row) =>
      Array.from({ length: 8 }, (_, i) => (row % 2 || i % 2 ? -1 : row % 4)),
    );
    const layer = tileLayer(data, width, height);
    layer
      .filterTiles(({ index }) => index >= 0)
      .forEach((tile, i) => {
        Object.assign(tile, { rotation: ((i % 4) * Math.PI) / 2, flipX: (i & 4) > 0, flipY: (i & 8) > 0 });
      });
    expect(agreementOf(layer, { solid: 'pixels' })).toBe(1);
    layer.removeTileAt(0, 0);
    layer.getTileAt(2, 2).index = 3;
    expect(agreementOf(layer, { solid: 'pixels' })).toBe(1);
    expect(agreementOf(layer.setScale(2), { solid: 'pixels' })).toBe(1);
  });

  test('a hidden tile layer gives the collision shapes or the boxes of its colliding tiles', () => {
    const objectgroup = { objects: [{ x: 0, y: 24, width: 32, height: 8, rotation: 0 }] };
    const size = { tilewidth: 32, tileheight: 32 };
    const tilesets = [
      {
        name: 'sheet',
        firstgid: 1,
        image: 'a.png',
        imagewidth: 128,
        imageheight: 64,
        ...size,
        tiles: [{ id: 1, objectgroup }],
      },
    ];
    const layers = [
      {
        type: 'tilelayer',
        name: 'Walls',
        x: 0,
        y: 0,
        width: 3,
        height: 1,
        opacity: 1,
        visible: false,
        data: [1, 2 + 2 ** 30, 3],
      },
    ];
    const data = { version: 1.8, orientation: 'orthogonal', width: 3, height: 1, ...size, tilesets, layers };
    scene.cache.tilemap.add('level', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
    const map = scene.make.tilemap({ key: 'level' });
    const layer = map.createLayer('Walls', map.addTilesetImage('sheet')).setVisible(false).setCollision(2);
    expect(bounds(shapeOf(layer))).toMatchObject({ x: 32, y: 0, width: 32, height: 8 });
    expect(area(shapeOf(layer.setCollision(1)))).toBe(32 * 40);
    expect(area(shapeOf(layer, { solid: 'tiles' }))).toBe(32 * 64);
    layer.getTileAt(0, 0).rotation = 0.5;
    expect(() => shapeOf(layer)).toThrow(/the tile layer "Walls" has a tile with a rotation of 0.5/);
  });

  test('what draws nothing yet is empty', () => {
    for (const object of [
      add.video(0, 0),
      add.text(0, 0, ''),
      add.container(),
      add.group(),
      add.image(0, 0, '__DEFAULT'),
    ])
      expect(bounds(shapeOf(object))).toBe(null);
  });

  test('what cannot be read is refused by name', () => {
    const masked = add.image(0, 0, 'sheet');
    if (version === 4 && type === 'WEBGL') masked.enableFilters().filters.internal.addMask('sheet');
    else masked.setMask(block(9).createGeometryMask());
    const destroyed = add.image(0, 0, 'sheet');
    destroyed.destroy();
    for (const [object, pattern] of [
      [add.container(0, 0, [add.graphics().setName('bar')]), /the Graphics "bar" cannot be read/],
      [add.tileSprite(0, 0, 90, 90, 'sheet'), /the TileSprite cannot be read/],
      [add.rectangle(0, 0, 9, 9), /the Rectangle cannot be read/],
      [add.blitter(0, 0, 'sheet'), /the Blitter cannot be read/],
      [add.nineslice(0, 0, 'sheet'), /the NineSlice cannot be read/],
      [add.particles(0, 0, 'sheet'), /the ParticleEmitter cannot be read/],
      [add.zone(0, 0, 9, 9), /the Zone draws nothing/],
      [masked, /the Image has a mask/],
      [destroyed, /the Image was destroyed/],
      [scene.textures.get('sheet'), /object must be a game object/],
    ])
      expect(() => shapeOf(object)).toThrow(pattern);
  });
});
