import type { Global } from '../../2d/canvas.js';
import type { Vec } from '../../index.js';
import { checkBetween, checkOptions, describe, type Fields, tagOf, wrongType } from '../../runtime/check.js';
import { MAX_NESTING } from '../../runtime/limits.js';
import { flagIn, listIn, numberIn, textIn, wholeIn } from '../fields.js';
import { withinAsync } from '../within.js';
import { locate, readDocument } from './files.js';
import { readObject } from './object.js';
import { propertiesIn } from './properties.js';
import { checkSolid } from './shapes.js';
import { Sources } from './sources.js';
import { checkTileCount, type Grid, readTileLayer } from './tile-layer.js';
import type { TiledMap, TiledOptions } from './types.js';

interface Reading {
  url: URL;
  sources: Sources;
  grid: Grid;
  result: TiledMap;
}

/** A layer's name, and its offset and visibility within all the groups around it. */
interface Placing extends Vec {
  name: string;
  isVisible: boolean;
  depth: number;
}

const moved = <Shape extends Vec>(shape: Shape, { x, y }: Vec): Shape => ({ ...shape, x: shape.x + x, y: shape.y + y });

async function addObject({ url, sources, grid, result }: Reading, given: Fields, layer: Placing): Promise<void> {
  const { object, loadTiles } = await sources.applyTemplate(given, url);
  const read = readObject(object, loadTiles ? await loadTiles() : grid.findTile);
  const isVisible = read.isVisible && layer.isVisible;
  result.objects.push({ ...read, layer: layer.name, isVisible, shape: moved(read.shape, layer) });
}

async function addLayer(reading: Reading, layer: Fields, group: Placing): Promise<void> {
  const placing = {
    name: textIn(layer, 'name', ''),
    x: group.x + numberIn(layer, 'offsetx', 0),
    y: group.y + numberIn(layer, 'offsety', 0),
    isVisible: group.isVisible && flagIn(layer, 'visible', true),
    depth: group.depth + 1,
  };
  const { name, isVisible, depth } = placing;
  const type = textIn(layer, 'type');
  if (type === 'tilelayer') {
    const shape = moved(await readTileLayer(layer, reading.grid), placing);
    reading.result.layers.push({ name, properties: propertiesIn(layer), isVisible, shape });
  } else if (type === 'objectgroup') {
    for (const object of listIn(layer, 'objects'))
      await withinAsync(`object ${describe(object.id ?? object.name)}`, () => addObject(reading, object, placing));
  } else if (type === 'group') {
    if (depth > MAX_NESTING) throw new RangeError(`groups nest over ${MAX_NESTING} deep`);
    await addLayers(reading, layer, placing);
  } else if (type !== 'imagelayer') {
    throw new RangeError(`its type, ${describe(type)}, is not one of Tiled's`);
  }
}

async function addLayers(reading: Reading, group: Fields, placing: Placing): Promise<void> {
  for (const layer of listIn(group, 'layers'))
    await withinAsync(`layer ${describe(layer.name ?? '')}`, () => addLayer(reading, layer, placing));
}

async function readMap(url: URL, sources: Sources): Promise<TiledMap> {
  const map = await readDocument(url, 'map');
  const orientation = textIn(map, 'orientation', 'orthogonal');
  if (orientation !== 'orthogonal')
    throw new RangeError(`it is ${describe(orientation)}, and only orthogonal maps are supported`);
  const [columns, rows] = [wholeIn(map, 'width', 0), wholeIn(map, 'height', 0)];
  const [tileWidth, tileHeight] = [wholeIn(map, 'tilewidth', 1), wholeIn(map, 'tileheight', 1)];
  const isInfinite = flagIn(map, 'infinite', false);
  if (!isInfinite) checkTileCount(columns, rows);

  const grid = { tileWidth, tileHeight, isInfinite, findTile: await sources.loadTiles(listIn(map, 'tilesets'), url) };
  const size = { width: columns * tileWidth, height: rows * tileHeight };
  const result = { ...size, properties: propertiesIn(map), layers: [], objects: [] };
  await addLayers({ url, sources, grid, result }, map, { name: '', x: 0, y: 0, isVisible: true, depth: 0 });
  return result;
}

/**
 * Loads an orthogonal `.tmx` or `.tmj` map, with its tilesets and templates, as shapes that lie where Tiled draws them.
 * In Node, `url` may be a path.
 * @example
 * const { layers, objects } = await loadTiled('level.tmx');
 * for (const { shape } of layers) world.add(shape, { isStatic: true });
 */
export async function loadTiled(url: string | Global<'URL'>, options?: TiledOptions): Promise<TiledMap> {
  const caller = 'loadTiled';
  if (typeof url !== 'string' && tagOf(url) !== 'URL') throw wrongType(caller, 'url', 'a URL or a path', url);
  const { solid, threshold = 0 } = checkOptions(caller, options);
  const sources = new Sources({
    solid: checkSolid(caller, solid),
    threshold: checkBetween(caller, 'threshold', threshold, 0, 255),
  });
  const address = String(url);
  // Only a data: URL is shortened, since the end of any other is the file's name.
  const name = address.startsWith('data:') ? describe(address) : JSON.stringify(address);
  return withinAsync(`${caller}: ${name}`, () => readMap(locate(address), sources));
}
