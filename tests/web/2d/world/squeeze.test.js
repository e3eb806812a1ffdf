// A character that overlaps a level which is one body.
import { describe, expect, test } from 'vitest';
import { capsule, rect, tilemap, World } from '../../../../web/index.ts';
import { maskOf } from '../../../support/pictures.js';

const GAIT = { stepHeight: 4, snap: 4 };
const LEVELS = {
  tilemap: (rows) =>
    tilemap(
      [...rows.join('')].map((cell) => Number(cell === '#')),
      { columns: rows[0].length, tileWidth: 16 },
    ),
  mask: (rows) => maskOf(rows, { pixelSize: 16 }),
};
const TALL = [rect(-5, -16.5, 10, 16.5), capsule(0, -11.5, 0, -5, 5)];

describe.each(Object.entries(LEVELS))('in a low tunnel of a %s', (_, levelOf) => {
  function sceneOf(tunnel, shape) {
    const world = new World();
    world.add(levelOf(['########', '########', '########', tunnel, '########']), { isStatic: true });
    return { world, player: world.add(shape, { x: 64, y: 64 }) };
  }

  test.each(TALL)('a $kind stays on the floor, and stops at the end', (shape) => {
    const { world, player } = sceneOf('#......#', shape);
    for (let frame = 0; frame < 100; frame++) world.move(player, 2, 1, GAIT);
    expect([player.x, player.y]).toEqual([expect.closeTo(107.2, 0), expect.closeTo(64, 3)]);
  });

  test.each(TALL)('a $kind is separated along the tunnel, or not at all', (shape) => {
    const [closed, open] = ['#......#', '#.......'].map((tunnel) => sceneOf(tunnel, shape));
    expect(closed.world.separate(closed.player)).toEqual({ x: 0, y: 0, isStuck: true });
    expect(open.world.separate(open.player).x).toBeGreaterThan(60);
    expect(open.world.query(open.player)).toEqual([]);
  });
});
