import { element } from '../common/dom.js';
import { startPage } from '../common/page.js';
import { slowJob } from '../common/progress.js';
import { redrawer } from '../common/stage.js';
import { showPair } from './budget.js';
import { paintChosenFit, showFits } from './gallery.js';
import { onSource } from './input.js';
import { isDrawing, paintDrawing } from './pen.js';
import { SAMPLES } from './samples.js';
import type { Source } from './source.js';
import { boundsMenu, showLevels, type Tree, treeOf } from './tree.js';

const canvas = element('stage', HTMLCanvasElement);
let trees: Tree[] = [];

const redraw = redrawer(canvas, (ctx) => {
  if (isDrawing()) paintDrawing(ctx);
  else paintChosenFit(ctx);
});

function showTrees(source: Source): void {
  for (const { hierarchy } of trees) hierarchy.dispose();
  trees = [source, SAMPLES.moon].map(treeOf);
  showLevels(trees[0]);
  showPair(trees);
}

function show(source: Source): void {
  showFits(source);
  showTrees(source);
  redraw();
}

element('fits', HTMLElement).addEventListener('input', redraw);
boundsMenu.addEventListener(
  'input',
  slowJob('Fitting…', () => {
    if (trees.length > 0) showTrees(trees[0].source);
  }),
);
onSource(canvas, show, redraw);
startPage();
