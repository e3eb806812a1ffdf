import { type Placed, refine } from 'hitmask';
import { keepNumbers } from '../common/address.js';
import { arrange } from '../common/arrange.js';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { counted, toDegrees, toRadians } from '../common/numbers.js';
import { paintAt, type Placement } from '../common/paint.js';
import { setSlider, wordSlider } from '../common/sliders.js';
import { fields, literal, program } from '../common/snippets.js';
import { redrawer } from '../common/stage.js';
import { paintBounds, paintDimmed } from './paint.js';
import { chosenLevel, levelSlider, type Tree, treeOptions } from './tree.js';

const SCALE = { scaleX: 0.9, scaleY: 0.9 };
/**
 * The test budgets on offer. They grow by a quarter each: most pairs settle early, but a near miss can take hundreds.
 */
const BUDGETS = [0, ...new Set(Array.from({ length: 32 }, (_, i) => Math.round(1.25 ** i))), Infinity];
const TINTS = { maybe: 'accent', hit: 'hit', miss: 'good' };

const canvas = element('pair', HTMLCanvasElement);
const slider = element('budget', HTMLInputElement);
const turnSlider = element('pair-turn', HTMLInputElement);
const verdict = element('verdict', HTMLElement);
const placements: Placement[] = [
  { x: 468, y: 245, rotation: -2.1, ...SCALE },
  { x: 290, y: 250, rotation: 0, ...SCALE },
];
let trees: Tree[] = [];
let selected = placements[0];

const placed = (i: number): Placed => ({ shape: trees[i].hierarchy, ...placements[i] });

function codeOf(maxTests: number, refinement: object): string {
  const [first, second] = placements.map(({ x, y, rotation }) => fields({ x, y, rotation }).join(', '));
  return program([
    `const options = ${literal(treeOptions())};`,
    `const a = { shape: fitHierarchy(source, options), ${first} };`,
    `const b = { shape: fitHierarchy(moon, options), ${second} };`,
    `refine(a, b, ${literal({ maxTests })}); // ${literal(refinement)}`,
  ]);
}

const redraw = redrawer(canvas, (ctx) => {
  if (trees.length === 0) return;
  const maxTests = BUDGETS[slider.valueAsNumber];
  const { result, tests } = refine(placed(0), placed(1), { maxTests });
  for (const [i, at] of placements.entries()) {
    paintAt(ctx, at, () => {
      paintDimmed(ctx, trees[i].source);
      paintBounds(ctx, chosenLevel(trees[i]), TINTS[result], at === selected ? 2 : 1);
    });
  }

  const budget = maxTests === Infinity ? 'no limit' : counted(maxTests, 'test');
  const settled = refine(placed(0), placed(1));
  setSlider(turnSlider, toDegrees(selected.rotation));
  showCode(codeOf(maxTests, { result, tests }), 'pair-code');
  verdict.className = `verdict ${result}`;
  showTexts({
    verdict: `'${result}' after ${counted(tests, 'test')}`,
    settled: `Budget: ${budget}. This pair takes ${counted(settled.tests, 'test')} to settle.`,
  });
});

slider.max = String(BUDGETS.length - 1);
wordSlider(slider, (step) => BUDGETS[step].toLocaleString('en'));
for (const [i, at] of placements.entries()) keepNumbers(`pair-${i}`, at, ['x', 'y', 'rotation']);
turnSlider.addEventListener('input', () => (selected.rotation = toRadians(turnSlider.valueAsNumber)));
for (const control of [slider, turnSlider, levelSlider]) control.addEventListener('input', redraw);
arrange(canvas, {
  items: () => (trees.length > 0 ? placements : []),
  shapeOf: (placement) => placed(placements.indexOf(placement)),
  selected: () => selected,
  select: (placement) => (selected = placement),
  changed: redraw,
});

export function showPair(pair: Tree[]): void {
  trees = pair;
  redraw();
}
