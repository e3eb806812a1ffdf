import { expect, inject, test } from 'vitest';
import { loadTiled } from '../../web/formats.ts';
import { area } from '../../web/index.ts';
import { agreement, DRAWN_LAYERS, shapesIn } from '../support/drawings.js';

const folder = `${inject('otherOrigin')}/tiled/`;

test.each(DRAWN_LAYERS)(
  '$map: the pixels of $layer are those that Tiled draws',
  async ({ map, layer, picture, origin }) => {
    const drawn = await createImageBitmap(await (await fetch(folder + picture)).blob());
    expect(agreement(shapesIn(await loadTiled(folder + map, { solid: 'pixels' }), layer), drawn, origin)).toBe(1);
  },
);

/** A map of one tile from a collection, whose entry has those fields. */
function mapOf(tile) {
  const layers = [{ type: 'tilelayer', width: 1, height: 1, data: [1] }];
  const map = {
    width: 1,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    layers,
    tilesets: [{ firstgid: 1, name: 'set', tiles: [{ id: 0, ...tile }] }],
  };
  return `data:,${encodeURIComponent(JSON.stringify(map))}`;
}

test('a tile may be part of an image, and one with no stated size is measured', async () => {
  const image = `${folder}art/slab.png`;
  const part = await loadTiled(mapOf({ image, x: 10, y: 3, width: 6, height: 6 }), { solid: 'pixels' });
  expect(area(part.layers[0].shape)).toBe(12);
  expect(area((await loadTiled(mapOf({ image }))).layers[0].shape)).toBe(28 * 12);
});

test('an image that cannot be found is named', async () => {
  await expect(loadTiled(mapOf({ image: `${folder}gone.png` }))).rejects.toThrow(
    /tileset "set": image ".*gone.png": .*could not load/,
  );
  await expect(loadTiled(mapOf({ image: 'near.png' }))).rejects.toThrow(/image "near.png": a data: URL has no folder/);
});
