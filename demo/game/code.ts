import { literal, program } from '../common/snippets.js';
import type { Game } from './game.js';

/** The calls of one step, with the robot's present speed. */
export function codeOf({ robot }: Game, showsShapes: boolean): string {
  const { x, y } = robot.body.data.velocity;
  return program([
    'const [GROUND, ROBOT, BULLET, METEOR] = [1, 2, 4, 8];',
    'const world = new World();',
    'const land = Mask.render(800, 500, paintLand, { threshold: 127 });',
    'const ground = world.add(land, { isStatic: true, category: GROUND });',
    'const robot = world.add(rect(-7, -11, 14, 22), { x: 50, y: 340, category: ROBOT });',
    'const bullet = world.add(circle(0, 0, 2), {',
    '  x: robot.x, y: robot.y, isFast: true, isTrigger: true,',
    '  category: BULLET, collidesWith: GROUND | METEOR,',
    '});',
    '',
    '// In each step:',
    `world.move(robot, ${literal(x)}, ${Math.round(y)}, { stepHeight: 6, collidesWith: GROUND });`,
    'for (const pair of world.detect().entered) {',
    '  if (!pair.includes(bullet) || !pair.includes(ground)) continue;',
    "  land.globalCompositeOperation = 'destination-out';",
    '  land.draw(circle(bullet.x, bullet.y, 17)); // digs a crater',
    '  world.remove(bullet);',
    '}',
    ...(showsShapes ? ['world.draw(ctx, { contacts: true });'] : []),
  ]);
}
