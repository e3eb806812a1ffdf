import { expect, test } from 'vitest';
import { circle, compound, Mask, normalAt, polygon, rect, segment, tilemap } from '../../../../web/index.ts';

const angleOf = ({ x, y }) => (Math.atan2(-x, -y) * 180) / Math.PI;

test.each([0, 15, 30, 45, 60, 75])('a pixel slope of %i degrees has the normal of its polygon', (degrees) => {
  const [cos, sin] = [Math.cos, Math.sin].map((wave) => wave((degrees * Math.PI) / 180));
  const ground = { shape: rect(-200, 0, 400, 200), x: 50, y: 50, rotation: (-degrees * Math.PI) / 180 };
  const pixels = new Mask(100, 100);
  pixels.draw(ground);
  for (let along = -20; along <= 20; along += 1.3) {
    const [x, y] = [50 + along * cos, 50 - along * sin];
    expect(angleOf(normalAt(ground, x, y))).toBeCloseTo(degrees, 6);
    expect(Math.abs(angleOf(normalAt(pixels, x, y)) - degrees)).toBeLessThan(8);
    expect(Math.abs(angleOf(normalAt(pixels, x, y, 12)) - degrees)).toBeLessThan(2);
  }
});

test.each(
  Object.entries({
    'a concave polygon': polygon([0, 0, 16, 0, 16, 30, 8, 16, 0, 30]),
    'overlapping children': compound([rect(0, 0, 9, 16), rect(7, 0, 9, 16)]),
    tiles: tilemap([1, 1, 1, 1], { columns: 2, tileWidth: 8 }),
    'a mirrored rect': { shape: rect(-16, 0, 16, 16), scaleX: -1 },
  }),
)('seams and inner edges of %s do not count', (_, shape) => {
  for (const y of [-1, 0, 1]) expect(angleOf(normalAt(shape, 8.5, y))).toBeCloseTo(0, 6);
  expect(angleOf(normalAt(shape, 0, 0))).toBeCloseTo(45, 6);
  expect([normalAt(shape, 8, 8), normalAt(shape, 8, -5)]).toEqual([null, null]);
});

test('a curve and a line have their own normals', () => {
  expect(angleOf(normalAt(circle(0, 0, 50), -30, -40))).toBeCloseTo(36.87, 1);
  expect(angleOf(normalAt(segment(0, 0, 9, 0), 4, -1))).toBeCloseTo(0, 6);
});
