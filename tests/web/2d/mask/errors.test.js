import { expect, test } from 'vitest';
import * as H from '../../../../web/index.ts';
import { imageOf, maskOf, picture, solid } from '../../../support/pictures.js';

const { Mask } = H;
const mask = maskOf(['#.', '##']);
const image = imageOf(['#']);
const gone = solid(1, 1);
gone.dispose();
const nest = (depth) => (depth === 0 ? mask : { shape: nest(depth - 1) });
const loop = {};
loop.shape = loop;
const checkerboard = (side) =>
  Mask.fromBits(
    Uint8Array.from({ length: (side * side) / 8 }, (_, i) => (Math.floor((8 * i) / side) % 2 ? 0x55 : 0xaa)),
    side,
    side,
  );

test.each([
  [() => new Mask(-1, 2), RangeError, 'new Mask: width must be from 0 to 65535, but got -1'],
  [() => new Mask(2, 1.5), RangeError, 'height must be a whole number, but got 1.5'],
  [() => new Mask('2', 2), TypeError, 'width must be a number, but got "2"'],
  [() => new Mask(65536, 1), RangeError, 'got 65536'],
  [() => new Mask(16385, 16384), RangeError, '2^28 in all, but is 16385 x 16384'],
  [() => new Mask(1, 1, { pixelSize: 0 }), RangeError, 'pixelSize must be above 0'],
  [() => new Mask(1, 1, 2), TypeError, 'options must be an object, but got 2'],
  [() => Mask.from(null), TypeError, 'Mask.from: source must be an image'],
  [() => Mask.from('ship.png'), TypeError, 'Mask.load takes URLs'],
  [() => Mask.from(mask), TypeError, 'clone()'],
  [() => mask.putImageData(image, 0, 0, 0, 0), TypeError, 'dirtyWidth must be a number'],
  [() => mask.putImageData(image, 0, 0, 0, NaN, 1, 1), RangeError, 'dirtyY must be finite'],
  [() => mask.putImageData(mask, 0, 0), TypeError, 'but got a Mask'],
  [() => H.overlaps({ ...mask, x: 9 }, mask), TypeError, 'a is a copy of a mask'],
  [() => Mask.from({ ...image, width: 2 }), RangeError, 'source.data must hold 8 numbers'],
  [() => Mask.from({ ...image, data: [0, 0, 0, 'x'] }), TypeError, 'source.data[3] must be a number, but got "x"'],
  [() => Mask.from({ ...image, data: Float32Array.of(0, 0, 0, NaN) }), RangeError, 'source.data[3]'],
  [() => Mask.from(image, { threshold: 256 }), RangeError, 'threshold must be from 0 to 255, but got 256'],
  [() => Mask.from(image, { colorKey: '#f0f' }), TypeError, 'colorKey must be [red, green, blue]'],
  [() => Mask.from(image, { colorKey: [0, 300, 0] }), RangeError, 'colorKey[1]'],
  [() => Mask.from(image, { crop: { x: 0, y: 0, w: 1, h: 1 } }), TypeError, 'crop.width must be a number'],
  [() => Mask.from(image, { crop: { x: 0.5, y: 0, width: 1, height: 1 } }), RangeError, 'crop.x must be a whole'],
  [() => Mask.fromBits([1], 1, 1), TypeError, 'bytes must be a Uint8Array'],
  [() => Mask.fromBits(new Uint8Array(3), 9, 2), RangeError, 'length 4 for 9 x 2 pixels, but has 3'],
  [() => Mask.sheet(image, { frameWidth: 2, frameHeight: 1 }), RangeError, 'gives 0 in a source of 1 x 1'],
  [() => Mask.render(1, 1, () => {}), TypeError, 'no canvas'],
  [() => Mask.render(1, 1), TypeError, 'draw must be a function'],
  [
    () => (mask.globalCompositeOperation = 'toString'),
    RangeError,
    'globalCompositeOperation must be a canvas operation',
  ],
  [() => mask.fillRect(0, 0, NaN, 1), RangeError, 'Mask.fillRect: width must be finite and within ±1e15, but got NaN'],
  [() => mask.clearRect(0, 0, 2), TypeError, 'height must be a number, but got undefined'],
  [() => mask.drawImage(mask, 0, 0, 1), TypeError, '2, 4 or 8 numbers, but got 3'],
  [() => mask.drawImage(mask, 0, Infinity), RangeError, 'dy must be finite'],
  [() => mask.drawImage(gone, 0, 0), TypeError, 'Mask.drawImage: source was disposed'],
  [() => mask.getImageData(0, 0, 0.9, 1), RangeError, 'width must be at least one pixel, but got 0.9'],
  [() => mask.getImageData(0, 0, 1e6, 1e6), RangeError, 'but is 1000000 x 1000000'],
  [() => mask.putImageData({ width: 2, height: 1, data: [0, 0, 0, 0, 0, 0, 0, -1] }, 0, 0), RangeError, 'data[7]'],
  [() => mask.set(0, 0, 0), TypeError, 'solid must be true or false, but got 0'],
  [() => mask.draw({ shape: mask, x: NaN }), RangeError, 'Mask.draw: shape.x'],
  [() => mask.dilate(-1), RangeError, 'Mask.dilate: radius must be from 0'],
  [() => mask.dilate(1e9), RangeError, 'radius 1000000000'],
  [() => mask.downsample(0.5), RangeError, 'factor must be from 1'],
  [() => H.overlaps(mask), TypeError, 'overlaps: b must be a shape'],
  [() => H.overlaps({ x: 1, y: 2 }, mask), TypeError, 'but got {x, y}'],
  [() => H.overlaps(mask, { shape: mask, x: '1' }), TypeError, 'overlaps: b.x must be a number, but got "1"'],
  [() => H.overlaps(mask, { shape: mask, y: null }), TypeError, 'b.y must be a number, but got null'],
  [() => H.overlaps(mask, { shape: mask, x: 2e15 }), RangeError, 'b.x must be finite and within ±1e15'],
  [() => H.overlaps(mask, { shape: { shape: mask, scaleY: NaN } }), RangeError, 'b.shape.scaleY'],
  [() => H.overlaps(mask, { shape: mask, transform: [1, 0, 0, 1, 0, 0] }), TypeError, 'b.transform.a must be a number'],
  [() => H.overlaps(mask, { shape: { shape: mask, scaleX: 1e9 }, scaleX: 1e9 }), RangeError, 'combined'],
  [() => H.overlaps(mask, { shape: gone }), TypeError, 'overlaps: b.shape was disposed'],
  [() => H.overlaps(structuredClone(mask), mask), TypeError, 'a is a copy of a mask'],
  [() => H.overlaps(nest(65), mask), RangeError, 'a nests over 64 deep'],
  [() => H.area(loop), RangeError, 'area: a nests over 64 deep'],
  [() => H.contains(mask, 1n, 0), TypeError, 'contains: x must be a number, but got 1n'],
  [() => H.bounds(mask, { fast: 1 }), TypeError, 'bounds: fast'],
  [() => H.drawShape({}, mask), TypeError, 'ctx must be a 2D canvas context'],
  [() => H.drawShape({ fill() {}, lineTo() {} }, mask, { region: 5 }), TypeError, 'region must be an object'],
  [() => H.drawShape({ fill() {}, lineTo() {} }, mask, { region: { x: 0, y: NaN } }), RangeError, 'region.y'],
  [() => H.drawShape({ fill() {}, lineTo() {} }, checkerboard(1600)), RangeError, 'over 2^22 vertices'],
  [() => H.pixelCollision(mask, { image, rotation: NaN }), RangeError, 'pixelCollision: b.rotation'],
  [() => H.pixelCollision(mask, { image, width: '1' }), TypeError, 'b.width must be a number'],
  [() => H.pixelCollision({ image: 3 }, mask), TypeError, 'a.image must be an image'],
  [() => H.pixelCollision({ draw() {} }, mask), TypeError, 'a.x must be a number'],
  [() => H.compositeCollision(mask, mask, { into: gone }), TypeError, 'into was disposed'],
  [() => H.compositeCollision(mask, 7, { into: mask }), TypeError, 'b must be a shape'],
])('%s is refused, and changes nothing', (attempt, Kind, message) => {
  expect(attempt).toThrow(Kind);
  expect(attempt).toThrow(message);
  expect([picture(mask), mask.globalCompositeOperation, H.overlaps(nest(64), mask)]).toEqual([
    ['#.', '##'],
    'source-over',
    true,
  ]);
});

