// Numbers as spreadsheets write them.

export type DecimalMark = '.' | ',';

const BLANK = /^(|-|–|—|\.{1,3}|\?|#?n\/?a|nan|null|none)$/i;
const FORMS = {
  '.': /^[+-]?(?=\.?\d)([1-9]\d{0,2}(,\d{2,3})*,\d{3}|\d*)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d*)?(e[+-]?\d+)?$/i,
};

export const isBlank = (text: string): boolean => BLANK.test(text);

/** NaN if it is not a number with that decimal mark. Currency and percent signs are passed over. */
export function readNumber(text: string, mark: DecimalMark): number {
  const bare = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Sc}|%/gu, '')
    .trim()
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, '')
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2')
    .replace(/^[−–-]\s*/, '-');
  if (!FORMS[mark].test(bare)) return NaN;
  const number = Number(mark === '.' ? bare.replaceAll(',', '') : bare.replaceAll('.', '').replace(',', '.'));
  return Number.isFinite(number) ? number : NaN;
}

export const isNumber = (text: string): boolean =>
  !Number.isNaN(readNumber(text, '.')) || !Number.isNaN(readNumber(text, ','));

/** The decimal mark under which more of the texts are numbers. Undefined for a tie. */
export function markOf(texts: string[]): DecimalMark | undefined {
  const lead = texts.reduce(
    (sum, text) => sum + Number(Number.isNaN(readNumber(text, ','))) - Number(Number.isNaN(readNumber(text, '.'))),
    0,
  );
  return lead === 0 ? undefined : lead > 0 ? '.' : ',';
}
