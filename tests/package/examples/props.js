// What stands in for the reader's own files and variables.

/** No sprite is like its mirror image, so a wrong flip or turn shows. */
const SPRITES = {
  ship: { width: 64, height: 64, path: 'M6 10H58V30H40V54H26V22H6z', box: { x: 6, y: 10, w: 52, h: 44 } },
  rock: { width: 48, height: 40, path: 'M4 2H40V36H28V24H4zM12 8V16H24V8z', box: { x: 4, y: 2, w: 36, h: 34 } },
};

/** Trimmed frames. One has a pivot of its own, and one lies on its side. */
const FRAMES = {
  ship: { sprite: 'ship', x: 2, y: 2 },
  rock: { sprite: 'rock', x: 58, y: 2, pivot: { x: 0.25, y: 0.75 } },
  sideways: { sprite: 'ship', x: 98, y: 2, rotated: true },
};

function atlasOf(image) {
  const frames = Object.entries(FRAMES).map(([name, { sprite, x, y, ...rest }]) => {
    const { width, height, box } = SPRITES[sprite];
    const sizes = { spriteSourceSize: box, sourceSize: { w: width, h: height } };
    return [name, { frame: { ...box, x, y }, trimmed: true, ...sizes, ...rest }];
  });
  return {
    body: JSON.stringify({ frames: Object.fromEntries(frames), meta: { image, scale: 1 } }),
    type: 'application/json',
  };
}

/** A floor of ten tiles at y = 96, and a point above it. */
export const LEVEL = `<map width="10" height="4" tilewidth="32" tileheight="32">
  <tileset firstgid="1" tilewidth="32" tileheight="32"><image source="sheet.png"/></tileset>
  <layer name="Ground" width="10" height="4"><data encoding="csv">${[...Array(30).fill(0), ...Array(10).fill(1)]}</data></layer>
  <objectgroup><object id="1" name="start" x="48" y="20"><point/></object></objectgroup>
</map>`;

const GRID = { __identifier: 'Collisions', __cWid: 2, __gridSize: 16, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 };
const LDTK = { levels: [{ worldX: 0, worldY: 0, layerInstances: [{ ...GRID, intGridCsv: [0, 2, 1, 1] }] }] };

const PAGES = 'ship.png\nship\nbounds: 0,0,64,64\n\nrock.png\nrock\nbounds: 0,0,48,40\n';

/** Runs in a page. Returns the base64 of a PNG. */
function paint({ width, height, parts }) {
  const ctx = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  ctx.fillStyle = 'white';
  for (const { path, matrix } of parts) {
    ctx.setTransform(...matrix);
    ctx.fill(new Path2D(path), 'evenodd');
  }
  return ctx.canvas.toDataURL().split(',')[1];
}

/** The files by path, as `serve` takes them. */
export async function makeFiles(page) {
  const png = async (width, height, parts) => ({
    body: Buffer.from(await page.evaluate(paint, { width, height, parts }), 'base64'),
    type: 'image/png',
  });
  const at = ({ path }, x) => ({ path, matrix: [1, 0, 0, 1, x, 0] });
  const packed = Object.values(FRAMES).map(({ sprite, x, y, rotated }) => {
    const { path, box } = SPRITES[sprite];
    return { path, matrix: rotated ? [0, 1, -1, 0, x + box.h + box.y, y - box.x] : [1, 0, 0, 1, x - box.x, y - box.y] };
  });
  const { ship, rock } = SPRITES;
  return {
    '/ship.png': await png(ship.width, ship.height, [at(ship, 0)]),
    '/rock.png': await png(rock.width, rock.height, [at(rock, 0)]),
    '/sheet.png': await png(128, 64, [at(ship, 0), at(rock, 64)]),
    '/sprites.png': await png(160, 64, packed),
    '/sprites.json': atlasOf('sprites.png'),
    '/sprites.atlas': { body: PAGES },
    '/level.tmx': { body: LEVEL },
    '/world.ldtk': { body: JSON.stringify(LDTK) },
  };
}

/** Runs in the page, before the example. */
export function defineVariables() {
  globalThis.ctx = document.createElement('canvas').getContext('2d');
  globalThis.rows = Array.from({ length: 150 }, (_, i) => ({
    name: `Bird ${i}`,
    species: ['Adelie', 'Chinstrap', 'Gentoo'][i % 3],
    mass: Math.round(4200 + 400 * (Math.sin(i * 12.9) + Math.sin(i * 7.3) + (i % 3))),
  }));
}
