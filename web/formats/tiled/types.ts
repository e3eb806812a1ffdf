import type { Placed, Tilemap } from '../../index.js';

/**
 * The options of `loadTiled`.
 * @example
 * const options: TiledOptions = { solid: 'pixels', threshold: 127 };
 */
export interface TiledOptions {
  /** What a tile is: its collision shapes, or failing those its box (the default); its pixels; or always its box. */
  solid?: 'shapes' | 'pixels' | 'tiles' | undefined;
  /** With `'pixels'`, a pixel is solid where its alpha exceeds this. 0 to 255; the default is 0. */
  threshold?: number | undefined;
}

/**
 * A tile layer of a map.
 * @example
 * const [ground]: TiledLayer[] = (await loadTiled('level.tmx')).layers;
 * ground.shape.shape.set(0, 0, 1);
 */
export interface TiledLayer {
  name: string;
  properties: Record<string, unknown>;
  /** False if it, or a group around it, is hidden in Tiled. */
  isVisible: boolean;
  /** Its tiles, and where their top left corner lies in the map. */
  shape: { shape: Tilemap; x: number; y: number };
}

/**
 * An object of a map, with what it inherits from its template and its tile.
 * @example
 * const { objects } = await loadTiled('level.tmx');
 * const start: TiledObject | undefined = objects.find(({ name }) => name === 'start');
 */
export interface TiledObject {
  id: number;
  name: string;
  /** Its class. */
  type: string;
  /** The name of its layer. */
  layer: string;
  properties: Record<string, unknown>;
  /** False if it, or a layer around it, is hidden in Tiled. */
  isVisible: boolean;
  /** The pose is the object's position in the map, and its rotation in radians. */
  shape: { shape: Placed; x: number; y: number; rotation: number };
}

/**
 * What `loadTiled` gives.
 * @example
 * const { width, height, layers, objects }: TiledMap = await loadTiled('level.tmx');
 */
export interface TiledMap {
  /** In pixels. The tiles of an infinite map may lie beyond it. */
  width: number;
  height: number;
  properties: Record<string, unknown>;
  /** From the bottom up, with groups flattened. */
  layers: TiledLayer[];
  objects: TiledObject[];
}
