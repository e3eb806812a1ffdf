import { checkWhole, type Fields, isObject, tagOf } from '../../runtime/check.js';
import type { Context } from '../canvas.js';
import { checkMaskSize } from '../check.js';
import { notAMask } from '../handle.js';
import type { Size } from '../types.js';
import { checkRgba, type Rgba } from './rgba.js';
import { withScratch } from './scratch.js';

// Identifies the kind of image source that the user gave, and rejects any that a browser would silently read as clear.

interface Measured extends Size {
  /** The argument's name, for errors. */
  name: string;
  /** Present on a source whose pixels cannot change while this returns true. */
  isUnchanged?: () => boolean;
}

export type Source = Measured &
  ({ rgba: Rgba } | { drawable: CanvasImageSource; isCanvas?: boolean } | { context: Context; isLibrary?: true });

type Fail = (problem: string) => never;

const STILL_LOADING = 'has not finished loading. Use await Mask.load(image), or wait for its load event';

function measureImage(image: HTMLImageElement, fail: Fail): Size {
  if (!image.complete) fail(STILL_LOADING);
  if (image.naturalWidth === 0 || image.naturalHeight === 0) {
    if (!image.currentSrc && !image.src) fail('is an image with no src. Set one, and use await Mask.load(image)');
    fail('is a broken image: it failed to load, or is an SVG with no width and height. Check its URL and contents');
  }
  // The bitmap behind a srcset may be larger.
  return { width: image.naturalWidth, height: image.naturalHeight };
}

function measureSvgImage(caller: string, image: SVGImageElement, fail: Fail): Size {
  // An SVG <image> has no `complete` property, but createPattern succeeds only once it has loaded.
  const isLoaded = withScratch(caller, { width: 1, height: 1 }, (ctx) => {
    try {
      return ctx.createPattern(image, null) !== null;
    } catch {
      return false;
    }
  });
  if (!isLoaded) fail('has not finished loading, or is broken. Wait for its load event, or use await Mask.load(url)');
  const [width, height] = [image.width, image.height].map((length) => Math.ceil(length.baseVal.value));
  return width > 0 && height > 0 ? { width, height } : fail('has no size. Give it width and height attributes');
}

function inspectDrawable(caller: string, name: string, value: Fields): Source | undefined {
  const fail: Fail = (problem) => {
    throw new RangeError(`${caller}: ${name} ${problem}`);
  };
  const drawable = value as unknown as CanvasImageSource;
  switch (tagOf(value)) {
    case 'ImageBitmap': {
      const { width, height } = drawable as ImageBitmap;
      if (width === 0) fail('is an ImageBitmap that was closed or transferred. Make the mask before closing it');
      // A cached mask stays right after the bitmap is closed, and checking for that would cost more than the test.
      return { name, width, height, drawable, isUnchanged: () => true };
    }
    case 'HTMLImageElement': {
      const image = drawable as HTMLImageElement;
      const { currentSrc } = image;
      const { width, height } = measureImage(image, fail);
      // With a srcset, the natural size follows `sizes` and the viewport, even while the file stays the same.
      const isUnchanged = (): boolean =>
        image.complete &&
        image.currentSrc === currentSrc &&
        image.naturalWidth === width &&
        image.naturalHeight === height;
      return { name, width, height, drawable, isUnchanged };
    }
    case 'SVGImageElement':
      return { name, ...measureSvgImage(caller, drawable as SVGImageElement, fail), drawable };
    case 'HTMLVideoElement': {
      const { readyState, videoWidth, videoHeight } = drawable as HTMLVideoElement;
      if (readyState < 2 || videoWidth === 0) fail('is a video with no frame loaded. Wait for its loadeddata event');
      return { name, width: videoWidth, height: videoHeight, drawable };
    }
    case 'VideoFrame': {
      const { displayWidth, displayHeight } = drawable as VideoFrame;
      if (displayWidth === 0) fail('is a VideoFrame that was closed. Make the mask before closing it');
      return { name, width: displayWidth, height: displayHeight, drawable };
    }
    case 'HTMLCanvasElement':
    case 'OffscreenCanvas': {
      // The canvases of node-canvas and @napi-rs/canvas take the DOM's name, but only they have this method.
      if ('toBuffer' in value) return undefined;
      const { width, height } = drawable as OffscreenCanvas;
      // A browser cannot hold a canvas beyond the mask limits, so even a small crop of one would read as clear.
      checkMaskSize(caller, `${name}, a canvas,`, width, height);
      return { name, width, height, drawable, isCanvas: true };
    }
    default:
      return undefined;
  }
}

/** A 2D context, or a canvas from a library such as node-canvas, which only its own context can read. */
function inspectContext(caller: string, name: string, value: Fields): Source | undefined {
  const isCanvas = typeof value.getContext === 'function';
  const ctx: unknown = isCanvas ? (value as unknown as OffscreenCanvas).getContext('2d') : value;
  if (!isObject(ctx) || typeof ctx.getImageData !== 'function') return undefined;
  const canvas = isCanvas ? value : ctx.canvas;
  if (!isObject(canvas)) return undefined;
  const [width, height] = ['width', 'height'].map((key) =>
    checkWhole(caller, `the canvas ${key} of ${name}`, canvas[key], 0),
  );
  return (
    inspectDrawable(caller, name, canvas) ?? {
      name,
      width,
      height,
      context: ctx as unknown as Context,
      isLibrary: true,
    }
  );
}

export function inspectSource(caller: string, name: string, value: unknown): Source {
  if (isObject(value)) {
    const drawn = inspectDrawable(caller, name, value) ?? inspectContext(caller, name, value);
    if (drawn) return drawn;
    if (value.data !== undefined) {
      const rgba = checkRgba(caller, name, value);
      return { name, width: rgba.width, height: rgba.height, rgba };
    }
  }
  const isAddress = typeof value === 'string' || ['URL', 'Blob', 'File'].includes(tagOf(value));
  const expected = `an image, a canvas, a 2D context or ImageData${isAddress ? ' (Mask.load takes URLs and blobs)' : ''}`;
  throw notAMask(caller, name, expected, value);
}
