import { literal } from '../common/snippets.js';

export function codeOf(words: string, isTurning: boolean, showsShapes: boolean): string {
  return [
    `import { ${showsShapes ? 'drawShape, ' : ''}World } from 'hitmask';`,
    "import { hitAreaOf, shapeOf } from 'hitmask/pixi';",
    '',
    `text.text = ${literal(words)};`,
    'const options = { renderer: app.renderer, threshold: 127 };',
    'const world = new World();',
    'const bodies = [text, mill, star, gear].map((object) => {',
    '  object.hitArea = hitAreaOf(object, options);',
    '  return world.add(shapeOf(object, options), { data: object });',
    '});',
    '',
    'app.ticker.add(() => {',
    ...(isTurning ? ['  mill.rotation = gear.rotation += 0.0004 * app.ticker.deltaMS;'] : []),
    '  for (const body of bodies) body.shape = shapeOf(body.data, options);',
    '  const hit = new Set([...world.detect()].flat());',
    "  for (const body of bodies) body.data.tint = hit.has(body) ? 'hotpink' : 'white';",
    ...(showsShapes ? ['  for (const body of bodies) drawShape(ctx, body);'] : []),
    '});',
  ].join('\n');
}
