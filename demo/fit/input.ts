import { area, polygon, type Vec } from 'hitmask';
import { element, showTexts } from '../common/dom.js';
import { onFiles } from '../common/events.js';
import { toRadians } from '../common/numbers.js';
import { spriteFromFile } from '../common/sprite.js';
import { onOutline } from './pen.js';
import { SAMPLES } from './samples.js';
import { outlineSource, type Source, spriteSource, turned } from './source.js';

const LEAST_AREA = 25;

const menu = element('sample', HTMLSelectElement);
const turnSlider = element('turn', HTMLInputElement);

/** Calls show(source) now, and whenever one is picked, turned, drawn or dropped. */
export function onSource(canvas: HTMLCanvasElement, show: (source: Source) => void, redraw: () => void): void {
  for (const name of Object.keys(SAMPLES)) menu.add(new Option(name));
  let upright = SAMPLES[menu.value];
  const update = (): void => {
    showTexts({ problem: '' });
    show(turned(upright, toRadians(turnSlider.valueAsNumber)));
  };
  const takeOwn = (source: Source): void => {
    upright = source;
    menu.selectedIndex = -1;
    turnSlider.valueAsNumber = 0;
    update();
  };
  const takeOutline = (corners: Vec[]): void => {
    const outline = corners.length > 2 && polygon(corners);
    if (outline && area(outline) >= LEAST_AREA) takeOwn(outlineSource(outline));
    else showTexts({ problem: 'That outline encloses too little. Draw a loop.' });
  };

  menu.addEventListener('input', () => {
    upright = SAMPLES[menu.value];
    update();
  });
  turnSlider.addEventListener('input', update);
  onOutline(canvas, takeOutline, redraw);
  onFiles(canvas, async (file) => {
    takeOwn(spriteSource(await spriteFromFile(file, 0, 0)));
  });
  update();
}
