import { overlaps } from 'hitmask/3d';
import { literal, program, tallObject } from '../common/snippets.js';
import { BOUNDS } from './bounds.js';
import { CATALOGUE, isPolyhedron } from './catalogue.js';
import { a, b, type Figure } from './figures.js';
import { GAIT } from './level.js';
import { settings } from './panel.js';

function declaration({ name, model, position, quaternion }: Figure): string {
  const pose = [`position: ${literal(position.toArray())}`, `quaternion: ${literal(quaternion.toArray())}`];
  return `const ${name.toLowerCase()} = ${tallObject([`shape: ${CATALOGUE[model].code}`, ...pose])};`;
}

function evidenceCode(): string {
  if ([a, b].every(isPolyhedron)) return overlaps(a, b) ? 'intersection(a, b);' : 'separatingAxis(a, b);';
  return overlaps(a, b) ? 'contact(a, b);' : 'closestPoints(a, b);';
}

export function sceneCode(): string {
  const { method } = settings;
  const bound = BOUNDS[settings.bounds];
  const lines = [
    declaration(a),
    declaration(b),
    '',
    `overlaps(a, b, ${literal({ method })}); // ${literal(overlaps(a, b, { method }))}`,
    evidenceCode(),
  ];
  if (bound) {
    const boundsOverlap = literal(overlaps(bound.of(a), bound.of(b)));
    lines.push('', `const [boundA, boundB] = [a, b].map((body) => ${bound.code});`);
    lines.push(`overlaps(boundA, boundB); // ${boundsOverlap}`);
  }
  return program(lines, 'hitmask/3d');
}

export const LEVEL_CODE = program(
  [
    'const world = new World();',
    'const [floor, lift] = geometries.map(({ attributes, index }) =>',
    '  world.add(mesh(attributes.position.array, index.array), { isStatic: true }),',
    ');',
    'const walker = world.add(capsule([0, 0.35, 0], [0, 1.05, 0], 0.35));',
    '',
    '// In each step, with the speeds that your game keeps:',
    'world.push(lift, 0, 0.01, 0);',
    `const gait = ${literal(GAIT)};`,
    'const { ground, ceiling } = world.move(walker, dx, dy, dz, gait);',
  ],
  'hitmask/3d',
);
