/**
 * A sprite of an atlas, in TexturePacker's terms. Sizes are those of the upright sprite.
 * @example
 * const [{ filename, sourceSize }]: AtlasFrame[] = parseAtlas(xml).textures[0].frames;
 */
export interface AtlasFrame {
  filename: string;
  frame: { x: number; y: number; w: number; h: number };
  /** Whether it lies on its side in the image. */
  rotated: boolean;
  /** How far clockwise it lies turned in the image, from 0 to 3. */
  quarterTurns: number;
  spriteSourceSize: { x: number; y: number; w: number; h: number };
  sourceSize: { w: number; h: number };
}

/**
 * The frames of one image.
 * @example
 * const page: AtlasPage = parseAtlas(xml).textures[0];
 * Mask.atlas(image, page);
 */
export interface AtlasPage {
  /** The image's file name, as the atlas gives it. */
  image: string;
  frames: AtlasFrame[];
}

/**
 * What `parseAtlas` returns.
 * @example
 * const atlas: Atlas = parseAtlas(xml);
 * atlas.textures.length; // 1
 */
export interface Atlas {
  textures: AtlasPage[];
}
