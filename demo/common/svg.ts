import { type Figure, FONT_FAMILY } from './drawing.js';
import { rounded, toDegrees } from './numbers.js';
import { color, STAGE } from './stage.js';

/** XML cannot hold these, even escaped. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function node(name: string, attributes: Record<string, string | number | undefined>, text = ''): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) made.setAttribute(key, String(typeof value === 'number' ? rounded(value) : value));
  made.textContent = text.replace(NOT_XML, ' ');
  return made;
}

function nodeOf(figure: Figure): SVGElement {
  const { x, y, color: fill, opacity } = figure;
  const at = `${rounded(x)} ${rounded(y)}`;
  switch (figure.kind) {
    case 'disc':
      return node('circle', { cx: x, cy: y, r: figure.radius, fill, opacity });
    case 'line': {
      const stroke = { stroke: fill, 'stroke-width': figure.width, opacity };
      return node('line', { x1: x, y1: y, x2: figure.toX, y2: figure.toY, ...stroke });
    }
    case 'path':
      return node('path', { d: figure.path, transform: `translate(${at}) scale(${figure.scale})`, fill, opacity });
    case 'text': {
      const { rotation = 0, scale = 1 } = figure;
      const transform = `translate(${at}) rotate(${rounded(toDegrees(rotation))}) scale(${scale})`;
      const place = rotation === 0 && scale === 1 ? { x, y } : { transform };
      const font = { 'font-size': figure.size, 'font-weight': figure.weight, 'text-anchor': figure.anchor };
      return node('text', { ...place, ...font, fill, opacity }, figure.text);
    }
  }
}

export function svgOf(figures: Figure[]): string {
  const viewBox = `0 0 ${STAGE.width} ${STAGE.height}`;
  const svg = node('svg', { ...STAGE, viewBox, 'font-family': FONT_FAMILY, 'fill-rule': 'evenodd' });
  svg.append(node('rect', { ...STAGE, fill: color('panel') }));
  for (const figure of figures) svg.append('\n', nodeOf(figure));
  return new XMLSerializer().serializeToString(svg);
}
