import * as PIXI from 'pixi.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { area, bounds, circle, World } from '../../../web/index.ts';
import { hitAreaOf, shapeOf } from '../../../web/pixi.ts';
import { agreement } from '../../support/drawings.js';
import { FRAMES, sheetCanvas } from './art.js';

const { Container, Graphics, Rectangle, Sprite, Text, Texture } = PIXI;
const app = new PIXI.Application();
let renderer;

beforeAll(async () => {
  PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
  await app.init({ width: 300, height: 300, backgroundAlpha: 0, autoStart: false, preference: 'webgl' });
  ({ renderer } = app);
});
afterAll(() => app.destroy());

const whole = (options) => new Texture({ source: new PIXI.CanvasSource({ resource: sheetCanvas(), ...options }) });
const part = (more) => new Texture({ source: whole().source, frame: new Rectangle(64, 0, 60, 64), ...more });
const block = (width) => new Graphics().rect(0, 0, width, 20).rect(0, 0, 10, 50).fill('red');

async function packed(name, scale = 1) {
  const sheet = new PIXI.Spritesheet(whole(), { frames: FRAMES, meta: { scale } });
  return (await sheet.parse())[name];
}

/** The shape is asked for before the engine draws, as a game does. */
function agreementOf(object) {
  app.stage.removeChildren();
  app.stage.addChild(object.parent ?? object);
  const shape = shapeOf(object, { renderer, threshold: 127 });
  app.render();
  return agreement(shape, app.canvas);
}

const POSES = [
  { anchor: 0, scale: 1, rotation: 0 },
  { anchor: { x: 0.2, y: 0.9 }, scale: { x: -1.5, y: 1.2 }, rotation: -2.3, pivot: { x: 5, y: -9 } },
  { anchor: 0.5, scale: 1.5, rotation: 0.7, skew: { x: 0.2, y: -0.1 }, origin: { x: 8, y: 3 } },
];

test.each(
  Object.entries({
    'a whole image': whole,
    'a dense image': () => whole({ resolution: 2 }),
    'an ImageBitmap': async () => Texture.from(await createImageBitmap(sheetCanvas())),
    'part of an image': part,
    ...Object.fromEntries(
      [2, 4, 6, 8, 10, 12, 14].map((rotate) => [`a frame with rotate ${rotate}`, () => part({ rotate })]),
    ),
    'a trimmed frame': () => packed('trimmed'),
    'a rotated frame of a dense atlas': () => packed('rotated', 2),
    bytes: () =>
      Texture.from({
        resource: new Uint8Array(sheetCanvas().getContext('2d').getImageData(0, 0, 128, 64).data),
        width: 128,
        height: 64,
      }),
    'a generated texture': () => renderer.generateTexture({ target: block(70), resolution: 2 }),
    'part of a generated texture': () =>
      new Texture({
        source: renderer.generateTexture({ target: block(70), resolution: 2 }).source,
        frame: new Rectangle(4, 8, 50, 40),
      }),
  }),
)('a sprite of %s is what is drawn, in any pose', async (_, make) => {
  const sprite = new Sprite({ texture: await make(), x: 130, y: 100 });
  new Container({ x: 30, y: -10, rotation: 0.3, scale: { x: 0.9, y: 1.1 }, children: [sprite] });
  for (const pose of POSES) expect(agreementOf(Object.assign(sprite, pose))).toBeGreaterThan(0.99);
});

test('the built-in textures need no renderer', () => {
  const white = new Sprite({ texture: Texture.WHITE, x: 9, y: 5, width: 60, height: 20 });
  expect(bounds(shapeOf(white))).toMatchObject({ x: 9, y: 5, width: 60, height: 20 });
  expect(bounds(shapeOf(new Sprite()))).toBe(null);
});

test.each([
  ['plain', Text, {}],
  ['dense', Text, { resolution: 3, anchor: 0.5 }],
  ['padded and stroked', Text, { anchor: { x: 1, y: 0.3 }, style: { padding: 9, stroke: { color: 'red', width: 5 } } }],
  ['trimmed', Text, { anchor: 0.5, style: { trim: true, padding: 4 } }],
  ['bitmap', PIXI.BitmapText, { anchor: 0.5 }],
])('%s text is what is drawn, also after a change', (_, Kind, { style, ...options }) => {
  const text = new Kind({
    text: 'Hit',
    x: 150,
    y: 130,
    style: { fontSize: 70, fontWeight: 'bold', ...style },
    ...options,
  });
  expect(agreementOf(text)).toBeGreaterThan(0.9);
  text.text = 'Jog';
  expect(agreementOf(text)).toBeGreaterThan(0.9);
  text.style.fontSize = 60;
  expect(agreementOf(text)).toBeGreaterThan(0.9);
  expect(text.isRenderGroup).toBe(false);
});

