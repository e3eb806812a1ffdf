import { Mask, overlapArea } from '../../web/index.ts';

/** The pixels that the shapes and a drawing share, over those that either has. NaN if both are empty. */
export function agreement(shapes, image, pose) {
  const drawn = Mask.from(image, { threshold: 127 });
  const ours = new Mask(drawn.width, drawn.height);
  for (const shape of [shapes].flat()) ours.draw({ shape, ...pose });
  const shared = overlapArea(ours, drawn);
  return shared / (ours.count() + drawn.count() - shared);
}

/** The layers of tests/fixtures/tiled that Tiled has drawn, with where the map's origin lies in each picture. */
export const DRAWN_LAYERS = ['tmx', 'tmj'].flatMap((extension) => [
  { map: `level.${extension}`, layer: 'Ground', picture: 'drawn/level-Ground.png' },
  { map: `level.${extension}`, layer: 'Props', picture: 'drawn/level-Props.png' },
  { map: `endless.${extension}`, layer: 'Ground', picture: 'drawn/endless-Ground.png', origin: { x: 256, y: 512 } },
]);

export const shapesIn = ({ layers, objects }, name) =>
  [...layers.filter((layer) => layer.name === name), ...objects.filter(({ layer }) => layer === name)].map(
    ({ shape }) => shape,
  );