test.each(['x', 'y', 'rotation', 'scaleX', 'scaleY', 'pivotX', 'pivotY'])(
  'a bad %s is refused on either side, however far apart',
  (key) => {
    for (const value of [NaN, -Infinity, 1.1e15, '1', true, {}]) {
      const [bad, far] = [
        { shape: mask, [key]: value },
        { shape: mask, x: 1000 },
      ];
      expect(() => H.overlaps(bad, far)).toThrow(`a.${key} must be`);
      expect(() => H.overlaps(far, bad)).toThrow(`b.${key} must be`);
    }
  },
);

test.each(
  Object.entries({
    toBits: [],
    drawImage: [mask, 0, 0],
    fillRect: [0, 0, 1, 1],
    clearRect: [0, 0, 1, 1],
    getImageData: [0, 0, 1, 1],
    putImageData: [image, 0, 0],
    draw: [mask],
    get: [0, 0],
    set: [0, 0, true],
    count: [],
    centroid: [],
    invert: [],
    clone: [],
    dilate: [1],
    erode: [1],
    downsample: [2],
    islands: [],
  }),
)('%s on a disposed mask says so', (name, args) => {
  expect(() => gone[name](...args)).toThrow(`Mask.${name}: this mask was disposed`);
});

test('Mask.load says what to do where nothing decodes images', async () => {
  await expect(Mask.load('ship.png')).rejects.toThrow(/no image decoder.*Mask.from/);
  await expect(Mask.load(5)).rejects.toThrow(TypeError);
});
