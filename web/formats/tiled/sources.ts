import { describe, type Fields } from '../../runtime/check.js';
import { listIn, objectIn, textIn, wholeIn } from '../fields.js';
import { withinAsync } from '../within.js';
import { readDocument, resolve } from './files.js';
import { propertiesIn } from './properties.js';
import { tileFinder, type TileFinder } from './tiles.js';
import { entriesIn, readTileset, type TileOptions, type Tileset } from './tileset.js';

interface Template {
  object: Fields;
  /** Reads the tileset by which the object's gid counts. */
  loadTiles: () => Promise<TileFinder>;
}

function once<Value>(cache: Map<string, Value>, { href }: URL, make: () => Value): Value {
  const value = cache.get(href) ?? make();
  cache.set(href, value);
  return value;
}

/** The tilesets and templates of one map. Each file is read once. `from` is always the file that holds the reference. */
export class Sources {
  private readonly tilesets = new Map<string, Promise<Tileset>>();
  private readonly templates = new Map<string, Promise<Template>>();

  constructor(private readonly options: TileOptions) {}

  async loadTiles(references: Fields[], from: URL): Promise<TileFinder> {
    const load = (reference: Fields): Promise<{ firstGid: number; tileset: Tileset }> =>
      withinAsync(`tileset ${describe(reference.source ?? reference.name)}`, async () => ({
        firstGid: wholeIn(reference, 'firstgid', 1),
        tileset: await this.loadTileset(reference, from),
      }));
    return tileFinder(await Promise.all(references.map(load)));
  }

  /** The object with the fields of its template under its own. If its gid is the template's, also how to find that. */
  async applyTemplate(object: Fields, from: URL): Promise<{ object: Fields; loadTiles?: () => Promise<TileFinder> }> {
    if (object.template === undefined) return { object };
    const path = textIn(object, 'template');
    const template = await withinAsync(`template ${describe(path)}`, () => this.loadTemplate(resolve(path, from)));
    const properties = { ...propertiesIn(template.object), ...propertiesIn(object) };
    const merged = { ...template.object, ...object, properties };
    return object.gid === undefined ? { ...template, object: merged } : { object: merged };
  }

  private loadTemplate(url: URL): Promise<Template> {
    return once(this.templates, url, async () => {
      const template = await readDocument(url, 'template');
      const references = template.tileset ? [objectIn(template, 'tileset')] : [];
      // Not loaded yet, since a tileset's collision objects may have templates, and the two would wait for each other.
      let tiles: Promise<TileFinder> | undefined;
      return { object: objectIn(template, 'object'), loadTiles: () => (tiles ??= this.loadTiles(references, url)) };
    });
  }

  private async loadTileset(reference: Fields, from: URL): Promise<Tileset> {
    if (reference.source === undefined) return this.prepare(reference, from);
    const path = textIn(reference, 'source');
    // The tiles for automapping are inside Tiled itself.
    if (/^(qrc)?:\//.test(path)) return () => undefined;
    const url = resolve(path, from);
    return once(this.tilesets, url, async () => this.prepare(await readDocument(url, 'tileset'), url));
  }

  private async prepare(tileset: Fields, url: URL): Promise<Tileset> {
    const collisions = new Map<number, Fields[]>();
    for (const [id, entry] of this.options.solid === 'shapes' ? entriesIn(tileset) : []) {
      const objects = listIn(objectIn(entry, 'objectgroup', {}), 'objects');
      const complete = async (object: Fields): Promise<Fields> => (await this.applyTemplate(object, url)).object;
      collisions.set(id, await Promise.all(objects.map(complete)));
    }
    return readTileset(tileset, collisions, url, this.options);
  }
}
