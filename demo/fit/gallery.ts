import { area, fitBest, overlapArea, type Placed } from 'hitmask';
import { addChoice, element, showTexts } from '../common/dom.js';
import { percent } from '../common/numbers.js';
import { redrawer } from '../common/stage.js';
import { type Fit, FITS } from './fits.js';
import { paintFitted } from './paint.js';
import type { Source } from './source.js';

interface Fitted {
  parts: Placed[];
  fill: number;
  /** The share of the source's area that lies inside the fit. */
  held: number;
}

interface Card {
  radio: HTMLInputElement;
  show: (source: Source) => void;
  paintLarge: (ctx: CanvasRenderingContext2D) => void;
}

function measure(fit: Fit, source: Placed): Fitted {
  const shape = fit.of(source);
  if (!shape) return { parts: [], fill: 0, held: 0 };
  // Not simply the source's area, since the last three fits leave some of it out.
  const inside = overlapArea(source, shape);
  const shares = { fill: inside / area(shape), held: inside / area(source) };
  if (shape.kind !== 'compound') return { parts: [shape], ...shares };
  const parts = shape.children;
  shape.dispose();
  return { parts, ...shares };
}

function addCard(fit: Fit): Card {
  const thumbnail = document.createElement('canvas');
  const { input: radio, note: caption } = addChoice(element('fits', HTMLElement), 'radio', thumbnail, fit.title);

  let shown: (Fitted & { source: Source }) | undefined;
  const redraw = redrawer(thumbnail, (ctx) => {
    if (shown) paintFitted(ctx, shown.source, shown.parts, 1);
  });
  return {
    radio,
    show(source) {
      shown = { ...measure(fit, source.shape), source };
      caption.textContent = percent(shown.fill);
      redraw();
    },
    paintLarge(ctx) {
      if (!shown) return;
      paintFitted(ctx, shown.source, shown.parts, 2);
      showTexts({ call: fit.call, held: `It holds ${percent(shown.held)} of the source.` });
    },
  };
}

const cards = FITS.map(addCard);
cards[2].radio.checked = true;

export function showFits(source: Source): void {
  for (const card of cards) card.show(source);
  const best = fitBest(source.shape);
  showTexts({ best: best ? `'${best.name}', with a fill of ${percent(best.fill)}` : 'nothing' });
}

export function paintChosenFit(ctx: CanvasRenderingContext2D): void {
  cards.find(({ radio }) => radio.checked)?.paintLarge(ctx);
}
