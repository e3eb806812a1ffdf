/**
 * Readers of Tiled maps and texture atlases.
 * @module hitmask/formats
 */

export { parseAtlas } from './formats/atlas/parse.js';
export { loadTiled } from './formats/tiled/load.js';

export type { Atlas, AtlasFrame, AtlasPage } from './formats/atlas/types.js';
export type { TiledLayer, TiledMap, TiledObject, TiledOptions } from './formats/tiled/types.js';
