/**
 * The instance type of a global class, or `Otherwise` if the user's TypeScript libraries do not declare it. This lets
 * the public types compile in a worker, and in Node without the DOM library.
 */
export type Global<Name extends string, Otherwise = never> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : Otherwise;

export type Context = Global<'CanvasRenderingContext2D'> | Global<'OffscreenCanvasRenderingContext2D'>;

export type MaskImageData = Global<'ImageData', { width: number; height: number; data: Uint8ClampedArray }>;

/**
 * `ImageData` of 8-bit or float channels, anything that a canvas can draw, or a 2D context.
 * @example
 * const onePixel: MaskSource = { width: 1, height: 1, data: [0, 0, 0, 255] };
 */
export type MaskSource =
  | { width: number; height: number; data: ArrayLike<number> }
  | Global<'HTMLImageElement'>
  | Global<'SVGImageElement'>
  | Global<'HTMLVideoElement'>
  | Global<'HTMLCanvasElement'>
  | Global<'OffscreenCanvas'>
  | Global<'ImageBitmap'>
  | Global<'VideoFrame'>
  | Context;
