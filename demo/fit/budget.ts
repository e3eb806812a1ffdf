import { distance, type Placed, point, refine, type Vec } from 'hitmask';
import { element, showTexts } from '../dom.js';
import { counted } from '../numbers.js';
import { arrowStep, keepOnStage, onDrag, onKey, onWheel, redrawer } from '../stage.js';
import { paintBounds, paintDimmed } from './paint.js';
import { paintAt, type Placement } from './source.js';
import { chosenLevel, levelSlider, type Tree } from './tree.js';

const GRIP = 30;
const SCALE = { scaleX: 0.9, scaleY: 0.9 };
/** Each is a quarter more than the last, since most pairs settle early and a near miss can take hundreds. */
const BUDGETS = [0, ...new Set(Array.from({ length: 32 }, (_, i) => Math.round(1.25 ** i))), Infinity];
const TINTS = { maybe: 'accent', hit: 'hit', miss: 'good' };

const canvas = element('pair', HTMLCanvasElement);
const slider = element('budget', HTMLInputElement);
const verdict = element('verdict', HTMLElement);
const placements: Placement[] = [
  { x: 468, y: 245, rotation: -2.1, ...SCALE },
  { x: 290, y: 250, rotation: 0, ...SCALE },
];
let trees: Tree[] = [];
let selected = placements[0];

const placed = (i: number): Placed => ({ shape: trees[i].hierarchy, ...placements[i] });

const redraw = redrawer(canvas, (ctx) => {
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
  slider.setAttribute('aria-valuetext', budget);
  verdict.className = `verdict ${result}`;
  showTexts({
    verdict: `'${result}' after ${counted(tests, 'test')}`,
    settled: `Budget: ${budget}. This pair takes ${counted(settled.tests, 'test')} to settle.`,
  });
});

function placementAt({ x, y }: Vec): Placement | undefined {
  const gaps = trees.map((_, i) => distance(placed(i), point(x, y)));
  const least = Math.min(...gaps);
  return least < GRIP ? placements[gaps.lastIndexOf(least)] : undefined;
}

/** Returns whether the key does anything. */
function press(event: KeyboardEvent): boolean {
  const [step, key] = [arrowStep(event), event.key.toLowerCase()];
  if (step) Object.assign(selected, keepOnStage({ x: selected.x + step.x, y: selected.y + step.y }));
  else if (key === 'q' || key === 'e') selected.rotation += key === 'e' ? 0.05 : -0.05;
  else if (key === 'n') selected = placements[1 - placements.indexOf(selected)];
  else return false;
  return true;
}

slider.max = String(BUDGETS.length - 1);
for (const control of [slider, levelSlider]) control.addEventListener('input', redraw);
onDrag(canvas, placementAt, (placement) => {
  selected = placement;
  redraw();
});
onWheel(canvas, (amount) => {
  selected.rotation += amount;
  redraw();
});
onKey(canvas, press, redraw);

export function showPair(pair: Tree[]): void {
  trees = pair;
  redraw();
}
