import { fitHierarchy, type Hierarchy, type HierarchyOptions, type Placed } from 'hitmask';
import { showCode } from '../common/code.js';
import { element, showTexts } from '../common/dom.js';
import { counted } from '../common/numbers.js';
import { literal, program } from '../common/snippets.js';
import { redrawer } from '../common/stage.js';
import { paintFitted } from './paint.js';
import { centred, type Source } from './source.js';

export const boundsMenu = element('bounds', HTMLSelectElement);
export const levelSlider = element('level', HTMLInputElement);

export interface Tree {
  source: Source;
  hierarchy: Hierarchy;
}

export const treeOptions = (): HierarchyOptions => ({
  bounds: boundsMenu.value as HierarchyOptions['bounds'],
  depth: Number(levelSlider.max),
});

/** Builds the source's hierarchy, with the kind of bounds chosen in the menu. */
export function treeOf(source: Source): Tree {
  const hierarchy = fitHierarchy(centred(source), treeOptions());
  if (!hierarchy) throw new Error('An empty source has no hierarchy');
  return { source, hierarchy };
}

/** The level to show: the slider's, or the deepest if the hierarchy has fewer levels. */
const levelIn = ({ hierarchy }: Tree): number => Math.min(levelSlider.valueAsNumber, hierarchy.levels.length - 1);

export const chosenLevel = (tree: Tree): Placed[] => tree.hierarchy.levels[levelIn(tree)];

let shown: Tree | undefined;

const redraw = redrawer(element('tree', HTMLCanvasElement), (ctx) => {
  if (!shown) return;
  const shapes = chosenLevel(shown);
  paintFitted(ctx, shown.source, shapes);
  const deepest = shown.hierarchy.levels.length - 1;
  showTexts({ 'level-summary': `Level ${levelIn(shown)} of ${deepest}: ${counted(shapes.length, 'shape')}` });
  const lines = [
    `const tree = fitHierarchy(source, ${literal(treeOptions())});`,
    `for (const shape of tree.levels[${levelIn(shown)}]) drawShape(ctx, shape);`,
  ];
  showCode(program(lines), 'tree-code');
});
levelSlider.addEventListener('input', redraw);

export function showLevels(tree: Tree): void {
  shown = tree;
  redraw();
}
