import { describe, expect, inject, test } from 'vitest';
import { Mask, area } from '../../web/index.ts';
import { imageOf, picture } from '../support/pictures.js';
import { canvasOf, context, loaded, urlOf } from './support/canvas.js';

const ROWS = ['#..#', '.##.'];
const origin = inject('otherOrigin');
const svg = (attributes, body) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const dataUrl = (text) => `data:image/svg+xml,${encodeURIComponent(text)}`;

function pageCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 2 });
  canvas.getContext('2d').drawImage(canvasOf(ROWS), 0, 0);
  return canvas;
}

function svgImage(url) {
  const image = document.createElementNS('http://www.w3.org/2000/svg', 'image');
  for (const [name, value] of Object.entries({ width: 4, height: 2, href: url })) image.setAttribute(name, value);
  return image;
}

describe('Mask.from', () => {
  test.each(
    Object.entries({
      ImageData: () => new ImageData(imageOf(ROWS).data, 4, 2),
      'float ImageData': () => pageCanvas().getContext('2d').getImageData(0, 0, 4, 2, { pixelFormat: 'rgba-float16' }),
      'a canvas': pageCanvas,
      'a context': () => pageCanvas().getContext('2d'),
      'an OffscreenCanvas': () => canvasOf(ROWS),
      'an ImageBitmap': () => createImageBitmap(canvasOf(ROWS)),
      'an image': async () => loaded({ src: await urlOf(ROWS), width: 99 }),
      'a VideoFrame': () => new VideoFrame(canvasOf(ROWS), { timestamp: 0 }),
      'an SVG <image>': async () => {
        const image = svgImage(await urlOf(ROWS));
        await new Promise((resolve) => image.addEventListener('load', resolve));
        return image;
      },
      'a canvas of another frame': () => {
        const frame = document.body.appendChild(document.createElement('iframe'));
        const canvas = Object.assign(frame.contentDocument.createElement('canvas'), { width: 4, height: 2 });
        canvas.getContext('2d').drawImage(canvasOf(ROWS), 0, 0);
        return canvas;
      },
    }),
  )('reads %s', async (_, make) => {
    const source = await make();
    expect(picture(Mask.from(source, { threshold: 100 }))).toEqual(ROWS);
    expect(picture(Mask.from(source, { crop: { x: 2, y: -1, width: 3, height: 2 } }))).toEqual(['...', '.#.']);
    source.close?.();
  });

  test('reads a playing video', async () => {
    const canvas = pageCanvas();
    const video = Object.assign(document.createElement('video'), { srcObject: canvas.captureStream(), muted: true });
    await video.play();
    expect(Mask.from(video)).toMatchObject({ width: 4, height: 2 });
    expect(Mask.from(video).get(0, 0)).toBe(true);
  });

  test('reads a canvas larger than one tile', () => {
    const ctx = context(2100, 2100);
    ctx.fillRect(2040, 2040, 20, 30);
    expect(Mask.from(ctx).islands()).toMatchObject([{ x: 2040, y: 2040, shape: { width: 20, height: 30 } }]);
  });

  test('a WebGL canvas is clear after its frame, unless it preserves its drawing buffer', async ({ skip }) => {
    const canvases = [false, true].map((preserveDrawingBuffer) => {
      const canvas = document.body.appendChild(
        Object.assign(document.createElement('canvas'), { width: 4, height: 2 }),
      );
      const gl = canvas.getContext('webgl', { preserveDrawingBuffer });
      skip(!gl, 'This browser has no WebGL');
      gl.clearColor(0, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      return canvas;
    });
    const counts = () => canvases.map((canvas) => Mask.from(canvas).count());
    expect(counts()).toEqual([8, 8]);
    await expect.poll(counts, { timeout: 10_000 }).toEqual([0, 8]);
  });

  test('a srcset image is read whole, at its natural size', async () => {
    const image = await loaded({ srcset: `${await urlOf(['##..', '##..', '..##', '..##'])} 2x` });
    expect(picture(Mask.from(image))).toEqual(['#.', '.#']);
  });

  test('an SVG with no size has the size that the page shows, whatever is cropped', async () => {
    const image = await loaded({ src: dataUrl(svg('viewBox="0 0 2 1"', '<rect width="1" height="1"/>')) });
    expect(Mask.from(image).count()).toBe((image.naturalWidth * image.naturalHeight) / 2);
    expect(Mask.from(image, { crop: { x: 0, y: 0, width: 10, height: 10 } }).count()).toBe(100);
  });

  test.each([
    ['an image that is loading', () => Object.assign(new Image(), { src: `${origin}/open.svg?late` }), /Mask.load/],
    ['an image with no src', () => new Image(), /no src/],
    [
      'a broken image',
      async () => {
        const image = Object.assign(new Image(), { src: 'data:image/png,nonsense' });
        await image.decode().catch(() => {});
        return image;
      },
      /broken image/,
    ],
    ['an SVG <image> that is loading', () => svgImage(`${origin}/open.svg?later`), /not finished loading/],
    [
      'a closed bitmap',
      () => {
        const bitmap = canvasOf(ROWS).transferToImageBitmap();
        bitmap.close();
        return bitmap;
      },
      /closed/,
    ],
    ['a video with no frame', () => document.createElement('video'), /loadeddata/],
    ['a cross-origin image', () => loaded({ src: `${origin}/closed.svg` }), /cross-origin.*CORS/],
    ['a canvas that is too wide', () => new OffscreenCanvas(70_000, 1), /70000 x 1/],
    ['a canvas that is too large', () => new OffscreenCanvas(20_000, 20_000), /20000 x 20000/],
  ])('refuses %s, and still works', async (_, make, message) => {
    const source = await make();
    const attempt = () => Mask.from(source, { crop: { x: 0, y: 0, width: 4, height: 2 } });
    expect(attempt).toThrow(RangeError);
    expect(attempt).toThrow(message);
    expect(picture(Mask.from(canvasOf(ROWS)))).toEqual(ROWS);
  });
});

describe('Mask.load', () => {
  const BAR = svg('width="12" height="6"', '<rect width="4" height="6"/>');

  test.each(
    Object.entries({
      'a URL with CORS': () => new URL('/open.svg', origin),
      'a data URL': () => dataUrl(BAR),
      'an SVG blob': () => new Blob([BAR], { type: 'image/svg+xml' }),
      'an SVG file with no type': () => new File([BAR], 'bar'),
      'a PNG blob': () => canvasOf(new Array(6).fill('####........')).convertToBlob(),
      'an image that is loading': () =>
        Object.assign(new Image(), { crossOrigin: '', src: `${origin}/open.svg?fresh` }),
      'a lazy image off the page': () =>
        Object.assign(new Image(), { loading: 'lazy', crossOrigin: '', src: `${origin}/open.svg?lazy` }),
    }),
  )('loads %s', async (_, make) => {
    const mask = await Mask.load(await make(), { pixelSize: 0.5 });
    expect([mask.width, mask.count(), area(mask)]).toEqual([12, 24, 6]);
  });

  test.each([
    [`${origin}/missing.png`, /could not load ".*missing.png"/],
    [`${origin}/closed.svg?load`, /CORS/],
    [new File(['words'], 'notes.txt'), /could not load "notes.txt"/],
    [new Image(), /no src/],
  ])('rejects what it cannot load, %#', (source, message) => expect(Mask.load(source)).rejects.toThrow(message));

  test('rejects when the load is called off', async () => {
    const image = Object.assign(new Image(), { src: `${origin}/open.svg?cancelled` });
    const loading = Mask.load(image);
    image.removeAttribute('src');
    await expect(loading).rejects.toThrow(RangeError);
  });

  test('works in a worker', async () => {
    const worker = new Worker(new URL('./support/worker.js', import.meta.url), { type: 'module' });
    worker.postMessage(await urlOf(ROWS));
    const { data } = await new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    worker.terminate();
    expect(data).toEqual({ bits: Uint8Array.of(0b1001, 0b0110), hit: true });
  });
});

describe('Mask.render', () => {
  test('draws in units, also through setTransform', () => {
    const mask = Mask.render(
      3,
      1,
      (ctx) => {
        ctx.fillRect(0, 0, 0.5, 1);
        ctx.setTransform(1, 0, 0, 1, 2, 0);
        ctx.setTransform(ctx.getTransform());
        ctx.fillRect(0, 0, 1, 0.5);
      },
      { pixelSize: 0.5 },
    );
    expect(picture(mask)).toEqual(['#...##', '#.....']);
    expect(Mask.render(2.1, 0, () => {}, { pixelSize: 0.3 }).width).toBe(7);
  });

  test('starts afresh after a drawing that left state behind or threw, and may be nested', () => {
    Mask.render(4, 2, (ctx) => {
      ctx.save();
      ctx.clip(new Path2D());
      ctx.globalAlpha = 0;
    });
    expect(() => Mask.render(4, 2, () => JSON.parse('{'))).toThrow(SyntaxError);
    const mask = Mask.render(4, 2, (ctx) => {
      ctx.fillRect(0, 0, 1, 1);
      expect(picture(Mask.from(canvasOf(ROWS)))).toEqual(ROWS);
    });
    expect(picture(mask)).toEqual(['#...', '....']);
  });
});
