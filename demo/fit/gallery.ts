import { area, covers, fitBest, overlapArea, type Placed } from 'hitmask';
import { showCode } from '../common/code.js';
import { addChoice, element, showTexts } from '../common/dom.js';
import { offerFile } from '../common/download.js';
import { percent } from '../common/numbers.js';
import { program, shapeCode } from '../common/snippets.js';
import { redrawer } from '../common/stage.js';
import { ENCLOSING_FITS, type Fit, PARTIAL_FITS } from './fits.js';
import { paintFitted, paintPartialFit } from './paint.js';
import { centred, type Source } from './source.js';

const USUAL_FIT = 'Up to 8 parts';

interface Fitted {
  source: Source;
  /** Where they are shown. */
  parts: Placed[];
  /** The calls that make the fit. */
  code: string;
  fill: number;
  /** The share of the source's area that lies inside the fit. */
  held: number;
}

function measure(fit: Fit, source: Source): Fitted {
  const { original } = source;
  const shape = fit.of(original);
  if (!shape) throw new Error('An empty source has no fit');
  const inside = overlapArea(original, shape);
  // The area of a corner that sticks out can be too small to tell from rounding.
  const isHeld = ENCLOSING_FITS.includes(fit) || covers(shape, original);
  const fitted = {
    source,
    parts: (shape.kind === 'compound' ? shape.children : [shape]).map((part) => centred(source, part)),
    code: shapeCode(shape),
    fill: inside / area(shape),
    held: isHeld ? 1 : Math.min(inside / area(original), 0.99),
  };
  if (shape.kind === 'compound') shape.dispose();
  return fitted;
}

class Card {
  readonly radio: HTMLInputElement;
  fitted: Fitted | undefined;
  private readonly caption: HTMLElement;
  private readonly encloses: boolean;
  private readonly redraw: () => void;

  constructor(readonly fit: Fit) {
    this.encloses = ENCLOSING_FITS.includes(fit);
    const list = element(this.encloses ? 'enclosing' : 'partial', HTMLElement);
    const thumbnail = document.createElement('canvas');
    ({ input: this.radio, note: this.caption } = addChoice(list, 'radio', fit.title, thumbnail, fit.title));
    this.radio.defaultChecked = fit.title === USUAL_FIT;
    this.redraw = redrawer(thumbnail, (ctx) => {
      this.paint(ctx, 1);
    });
  }

  show(source: Source): void {
    const { fill, held } = (this.fitted = measure(this.fit, source));
    this.caption.textContent = this.encloses ? percent(fill) : `holds ${percent(held)}`;
    this.redraw();
  }

  paint(ctx: CanvasRenderingContext2D, lineWidth: number): void {
    const paintFit = this.encloses ? paintFitted : paintPartialFit;
    if (this.fitted) paintFit(ctx, this.fitted.source, this.fitted.parts, lineWidth);
  }
}

const cards = [...ENCLOSING_FITS, ...PARTIAL_FITS].map((fit) => new Card(fit));
const chosenCard = (): Card => cards.find(({ radio }) => radio.checked) ?? cards[0];

export function showFits(source: Source): void {
  for (const card of cards) card.show(source);
  const best = fitBest(source.original);
  showTexts({ best: best ? `'${best.name}', with a fill of ${percent(best.fill)}` : 'nothing' });
}

export function paintChosenFit(ctx: CanvasRenderingContext2D): void {
  const card = chosenCard();
  if (!card.fitted) return;
  const { source, fill, held } = card.fitted;
  card.paint(ctx, 2);
  const holds = held === 1 ? 'all of the source' : `${percent(held)} of the source, and leaves out what is pink`;
  showTexts({ held: `${card.fit.title}: ${percent(fill)} fill. It holds ${holds}.` });
  showCode(program([...source.code, `const hitbox = ${card.fit.call};`]));
}

offerFile('save-code', 'hitbox.js', 'text/javascript', () => {
  const { fit, fitted } = chosenCard();
  if (!fitted) throw new Error('There is no fit to save yet.');
  const origin = [...fitted.source.code, fit.call].join('\n').replace(/^/gm, '//   ');
  return program([`// In the units of its source:\n${origin}`, `export const hitbox = ${fitted.code};\n`]);
});
