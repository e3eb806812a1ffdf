/**
 * The instance type of a global class, or `Otherwise` if the user's TypeScript libraries do not declare it. This lets
 * the public types compile in a worker, and in Node without the DOM library.
 */
export type Global<Name extends string, Otherwise = never> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : Otherwise;

export type Context = Global<'CanvasRenderingContext2D'> | Global<'OffscreenCanvasRenderingContext2D'>;

/** The 2D context of a library such as node-canvas or `@napi-rs/canvas`. Each declares its own, unlike the DOM's. */
export interface LibraryContext {
  readonly canvas: { width: number; height: number };
  getImageData(x: number, y: number, width: number, height: number): { data: ArrayLike<number> };
  lineTo(x: number, y: number): void;
}

export type MaskImageData = Global<'ImageData', { width: number; height: number; data: Uint8ClampedArray }>;

/**
 * `ImageData` of 8-bit or float channels, anything that a canvas can draw, a 2D context, or a library's canvas.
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
  | Context
  | LibraryContext
  | { width: number; height: number; getContext(type: '2d'): LibraryContext };
