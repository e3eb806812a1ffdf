import { area, polygon, type Vec } from 'hitmask';
import { element, showTexts } from '../dom.js';
import { spriteFromFile } from '../masks/sprite.js';
import { onFiles } from '../stage.js';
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
    show(turned(upright, (turnSlider.valueAsNumber * Math.PI) / 180));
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
  const takeFile = async (file?: File): Promise<void> => {
    try {
      if (file) takeOwn(spriteSource(await spriteFromFile(file, 0, 0)));
      else showTexts({ problem: 'That was not a file. Save the image, and drop the file.' });
    } catch (error) {
      showTexts({ problem: (error as Error).message });
    }
  };

  menu.addEventListener('input', () => {
    upright = SAMPLES[menu.value];
    update();
  });
  turnSlider.addEventListener('input', update);
  onOutline(canvas, takeOutline, redraw);
  onFiles(canvas, element('file', HTMLInputElement), (files) => void takeFile(files.at(0)));
  update();
}
