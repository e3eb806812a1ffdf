import { overlapArea, overlaps } from 'hitmask';
import { fields, literal, program, shapeCode } from '../common/snippets.js';
import { CATALOGUE, HILL_CODE } from './catalogue.js';
import { a, b, type Figure } from './scene.js';
import { VIEWS } from './views.js';

const isHill = ({ shape }: Figure): boolean => shape === CATALOGUE['Pixel mask'];

function declaration(name: string, figure: Figure): string[] {
  const { shape, ...pose } = figure;
  return [
    `const shape${name.toUpperCase()} = ${isHill(figure) ? 'hill' : shapeCode(shape)};`,
    `const ${name} = { shape: shape${name.toUpperCase()}, ${fields(pose).join(', ')} };`,
  ];
}

export function sceneCode(): string {
  return program([
    ...([a, b].some(isHill) ? HILL_CODE : []),
    ...declaration('a', a),
    ...declaration('b', b),
    '',
    `overlaps(a, b); // ${literal(overlaps(a, b))}`,
    `overlapArea(a, b); // ${literal(overlapArea(a, b))}`,
    ...VIEWS.flatMap((view) => (view.isShown ? view.code() : [])),
  ]);
}
