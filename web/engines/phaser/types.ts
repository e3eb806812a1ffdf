import type { Solid } from '../../formats/tiled/shapes.js';
import type { Region, Vec } from '../../index.js';
import type { Fields } from '../../runtime/check.js';

// What the adapter reads of Phaser's objects, in versions 3 and 4. Phaser's own types describe one version, and leave
// out some of these fields.

/** The options of a call, once checked. */
export interface Settings {
  threshold: number;
  solid: Solid;
}

export interface Renderer {
  gl?: WebGLRenderingContext | null;
  /** Only in Phaser 4's WebGL renderer. */
  renderNodes?: object;
}

export interface TextureSource {
  renderer: Renderer | null;
  texture: { key: string; type?: string };
  image: unknown;
  glTexture: { webGLTexture: WebGLTexture } | null;
  width: number;
  height: number;
  resolution: number;
  flipY: boolean;
  isVideo: boolean;
  isGLTexture: boolean;
  compressionAlgorithm: number | null;
}

/** Its region is in the untrimmed frame. `cx`, `cy`, `cw` and `ch` are the part of the source that it shows. */
export interface Crop extends Region {
  cx: number;
  cy: number;
  cw: number;
  ch: number;
  flipX: boolean;
  flipY: boolean;
}

/** Its position is the offset of a trimmed frame. */
export interface Frame extends Vec {
  /** Null once the texture is destroyed. */
  source: TextureSource | null;
  cutX: number;
  cutY: number;
  cutWidth: number;
  cutHeight: number;
  realWidth: number;
  realHeight: number;
  rotated: boolean;
  customPivot: boolean;
  updateCropUVs: (crop: Crop, flipX: boolean, flipY: boolean) => Crop;
}

/** A Layer has no transform. */
export interface GameObject extends Partial<Vec> {
  type: string;
  name: string;
  /** Undefined once the object is destroyed. */
  scene: { sys: { renderer: Renderer | null } } | undefined;
  parentContainer: GameObject | null;
  /** The scene's list, or a Layer. */
  displayList: GameObject | null;
  /** The children of a Container or a Layer. */
  list?: GameObject[];
  visible?: boolean;
  alpha?: number;
  rotation?: number;
  scaleX?: number;
  scaleY?: number;
  mask?: unknown;
  filters?: Record<'internal' | 'external', { list: { active: boolean; renderNode: string }[] }> | null;
}

export interface Group {
  getChildren: () => GameObject[];
}

export interface Image extends GameObject {
  /** A Video has none until it plays. */
  frame: Frame | null;
  displayOriginX: number;
  displayOriginY: number;
  flipX: boolean;
  flipY: boolean;
  isCropped: boolean;
  _crop: Crop;
  /** Only on a Text. */
  updateText?: unknown;
  style: { resolution: number };
}

export interface Tile {
  index: number;
  collides: boolean;
  rotation: number;
  flipX: boolean;
  flipY: boolean;
}

export interface Tileset {
  name: string;
  tileWidth: number;
  tileHeight: number;
  tileOffset?: Vec;
  image: { get: () => Frame } | null;
  getTileTextureCoordinates: (index: number) => Vec | null;
  getTileCollisionGroup: (index: number) => { objects?: Fields[] } | null;
}

export interface TileLayer extends GameObject {
  layer: {
    name: string;
    orientation: number | string;
    width: number;
    height: number;
    baseTileWidth: number;
    baseTileHeight: number;
    data: (Tile | null)[][];
  };
  /** A TilemapGPULayer has only one. */
  tileset: Tileset | Tileset[];
  gidMap: (Tileset | undefined)[];
}
