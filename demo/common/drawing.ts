// A chart is a list of figures in the stage's units, so that the canvas and the saved SVG show the same picture.
import type { Polygon } from 'hitmask';
import { type Context, offscreenContext } from './dom.js';

export const FONT_FAMILY = 'system-ui, sans-serif';

interface Basis {
  x: number;
  y: number;
  color: string;
  opacity?: number;
}

export interface TextFigure extends Basis {
  kind: 'text';
  text: string;
  size: number;
  weight?: number;
  anchor?: 'start' | 'middle' | 'end';
  /** In radians, about (x, y), which is on the baseline. */
  rotation?: number;
  /** Not the same as another size, at which a font may have other proportions. */
  scale?: number;
}

export type Figure =
  | TextFigure
  | (Basis & { kind: 'disc'; radius: number })
  | (Basis & { kind: 'line'; toX: number; toY: number; width: number })
  | (Basis & { kind: 'path'; path: string; scale: number });

/** How far the middle of a line of text is above its baseline, as a share of its size. */
export const MIDDLE_OF_TEXT = 0.34;

export const fontOf = (size: number, weight = 400): string => `${weight} ${size}px ${FONT_FAMILY}`;

const ruler = offscreenContext(1, 1);

export function widthOf(text: string, size: number, weight?: number): number {
  ruler.font = fontOf(size, weight);
  return ruler.measureText(text).width;
}

/** The text, cut short with an ellipsis if it is wider than that. */
export function shortened(text: string, width: number, size: number, weight?: number): string {
  if (widthOf(text, size, weight) <= width) return text;
  let kept = '';
  for (const letter of text) {
    if (widthOf(`${kept}${letter}…`, size, weight) > width) break;
    kept += letter;
  }
  return `${kept}…`;
}

export const pathOf = ({ rings }: Polygon): string => rings.map((ring) => `M${ring.join('L')}z`).join('');

function paintFigure(ctx: Context, figure: Figure): void {
  ctx.translate(figure.x, figure.y);
  ctx.fillStyle = ctx.strokeStyle = figure.color;
  ctx.globalAlpha = figure.opacity ?? 1;
  ctx.beginPath();
  switch (figure.kind) {
    case 'disc':
      ctx.arc(0, 0, figure.radius, 0, 2 * Math.PI);
      ctx.fill();
      break;
    case 'line':
      ctx.lineWidth = figure.width;
      ctx.moveTo(0, 0);
      ctx.lineTo(figure.toX - figure.x, figure.toY - figure.y);
      ctx.stroke();
      break;
    case 'path':
      ctx.scale(figure.scale, figure.scale);
      ctx.fill(new Path2D(figure.path), 'evenodd');
      break;
    case 'text':
      ctx.rotate(figure.rotation ?? 0);
      ctx.scale(figure.scale ?? 1, figure.scale ?? 1);
      ctx.font = fontOf(figure.size, figure.weight);
      ctx.textAlign = figure.anchor === 'middle' ? 'center' : (figure.anchor ?? 'start');
      ctx.fillText(figure.text, 0, 0);
  }
}

export function paintFigures(ctx: Context, figures: Figure[]): void {
  for (const figure of figures) {
    ctx.save();
    paintFigure(ctx, figure);
    ctx.restore();
  }
}
