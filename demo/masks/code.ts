import { pixelCollision } from 'hitmask';
import { counted } from '../common/numbers.js';
import { fields, program } from '../common/snippets.js';
import { maskCode, type Sprite } from '../common/sprite.js';
import type { Method, Pair } from './methods.js';

function declaration(name: string, sprite: Sprite): string {
  const { x, y, rotation, scaleX, scaleY, pivotX, pivotY, reduction } = sprite;
  const place = fields({ x, y, rotation, pivotX: pivotX * reduction, pivotY: pivotY * reduction });
  const scale = fields({ scaleX: scaleX / reduction, scaleY: scaleY / reduction });
  return `const ${name} = {\n  shape: ${maskCode(sprite)},\n  ${place.join(', ')},\n  ${scale.join(', ')},\n};`;
}

/** The test of two sprites by that method. `pair` is undefined if their boxes do not meet. */
export function codeOf(method: Method, a: Sprite, b: Sprite, pair: Pair | undefined, count: number): string {
  const result = `// ${counted(count, 'shared pixel')}`;
  if (!method.canvasCode) {
    return program([
      declaration('a', a),
      declaration('b', b),
      '',
      `pixelCollision(a, b); // ${String(pixelCollision(a, b))}`,
      '',
      'const shared = compositeCollision(a, b, { pixelSize: 1 });',
      'const onStage = shared && compositeCollision(shared, rect(0, 0, 800, 500));',
      `if (onStage) drawShape(ctx, onStage); ${result}`,
    ]);
  }
  const box = pair ? [pair.x, pair.y, pair.width, pair.height] : [0, 0, 1, 1];
  return [
    '// Without hitmask: draw where the two boxes meet, and read the pixels back.',
    `const box = [${box.join(', ')}];`,
    ...method.canvasCode,
    result,
  ].join('\n');
}
