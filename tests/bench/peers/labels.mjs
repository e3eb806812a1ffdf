// vega-label and d3-cloud. Each returns how many items it placed.
import CloudLayout from 'd3-cloud';
import { textMetrics } from 'vega-scenegraph';
// The package's entry is a Vega transform, which would add the cost of a dataflow.
import layOut from '../../../node_modules/vega-label/src/LabelLayout.js';

const ANCHORS = ['right', 'top-right', 'bottom-right', 'top', 'bottom', 'left', 'top-left', 'bottom-left'];
textMetrics.width = (item) => item.width;

export function vegaLabels(rows, { width, height, radius, gap }) {
  const mark = { marktype: 'symbol' };
  const texts = rows.map(({ x, y, ...box }) => {
    const bounds = { x1: x - radius, x2: x + radius, y1: y - radius, y2: y + radius };
    return {
      width: box.width,
      fontSize: box.height,
      datum: { mark, x, y, size: 4 * radius ** 2, fill: '#000', bounds },
    };
  });
  const placed = layOut(texts, [width, height], null, [gap], ANCHORS, [], true, 'end', 0, 0, 'naive');
  return placed.filter(({ opacity }) => opacity).length;
}

export function d3Cloud(words, width, height, random) {
  const layout = new CloudLayout().size([width, height]).overflow(false).random(random);
  const spriteOf = ({ word, size }) => layout.getSprite(word, { size, font: 'sans-serif', padding: 1 });
  return words.filter((word) => layout.place(spriteOf(word))).length;
}