test('a container is its shown children, and follows them', () => {
  const children = [0, 1, 2, 3, 4].map((i) => new Sprite({ texture: part(), x: 30 * i, y: 25 * i, rotation: i / 9 }));
  const inner = new Container({ children: children.slice(1), x: 20, scale: 0.8, isRenderGroup: true });
  const outer = new Container({ children: [children[0], inner], x: 60, y: 20, rotation: 0.2 });
  [children[1].visible, children[2].alpha, children[3].renderable] = [false, 0, false];
  expect(agreementOf(outer)).toBeGreaterThan(0.99);
  [children[1].visible, children[4].x] = [true, 0];
  expect(agreementOf(outer)).toBeGreaterThan(0.99);
  outer.visible = false;
  expect([outer, children[4]].map((object) => area(shapeOf(object)))).toEqual([0, 0]);
});

test('an animation, a moved frame, an updated canvas and a render texture are followed', () => {
  const sprite = Object.assign(new PIXI.AnimatedSprite([whole(), part({ dynamic: true })], false), { x: 50, y: 50 });
  const changes = [
    () => sprite.gotoAndStop(1),
    () => ((sprite.texture.frame.x = 0), sprite.texture.update()),
    () => (sprite.texture.source.resource.getContext('2d').fillRect(30, 20, 25, 25), sprite.texture.source.update()),
    () =>
      (sprite.texture = PIXI.RenderTexture.create({ width: 90, height: 60 })) &&
      renderer.render({ container: block(30), target: sprite.texture }),
    () => renderer.render({ container: block(80), target: sprite.texture }),
  ];
  for (const change of changes) {
    const before = shapeOf(sprite, { renderer, threshold: 127 });
    const size = area(before);
    change();
    expect(agreementOf(sprite)).toBe(1);
    expect(area(before)).toBe(size);
  }
});

test('the shape stays the same value while a sprite moves and turns, so a fast body is swept', () => {
  const sprite = new Sprite({ texture: part(), scale: { x: -0.7, y: 1.3 }, anchor: 0.5, rotation: 0.1 });
  const layer = new Container({ children: [sprite], scale: { x: -2, y: 2 }, rotation: 0.01 });
  const { shape, ...pose } = shapeOf(sprite);
  const world = new World();
  const body = world.add(shape, { ...pose, isFast: true });
  world.add(circle(-500, 0, 2));
  world.detect();
  for (let step = 1; step < 50; step++)
    expect(shapeOf(Object.assign(sprite, { rotation: step / 3 })).shape).toBe(shape);
  layer.x = -1000;
  body.x = shapeOf(sprite).x;
  expect(world.detect().length).toBe(1);
});

test('a mask is shared, and goes with its texture', () => {
  const texture = part();
  const [one, other] = [0, 1].map((x) => shapeOf(new Sprite({ texture, x })));
  expect(one.shape.shape).toBe(other.shape.shape);
  const sprite = new Sprite(texture);
  texture.destroy();
  expect(() => area(one)).toThrow(/disposed/);
  expect(() => shapeOf(sprite)).toThrow(/the texture was destroyed/);
});

test('with hitAreaOf, only solid pixels take the pointer', () => {
  const sprite = new Sprite({ texture: whole(), x: 20, y: 20, scale: 2, eventMode: 'static' });
  sprite.hitArea = hitAreaOf(sprite);
  expect(agreementOf(sprite)).toBe(1);
  const isHit = (x, y) => new PIXI.EventBoundary(app.stage).hitTest(20 + 2 * x, 20 + 2 * y) === sprite;
  expect([isHit(10, 40), isHit(50, 40)]).toEqual([true, false]);
  sprite.texture = part();
  expect([isHit(10, 40), isHit(50, 40)]).toEqual([false, true]);
  expect(sprite.hitArea.contains(NaN, Infinity)).toBe(false);
});

test.each([
  [/object must be a sprite, text or container/, part],
  [/the Graphics "bar" cannot be read/, () => new Container({ children: [Object.assign(block(9), { label: 'bar' })] })],
  [/the TilingSprite cannot be read/, () => new PIXI.TilingSprite({ texture: part() })],
  [/the NineSliceSprite cannot be read/, () => new PIXI.NineSliceSprite({ texture: part() })],
  [/the ParticleContainer cannot be read/, () => new PIXI.ParticleContainer()],
  [/the RenderLayer only sets/, () => new PIXI.RenderLayer()],
  [/the Sprite has a mask/, () => Object.assign(new Sprite(part()), { mask: block(9) })],
  [/the text "Hi" lives only on the GPU. Pass \{ renderer \}/, () => new Text({ text: 'Hi' })],
  [/the texture source lives only on the GPU/, () => new Sprite(renderer.generateTexture(block(9)))],
  [/a frame that reaches beyond it/, () => new Sprite(part({ frame: new Rectangle(0, 0, 300, 64) }))],
  [/turned by 45 degrees/, () => new Sprite(part({ rotate: 1 }))],
  [/the Sprite was destroyed/, (sprite = new Sprite()) => (sprite.destroy(), sprite)],
])('the error says %s', (pattern, make) => {
  for (const read of [shapeOf, hitAreaOf]) expect(() => read(make())).toThrow(pattern);
});
