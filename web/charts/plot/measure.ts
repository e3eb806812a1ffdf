import { hasCanvas, makeContext } from '../../2d/image/scratch.js';

/** What a text mark keeps of its options. Plot documents the options, though not that the mark has them. */
export interface TextMark {
  fontFamily?: string | null;
  fontStyle?: string | null;
  fontWeight?: string | number | null;
  lineHeight?: number;
  splitLines?: (text: string) => string[];
  clipLine?: (line: string) => string;
}

/** Where there is no canvas to measure with: a generous width for a letter, in ems. */
const LETTER_WIDTH = 0.65;

/** A channel's value as Plot writes it. */
function format(value: unknown): string {
  if (typeof value === 'number') return Number.isNaN(value) ? '' : value.toLocaleString('en-US');
  if (value instanceof Date) return value.toJSON().replace(/(T00:00)?:00\.000Z$/, '');
  return ((value as string | boolean | null | undefined) ?? '').toString();
}

/** Returns a function that gives the size of a label's box, or NaN for a label that has no text. */
export function measurer(
  caller: string,
  mark: TextMark,
): (value: unknown, fontSize: number) => [width: number, height: number] {
  const { fontFamily, fontStyle, fontWeight, lineHeight = 1, splitLines, clipLine } = mark;
  const ctx = hasCanvas() ? makeContext(caller) : undefined;
  let lastSize: number;
  return (value, fontSize) => {
    const text = format(value);
    if (text === '') return [NaN, NaN];
    if (ctx && fontSize !== lastSize)
      ctx.font = `${fontStyle ?? ''} ${fontWeight ?? ''} ${(lastSize = fontSize)}px ${fontFamily ?? 'sans-serif'}`;
    const lines = (splitLines?.(text) ?? text.split('\n')).map((line) => clipLine?.(line) ?? line);
    const widths = lines.map((line) => ctx?.measureText(line).width ?? LETTER_WIDTH * fontSize * line.length);
    return [Math.max(...widths), fontSize * (1 + lineHeight * (lines.length - 1))];
  };
}
