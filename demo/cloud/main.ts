import { area, drawShape, pack, type Placed, text } from 'hitmask';
import characters from '../../docs/characters.md?raw';
import queries from '../../docs/queries.md?raw';
import shapes from '../../docs/shapes.md?raw';
import { element, showTexts } from '../common/dom.js';
import { onFiles } from '../common/events.js';
import { counted, whole } from '../common/numbers.js';
import { paintAt } from '../common/paint.js';
import { color, redrawer } from '../common/stage.js';
import { silhouetteOf, SILHOUETTES } from './silhouettes.js';
import { countWords, type Word } from './words.js';

const TINTS = ['accent', 'second', 'good', 'text'];
/** The words' boxes, over the area of the silhouette. Their ink is smaller, and nests. */
const FILL = 1.05;
const LARGEST = 120;

const canvas = element('stage', HTMLCanvasElement);
const textBox = element('words', HTMLTextAreaElement);
const shapeList = element('silhouette', HTMLSelectElement);
const input = (id: string): HTMLInputElement => element(id, HTMLInputElement);

textBox.value = [shapes, queries, characters]
  .join('\n')
  .replace(/```.*?```|`.*?`|\(\S*?\.md\S*?\)|[#|*_[\]]|-{3,}/gs, '')
  .replace(/\s+/g, ' ')
  .trim();
shapeList.append(...Object.keys(SILHOUETTES).map((name) => new Option(name)));
let counts = countWords(textBox.value);

/** A font for each word. Sizes go by a root of the counts, and together about fill the silhouette. */
function fontsFor(words: Word[], within: Placed): string[] {
  const weights = words.map(({ count }) => count ** 0.65);
  const boxes = words.reduce((sum, { word }, i) => sum + 0.5 * word.length * weights[i] ** 2, 0);
  const unit = Math.min(Math.sqrt((FILL * area(within)) / boxes), LARGEST / weights[0]);
  return weights.map((weight) => `600 ${Math.max(1, unit * weight).toFixed(1)}px system-ui, sans-serif`);
}

const redraw = redrawer(canvas, (ctx) => {
  const within = SILHOUETTES[shapeList.value];
  const words = counts.slice(0, input('most').valueAsNumber);
  const fonts = fontsFor(words, within);

  const start = performance.now();
  const inks = words.map(({ word }, i) => text(word, { font: fonts[i], pixelSize: 0.5 }));
  const { x, y, rotation, scale, overflowed } = pack(words, {
    shape: inks,
    within,
    padding: input('padding').valueAsNumber,
    rotations: input('turns').checked ? [0, 0, 0, 0, -Math.PI / 2] : [0],
    overflow: input('shrinks').checked ? 'shrink' : 'omit',
  });
  const milliseconds = performance.now() - start;
  for (const { shape } of inks) shape.dispose();

  ctx.fillStyle = color('page');
  drawShape(ctx, within);
  const tints = TINTS.map(color);
  words.forEach(({ word }, i) => {
    if (Number.isNaN(x[i])) return;
    paintAt(ctx, { x: x[i], y: y[i], rotation: rotation[i], scaleX: scale, scaleY: scale }, () => {
      Object.assign(ctx, { font: fonts[i], fillStyle: tints[i % tints.length] });
      ctx.fillText(word, 0, 0);
    });
  });
  const placed = `${whole(words.length - overflowed.length)} of ${counted(words.length, 'word')}`;
  showTexts({ verdict: words.length === 0 ? 'Type or paste some text' : `${placed}, in ${whole(milliseconds)} ms` });
});

document.addEventListener('input', ({ target }) => {
  if (target === textBox) counts = countWords(textBox.value);
  redraw();
});
onFiles(canvas, async (file) => {
  const name = 'Your image';
  const isNew = !(name in SILHOUETTES);
  SILHOUETTES[name] = await silhouetteOf(file);
  if (isNew) shapeList.append(new Option(name));
  shapeList.value = name;
  redraw();
});
redraw();
