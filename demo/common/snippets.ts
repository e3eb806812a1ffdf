// Writes values and shapes as JavaScript.
import type { Placed } from 'hitmask';

const LINE_WIDTH = 88;

function quoted(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/** Numbers are rounded, though small ones such as angles less so. Fields that are undefined are left out. */
export function literal(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(Math.abs(value) < 10 ? 4 : 2)));
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'object' && value ? `{ ${fields(value).join(', ')} }` : String(value);
}

export function fields(object: object): string[] {
  return Object.entries(object).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${literal(value)}`));
}

/** An object with one field to a line. */
export const tallObject = (lines: string[]): string => `{\n${lines.map((line) => `  ${line},\n`).join('')}}`;

export const call = (name: string, ...given: unknown[]): string => `${name}(${given.map(literal).join(', ')})`;

function longList(items: unknown[]): string {
  if (literal(items).length < LINE_WIDTH / 2) return literal(items);
  const lines = [' '];
  for (const item of items.map(literal)) {
    if (lines[lines.length - 1].length + item.length > LINE_WIDTH) lines.push(' ');
    lines[lines.length - 1] += ` ${item},`;
  }
  return `[\n${lines.join('\n')}\n]`;
}

export const tallList = (items: string[]): string =>
  `[\n${items.map((item) => `${item.replace(/^/gm, '  ')},\n`).join('')}]`;

/** The calls that make a plain shape, or a compound of them. */
export function shapeCode(placed: Placed): string {
  if ('shape' in placed) {
    const { shape, ...pose } = placed;
    return `{ ${[`shape: ${shapeCode(shape)}`, ...fields(pose)].join(', ')} }`;
  }
  switch (placed.kind) {
    case 'point':
      return call('point', placed.x, placed.y);
    case 'segment':
      return call('segment', placed.x1, placed.y1, placed.x2, placed.y2);
    case 'circle':
      return call('circle', placed.x, placed.y, placed.radius);
    case 'ellipse':
      return call('ellipse', placed.x, placed.y, placed.radiusX, placed.radiusY, placed.rotation);
    case 'rect':
      return call(
        'rect',
        placed.x,
        placed.y,
        placed.width,
        placed.height,
        ...(placed.rotation ? [placed.rotation] : []),
      );
    case 'capsule':
      return call('capsule', placed.x1, placed.y1, placed.x2, placed.y2, placed.radius);
    case 'polyline':
      return `polyline(${longList([...placed.points])}, ${literal(placed.radius)})`;
    case 'polygon': {
      const rings = placed.rings.map((ring) => longList([...ring]));
      return `polygon(${rings.length > 1 ? tallList(rings) : rings[0]})`;
    }
    case 'compound':
      return `compound(${tallList(placed.children.map(shapeCode))})`;
    default:
      throw new Error(`A ${placed.kind} cannot be written as code`);
  }
}

/** Joins the lines under an import of each function and class that they call but do not declare. */
export function program(lines: string[], entry = 'hitmask'): string {
  const body = lines.join('\n');
  const bare = body.replace(/'(\\.|[^'\\\n])*'|\/\/.*/g, '');
  const names = new Set(bare.match(/(?<![.\w])([a-zA-Z]\w*(?=\()|Mask(?=\.))/g));
  for (const name of names) if (name === 'String' || bare.includes(`const ${name} `)) names.delete(name);
  return `import { ${[...names].sort((a, b) => a.localeCompare(b, 'en')).join(', ')} } from '${entry}';\n\n${body}`;
}
