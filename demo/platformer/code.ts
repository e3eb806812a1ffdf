import type { MoveOptions } from 'hitmask';
import { fields, literal, program, tallObject } from '../common/snippets.js';
import { type Part, START } from './level.js';

/** `walker` is the lines that declare its `shape`. */
export function codeOf(walker: string[], gait: MoveOptions<Part>): string {
  return program([
    'const world = new World();',
    'world.add(tilemap(tiles, { columns: 32, tileWidth: 25, shapes }), { isStatic: true });',
    'const lift = world.add(rect(0, 0, 100, 10), { x: 675, y: 425, isStatic: true });',
    ...walker,
    `const walker = world.add(shape, ${literal(START)});`,
    '',
    '// In each step, with the speeds that your game keeps:',
    'const { crushed } = world.push(lift, 0, -1);',
    `const { ground, wall, ceiling } = world.move(walker, speed, fall, ${tallObject(fields(gait))});`,
  ]);
}
