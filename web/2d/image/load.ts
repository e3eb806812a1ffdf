import { describe, tagOf, wrongType } from '../../runtime/check.js';
import type { ReadOptions } from './options.js';
import { readSource } from './read.js';
import { inspectSource } from './source.js';

const CALLER = 'Mask.load';

/** A colour key names the numbers in the file, which its colour profile or gamma would change. */
const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none' };

function failure(what: string, cause: unknown): RangeError {
  const limits = typeof Image === 'undefined' ? ' (a worker cannot decode SVG)' : ', that the page’s policy allows it';
  return new RangeError(
    `${CALLER}: could not load ${what}. Check that it exists and is an image${limits}, ` +
      'and if it is on another origin, that it is served with CORS',
    { cause },
  );
}

function settled(image: HTMLImageElement): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (): void => {
      listening.abort();
      resolve();
    };
    for (const type of ['load', 'error']) image.addEventListener(type, finish, { signal: listening.signal });
    const finishIfComplete = (): void => {
      if (image.complete) finish();
    };
    finishIfComplete();
    // Removing the src fires no event, but does make decode() reject.
    image.decode().catch(finishIfComplete);
  });
}

async function loadElement(image: HTMLImageElement): Promise<HTMLImageElement> {
  // A lazy image that is off screen would never load.
  const isWaiting = image.loading === 'lazy' && !image.complete;
  if (isWaiting) image.loading = 'eager';
  await settled(image);
  if (isWaiting) image.loading = 'lazy';
  return image;
}

async function loadAddress(url: string): Promise<HTMLImageElement> {
  const image = await loadElement(Object.assign(new Image(), { crossOrigin: 'anonymous', src: url }));
  if (image.naturalWidth === 0) throw new Error('The browser could not fetch or decode the image, or it has no size');
  return image;
}

async function decodeBlob(blob: Blob): Promise<ImageBitmap | HTMLImageElement> {
  try {
    return await createImageBitmap(blob, AS_STORED);
  } catch (error) {
    if (typeof Image === 'undefined') throw error;
  }
  // Only an <img> decodes SVG, and only when the blob's MIME type is SVG's.
  const url = URL.createObjectURL(blob.slice(0, blob.size, 'image/svg+xml'));
  try {
    return await loadAddress(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function decodeAddress(url: string): Promise<ImageBitmap | HTMLImageElement> {
  if (typeof Image !== 'undefined') return loadAddress(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}`);
  return decodeBlob(await response.blob());
}

async function loadImage(source: unknown): Promise<ImageBitmap | HTMLImageElement> {
  const tag = tagOf(source);
  // A canvas library's image takes this name too, but has no events to wait for.
  if (tag === 'HTMLImageElement') {
    const image = source as HTMLImageElement;
    return 'nodeType' in (source as object) ? loadElement(image) : image;
  }
  const isBlob = tag === 'Blob' || tag === 'File';
  if (!isBlob && tag !== 'String' && tag !== 'URL')
    throw wrongType(CALLER, 'source', 'a URL, a Blob or an <img>', source);
  if (typeof createImageBitmap === 'undefined') {
    throw new TypeError(
      `${CALLER}: there is no image decoder here. Decode it yourself, and use Mask.from({ width, height, data })`,
    );
  }

  const address = isBlob ? (source as Partial<File>).name : String(source);
  return (isBlob ? decodeBlob(source as Blob) : decodeAddress(String(source))).catch((cause: unknown) => {
    throw failure(address === undefined ? 'the blob' : describe(address), cause);
  });
}

/** Waits for the image, makes its mask, and returns the handle. */
export async function loadMask(given: unknown, readOptions: ReadOptions): Promise<number> {
  let image = await loadImage(given);
  try {
    // Measured first, since the bitmap of a srcset image may be larger than its natural size.
    const source = inspectSource(CALLER, 'source', image);
    if (readOptions.colorKey >= 0 && 'nodeType' in image) {
      // An SVG with no size is refused here, and has no profile to ignore.
      image = await createImageBitmap(image, AS_STORED).catch(() => image);
    }
    return readSource(CALLER, { ...source, drawable: image }, readOptions);
  } finally {
    if ('close' in image) image.close();
  }
}
