import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deflateSync, gzipSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { loadTiled } from '../../../web/formats.ts';
import { area, bounds } from '../../../web/index.ts';
import { serve } from '../../support/chromium.mjs';
import { agreement, DRAWN_LAYERS, shapesIn } from '../../support/drawings.js';

const fixture = (name) => join(import.meta.dirname, '../../fixtures/tiled', name);
const folder = mkdtempSync(join(tmpdir(), 'hitmask-tiled-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  const isData = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(join(folder, name), isData ? content : JSON.stringify(content));
  return join(folder, name);
}

const SHEET = { firstgid: 1, name: 'sheet', image: 'sheet.png', tilewidth: 8, tileheight: 8, tilecount: 4 };
const tiles = (more) => ({ type: 'tilelayer', name: 'Walls', width: 2, height: 2, data: [1, 0, 2, 3], ...more });
const objects = (...list) => ({ layers: [{ type: 'objectgroup', name: 'Things', objects: list }] });
const json = (more) => ({
  width: 2,
  height: 2,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [SHEET],
  layers: [tiles()],
  ...more,
});
const withLayer = (more) => json({ layers: [tiles(more)] });
const xml = (body) => `<?xml version="1.0"?>
<map width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>
${body}</map>`;
const xmlLayer = (attributes, text) => xml(`<layer width="2" height="2"><data ${attributes}>${text}</data></layer>`);
const BYTES = Buffer.from(Uint32Array.of(1, 0, 2, 3).buffer);
const packed = (compression, bytes) => withLayer({ encoding: 'base64', compression, data: bytes.toString('base64') });
const load = (content, options) => loadTiled(save('map.txt', content), options);

function boxOf({ shape }) {
  const { x, y, width, height } = bounds(shape);
  return [x, y, width, height].map((number) => Number(number.toFixed(9)) + 0);
}

test.each(DRAWN_LAYERS)(
  '$map: the shapes of $layer lie where Tiled draws them',
  async ({ map, layer, picture, origin }) => {
    const image = await loadImage(fixture(picture));
    const canvas = createCanvas(image.width, image.height);
    canvas.getContext('2d').drawImage(image, 0, 0);
    expect(agreement(shapesIn(await loadTiled(fixture(map)), layer), canvas, origin)).toBe(1);
  },
);

describe.each(['level.tmx', 'level.tmj'])('%s', (name) => {
  test('has its size, its properties and each kind of object', async () => {
    const map = await loadTiled(fixture(name));
    expect(map).toMatchObject({ width: 416, height: 288, properties: { gravity: 9.5 } });
    expect(map.layers).toMatchObject([{ name: 'Ground', isVisible: true, properties: { story: 'two\nlines' } }]);
    const marks = map.objects.filter(({ layer, isVisible }) => layer === 'Marks' && !isVisible);
    expect(marks.map((mark) => [mark.name, mark.type, mark.shape.shape.kind, ...boxOf(mark)])).toEqual([
      ['start', '', 'point', 40, 20, 0, 0],
      ['door', 'exit', 'rect', 90, 50, 10, 30],
      ['pond', '', 'ellipse', 10, 20, 40, 20],
      ['ramp', '', 'polygon', 10, 7.5, 30, 12.5],
      ['path', '', 'polyline', 10, 20, 30, 10],
      ['sign', '', 'rect', 10, 20, 80, 18],
    ]);
  });

  test('an object inherits from its template, and then from its tile', async () => {
    expect((await loadTiled(fixture(name))).objects.find(({ id }) => id === 20)).toMatchObject({
      name: 'trap',
      type: 'hook',
      properties: { note: 'new', damage: 5, sharp: true },
    });
  });

  test("solid: 'tiles' gives whole boxes", async () => {
    const { layers } = await loadTiled(fixture(name), { solid: 'tiles' });
    expect(area(layers[0].shape)).toBeCloseTo(8 * (2 * 16 * 16 + 16 * 32 + 10 * 24 + 28 * 12));
  });
});

test('a map is found by a relative path, a file URL or HTTP', async () => {
  const server = await serve((path) => ({ body: readFileSync(fixture(path.split('?')[0])) }));
  onTestFinished(server.close);
  const path = fixture('level.tmx');
  const urls = [relative('.', path), pathToFileURL(path), pathToFileURL(path).href, `${server.url}/level.tmx?v=2`];
  for (const url of urls) expect((await loadTiled(url)).objects).toHaveLength(20);
});

test.each(
  Object.entries({
    'a JSON list': json(),
    'JSON with a byte order mark': `\uFEFF${JSON.stringify(json())}`,
    'the flag of a hexagonal map': withLayer({ data: [1 + 2 ** 28, 0, 2, 3] }),
    base64: packed('', BYTES),
    zlib: packed('zlib', deflateSync(BYTES)),
    gzip: packed('gzip', gzipSync(BYTES)),
    'CSV from Windows': `\uFEFF${xmlLayer('encoding="csv"', '\n1,0,\n2,3\n')}`.replaceAll('\n', '\r\n'),
    'indented base64': xmlLayer('encoding="base64"', `\n   ${BYTES.toString('base64')}\n  `),
    'an element for each tile': xmlLayer('', '<tile gid="1"/><tile/><tile gid="2"/><tile gid="3"/>'),
    "Tiled's own tileset for automapping": json({ tilesets: [SHEET, { firstgid: 9, source: ':/automap-tiles.tsx' }] }),
  }),
)('the same tiles come from %s', async (_, content) => {
  const grid = (await load(content)).layers[0].shape.shape;
  expect([grid.get(0, 0), grid.get(1, 0), grid.get(0, 1), grid.get(1, 1), area(grid)]).toEqual([1, 0, 2, 3, 192]);
});

test('a layer can be edited with a tile that it did not use', async () => {
  const { shape } = (await load(json())).layers[0];
  shape.shape.set(1, 0, 4);
  expect(area(shape)).toBe(256);
});

test('what Tiled 1.9 and later add: classes, parts of images, scaled tiles and capsules', async () => {
  const part = {
    id: 0,
    class: 'beam',
    image: 'a.png',
    imagewidth: 99,
    imageheight: 99,
    x: 5,
    y: 5,
    width: 32,
    height: 16,
  };
  const tileset = { firstgid: 1, tilerendersize: 'grid', tiles: [part] };
  const layers = [
    tiles({ data: [1, 0, 0, 0] }),
    ...objects({ gid: 1 }, { capsule: true, width: 30, height: 10 }).layers,
  ];
  const stretched = await load(json({ tilesets: [tileset], layers }));
  expect(boxOf(stretched.layers[0])).toEqual([0, 0, 8, 8]);
  expect([stretched.objects[0].type, ...boxOf(stretched.objects[0])]).toEqual(['beam', 0, -16, 32, 16]);
  expect(stretched.objects[1].shape.shape).toEqual({ kind: 'capsule', x1: 5, y1: 5, x2: 25, y2: 5, radius: 5 });
  const fitted = await load(json({ tilesets: [{ ...tileset, fillmode: 'preserve-aspect-fit' }], layers }));
  expect(boxOf(fitted.layers[0])).toEqual([0, 2, 8, 4]);

  const member = '<properties><property name="hp" type="int" value="3"/></properties>';
  const { properties } = await load(
    xml(`<properties><property name="boss" type="class">${member}</property></properties>`),
  );
  expect(properties).toEqual({ boss: { hp: 3 } });
});

test('the JSON of Tiled 1.1, and a template in JSON among collision shapes', async () => {
  save('half.tj', { type: 'template', object: { width: 8, height: 4 } });
  const group = {
    objects: [
      { template: 'half.tj', x: 0, y: 4 },
      { point: true, x: -50, y: 0 },
    ],
  };
  const map = await load(
    json({ properties: { old: true }, tilesets: [{ ...SHEET, tiles: { 0: { objectgroup: group } } }] }),
  );
  expect([map.properties, area(map.layers[0].shape), ...boxOf(map.layers[0])]).toEqual([
    { old: true },
    160,
    0,
    4,
    16,
    12,
  ]);
});

test('an object with no inside is a point or a line', async () => {
  const flat = [0, 5, 9].map((x) => ({ x, y: 0 }));
  const map = await load(
    json(objects({ ellipse: true }, { polygon: flat }, { polyline: flat.slice(1, 2) }, { width: 4 })),
  );
  expect(map.objects.map(boxOf)).toEqual([
    [0, 0, 0, 0],
    [0, 0, 9, 0],
    [5, 0, 0, 0],
    [0, 0, 4, 0],
  ]);
});

const nested = (depth) => (depth === 0 ? [] : [{ type: 'group', layers: nested(depth - 1) }]);
const chunks = (...corners) =>
  json({
    infinite: true,
    layers: [tiles({ chunks: corners.map((x) => ({ x, y: x, width: 1, height: 1, data: [1] })) })],
  });

test.each([
  [/it is "isometric", and only orthogonal/, json({ orientation: 'isometric' })],
  [/layer "Walls": "zstd" compression is not supported/, packed('zstd', BYTES)],
  [/its zlib data is damaged/, packed('zlib', deflateSync(BYTES).subarray(0, 12))],
  [/unpacks to more than 4 tiles/, packed('gzip', gzipSync(Buffer.alloc(2 ** 24)))],
  [/must have 4 tiles, but has 3$/, packed('zlib', deflateSync(BYTES.subarray(4)))],
  [/not valid base64/, withLayer({ encoding: 'base64', data: '%%' })],
  [/must have 4 tiles, but has 5/, xmlLayer('encoding="csv"', '1,0,2,3,1')],
  [/a tile id must be a whole number.*but is ""/, xmlLayer('encoding="csv"', '1,,2,3')],
  [/a tile id must be a whole number.*but is -1/, withLayer({ data: [1, -1, 0, 0] })],
  [/layer "Walls": data is missing/, withLayer({ data: undefined })],
  [/no tileset has a tile with the id 5/, withLayer({ data: [5, 0, 0, 0] })],
  [/spans 100000 x 100000 tiles, and the limit/, json({ width: 1e5, height: 1e5 })],
  [/spans 1000001 x 1000001 tiles/, chunks(0, 1e6)],
  [/its chunks overlap/, chunks(3, 3)],
  [/groups nest over 64 deep/, json({ layers: nested(65) })],
  [/tilewidth must be a whole number from 1, but is 0/, json({ tilewidth: 0 })],
  [/tileset "gone.tsx": ENOENT/, json({ tilesets: [{ firstgid: 1, source: 'gone.tsx' }] })],
  [
    /tileset "map.txt": it is not a Tiled tileset/,
    json({ type: 'map', tilesets: [{ firstgid: 1, source: 'map.txt' }] }),
  ],
  [/layer "Things": object 7: template "gone.tx": ENOENT/, json(objects({ id: 7, template: 'gone.tx' }))],
  [/object "1": x must be a number.*"1,5"/, xml('<objectgroup><object id="1" x="1,5"/></objectgroup>')],
  [/not well-formed XML.*line 4/, xml('<layer>')],
  [/neither XML nor valid JSON/, '{ "width": '],
  [/it is an HTML page/, '<!DOCTYPE html><body>'],
  [/it is not a Tiled map/, { levels: [] }],
  [/it is empty/, ''],
  [/not text in UTF-8/, Buffer.from(`\uFEFF${xml('')}`, 'utf16le')],
  [/image "sheet.png": there is no image decoder/, json(), { solid: 'pixels' }],
])('the error names the file, and says %s', async (pattern, content, options) => {
  const error = await load(content, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RangeError);
  expect(error.message).toMatch(/^loadTiled: ".*map\.txt": /);
  expect(error.message).toMatch(pattern);
});

test('a map from a server cannot name a local file', async () => {
  const source = pathToFileURL(fixture('sets/ground.tsx')).href;
  const body = JSON.stringify(json({ tilesets: [{ firstgid: 1, source }] }));
  const server = await serve((path) => (path === '/map.tmj' ? { body } : undefined));
  onTestFinished(server.close);
  await expect(loadTiled(`${server.url}/map.tmj`)).rejects.toThrow(/the server answered 404/);
});

test('bad arguments are refused', async () => {
  await expect(loadTiled(json())).rejects.toThrow(/^loadTiled: url must be a URL or a path/);
  await expect(loadTiled('map.tmx', { solid: 'all' })).rejects.toThrow(/^loadTiled: solid must be one of/);
});
