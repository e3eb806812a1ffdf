import { fields, literal, program, shapeCode, tallObject } from '../common/snippets.js';
import type { Chart } from './chart.js';
import { scaleFor } from './marks.js';

export function codeOf(chart: Chart): string {
  const { axes, value, group, groups, icon, radius, method, overflow, minRadius, tolerance } = chart;
  const [first] = axes.baselines;
  const cell = `row[${literal(value)}]`;
  const place = `${literal(first)} + ${literal(axes.step)} * groups.indexOf(String(row[${literal(group)}] ?? 'Unknown'))`;
  const options = [
    `value: (row) => (typeof ${cell} === 'number' ? scale(${cell}) : null)`,
    `center: ${group ? `(row) => ${place}` : literal(first)}`,
    icon
      ? `shape: { shape: icon, ${fields({ scaleX: scaleFor(radius), scaleY: scaleFor(radius) }).join(', ')} }`
      : `radius: ${literal(radius)}`,
    ...fields({ band: chart.band * axes.step, method, overflow, minRadius, tolerance: tolerance || undefined }),
    ...(chart.previous ? ['previous: last.y'] : []),
  ];
  const lines = [
    `const scale = d3.scaleLinear([${axes.scale.domain().join(', ')}], ${literal(axes.scale.range())});`,
    ...(group ? [`const groups = ${literal(groups)};`] : []),
    ...(icon ? [`const icon = ${shapeCode(icon)};`] : []),
    `const layout = beeswarm(rows.slice(0, ${chart.layout.x.length}), ${tallObject(options)});`,
    '// Draw row i at layout.x[i] and layout.y[i], scaled by layout.scale.',
  ];
  return program(lines, icon ? 'hitmask' : 'hitmask/swarm');
}
