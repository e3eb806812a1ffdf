import { area, type Polygon, polygon, type Vec } from 'hitmask';
import { keepText, numbersIn } from '../common/address.js';
import { addOption, fillMenu, inputOf, showTexts } from '../common/dom.js';
import { onFiles } from '../common/files.js';
import { toRadians } from '../common/numbers.js';
import { slowJob } from '../common/progress.js';
import { setSlider } from '../common/sliders.js';
import { spriteFromFile } from '../common/sprite.js';
import { MIDDLE } from '../common/stage.js';
import { onOutline } from './pen.js';
import { SAMPLES } from './samples.js';
import { outlineSource, type Source, spriteSource, turned } from './source.js';

const LEAST_AREA = 25;

/** The user's own images and outlines join the samples, so that a new one never replaces another. */
const sources = new Map(Object.entries(SAMPLES));
/** The coordinates of each outline that was drawn. */
const outlines: number[][] = [];
const menu = fillMenu('sample', [...sources.keys()]);
const turnSlider = inputOf('turn');

function loopThrough(coordinates: number[]): Polygon | undefined {
  try {
    const loop = polygon(coordinates);
    return area(loop) >= LEAST_AREA ? loop : undefined;
  } catch {
    // The stroke is straight, or retraces itself.
    return undefined;
  }
}

/** Returns whether the coordinates make a loop. */
function addOutline(coordinates: number[]): boolean {
  const loop = loopThrough(coordinates);
  if (loop) sources.set(addOption(menu, `outline ${outlines.push(coordinates)}`), outlineSource(loop));
  return loop !== undefined;
}

/** Calls show(source) soon, and whenever one is picked, turned, drawn or dropped. */
export function onSource(canvas: HTMLCanvasElement, show: (source: Source) => void, redraw: () => void): void {
  const update = slowJob('Fitting…', () => {
    const source = sources.get(menu.value);
    if (source) show(turned(source, toRadians(turnSlider.valueAsNumber)));
  });
  const showUpright = (): void => {
    setSlider(turnSlider, 0);
    update();
  };
  const takeOutline = (corners: Vec[]): void => {
    const isLoop = addOutline(corners.flatMap(({ x, y }) => [x, y].map(Math.round)));
    showTexts({ problem: isLoop ? '' : 'That outline encloses too little. Draw a loop.', notice: '' });
    if (isLoop) showUpright();
  };

  keepText(
    'outlines',
    () => outlines.map((coordinates) => coordinates.join(' ')).join('_'),
    (text) => {
      for (const outline of text.split('_')) addOutline(numbersIn(outline));
      menu.selectedIndex = 0;
    },
  );
  menu.addEventListener('input', () => {
    showTexts({ problem: '', notice: '' });
    update();
  });
  turnSlider.addEventListener('input', update);
  onOutline(canvas, takeOutline, redraw);
  onFiles(canvas, async (file) => {
    const { sprite, notice } = await spriteFromFile(file, MIDDLE);
    sources.set(addOption(menu, file.name), spriteSource(sprite));
    showUpright();
    return notice;
  });
  update();
}
