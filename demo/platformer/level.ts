import { type Body, circle, Mask, type Placed, polygon, rect, type Tilemap, tilemap, type Vec, World } from 'hitmask';

const TILE = 25;
const MIRRORED = 2 ** 31;

/** # is a block, / and \\ are slopes, a and b a gentle one, s is stairs, ( and ) a mound, and = a one-way shelf. */
const MAP = String.raw`
################################
#..............................#
#..............................#
#..............................#
#..............................#
#..............................#
#######...............####.....#
######................####.....#
####...........................#
#..............................#
#..............................#
#..............................#
#........====..................#
#..............................#
#........====..................#
#................##..##........#
#......../##\....##..##........#
#.().ab#######\.........s##....#
###########################....#
################################`
  .trim()
  .split('\n');

function makeMound(): Mask {
  const mound = new Mask(TILE, TILE);
  mound.draw(circle(TILE, TILE + 26, 36));
  return mound;
}

const STAIRS = [0, 1, 2, 3, 4].flatMap((i) => [5 * i, 25 - 5 * i, 5 * i, 20 - 5 * i]);
const SHAPES: (Placed | null)[] = [
  null,
  rect(0, 0, TILE, TILE),
  polygon([0, TILE, TILE, 0, TILE, TILE]),
  polygon([0, TILE, TILE, TILE / 2, TILE, TILE]),
  polygon([0, TILE / 2, TILE, 0, TILE, TILE, 0, TILE]),
  polygon([...STAIRS, TILE, 0, TILE, TILE]),
  makeMound(),
  rect(0, 0, TILE, 6),
];

function layerOf(ids: Partial<Record<string, number>>): Tilemap {
  const tiles = MAP.flatMap((row) => Array.from(row, (sign) => ids[sign] ?? 0));
  return tilemap(tiles, { columns: MAP[0].length, tileWidth: TILE, shapes: SHAPES });
}

export interface Part {
  name: string;
  /** A colour of the style sheet. */
  tint: string;
}

export interface Platform {
  body: Body<Part>;
  /** Where it should be after that many steps. */
  poseAt(steps: number): Vec & { rotation?: number };
}

/** Goes from 0 to 1 and back in that many steps, and rests at both ends. */
const shuttle = (steps: number, period: number): number =>
  Math.min(1, Math.max(0, 0.5 - 0.6 * Math.cos((2 * Math.PI * steps) / period)));

export const START = { x: 40, y: 440 };

export function makeLevel(): { world: World<Part>; platforms: Platform[]; flag: Body<Part> } {
  const world = new World<Part>();
  const add = (shape: Placed, name: string, tint: string): Body<Part> =>
    world.add(shape, { isStatic: true, data: { name, tint } });
  const platform = (shape: Placed, name: string, tint: string, poseAt: Platform['poseAt']): Platform => ({
    body: Object.assign(add(shape, name, tint), poseAt(0)),
    poseAt,
  });

  add(layerOf({ '#': 1, '/': 2, '\\': MIRRORED + 2, a: 3, b: 4, s: 5, '(': 6, ')': MIRRORED + 6 }), 'tiles', 'muted');
  add(layerOf({ '=': 7 }), 'shelf', 'good').isOneWay = true;
  const flag = add(polygon([60, 150, 60, 105, 86, 115, 63, 125, 63, 150]), 'flag', 'good');
  flag.isTrigger = true;
  const platforms = [
    platform(rect(0, 0, 50, 50), 'crusher', 'hit', (steps) => ({ x: 475, y: 345 + 55 * shuttle(steps, 200) })),
    platform(rect(0, 0, 100, 10), 'lift', 'second', (steps) => ({ x: 675, y: 425 - 275 * shuttle(steps, 480) })),
    platform(rect(0, 0, 70, 10), 'ferry', 'second', (steps) => ({ x: 480 - 150 * shuttle(steps, 360), y: 150 })),
    platform(rect(-55, -5, 110, 10), 'seesaw', 'second', (steps) => ({
      x: 252,
      y: 155,
      rotation: 0.7 * (shuttle(steps, 300) - 0.5),
    })),
  ];
  return { world, platforms, flag };
}
