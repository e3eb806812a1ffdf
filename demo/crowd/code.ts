import { literal, program } from '../common/snippets.js';
import type { Request } from './messages.js';

export function codeOf({ settings: { tested, broadPhase, bounds, kind }, view }: Request): string {
  const layers = { shapes: false, index: view.showsCells || undefined, bounds: view.showsBounds || undefined };
  return program([
    `const shapes = ${kind === 'simple' ? '[circle(0, 0, 4), rect(-5, -3, 10, 6)]' : 'twigs.map((points) => polygon(points))'};`,
    `const world = new World(${literal({ broadPhase, bounds })});`,
    `for (let i = 0; i < ${tested}; i++) world.add(shapes[i % shapes.length]);`,
    '',
    '// In each frame, from three arrays with a number for each body:',
    'world.setPoses({ x, y, rotation });',
    'const pairs = world.detect();',
    'const { boundTests, exactTests, falseHits } = world.stats;',
    ...(view.showsCells || view.showsBounds ? [`world.draw(ctx, ${literal(layers)});`] : []),
  ]);
}
