// A colour key names the numbers in a file, which a browser converts by the file's profile or gamma.
import { describe, expect, test } from 'vitest';
import { Mask } from '../../web/index.ts';
import { picture } from '../support/pictures.js';
import { loaded } from './support/canvas.js';
import { pngOf, wideGamutProfile, words } from './support/png.js';

const colorKey = [0, 128, 128];
const NEAR_KEY = [0, 129, 129];
const ROWS = ['##..', '##..', '..##', '..##'];
const PIXELS = ROWS.map((row) => [...row].map((pixel) => (pixel === '#' ? NEAR_KEY : colorKey)));

describe.each(
  Object.entries({
    'a gamma': { gAMA: words(55_556) },
    'a gamma and primaries': {
      gAMA: words(45_455),
      cHRM: words(31_270, 32_900, 64_000, 33_000, 21_000, 71_000, 15_000, 6_000),
    },
    'a profile': { iCCP: await wideGamutProfile() },
  }),
)('a PNG with %s', (_, chunks) => {
  test('is keyed by Mask.load, from any kind of source', async () => {
    const blob = await pngOf(PIXELS, chunks);
    const src = URL.createObjectURL(blob);
    for (const source of [blob, src, Object.assign(new Image(), { src })]) {
      expect(picture(await Mask.load(source, { colorKey }))).toEqual(ROWS);
    }
    const dense = Object.assign(new Image(), { srcset: `${src} 2x` });
    expect(picture(await Mask.load(dense, { colorKey }))).toEqual(['#.', '.#']);
  });

  test('is keyed by the other calls through a bitmap that was not converted', async () => {
    const image = await loaded({ src: URL.createObjectURL(await pngOf(PIXELS, chunks)) });
    const bitmap = await createImageBitmap(image, { colorSpaceConversion: 'none' });
    expect(picture(Mask.from(bitmap, { colorKey }))).toEqual(ROWS);
  });
});

test.each(['width="12" height="6"', 'viewBox="0 0 12 6"'])('an SVG with %s is keyed too', async (size) => {
  const body = '<rect width="12" height="6" fill="teal"/><rect width="4" height="6"/>';
  const blob = new Blob([`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`]);
  const mask = await Mask.load(blob, { colorKey });
  expect(mask.count()).toBe((mask.width * mask.height) / 3);
});
