// The user's CSV files, and the panel that shows how one was read and lets that be corrected.
import { element, inputOf, menuOf } from '../common/dom.js';
import { readFile, refuseOver } from '../common/files.js';
import { type Format, type Line, readCsv, type Reading } from './csv.js';
import { type DecimalMark, readNumber } from './numbers.js';

const MOST_MEGABYTES = 20;
const [PREVIEW_ROWS, PREVIEW_COLUMNS, PREVIEW_LETTERS] = [5, 30, 60];

export interface OwnTable {
  file: File;
  encoding: string;
  chosen: Partial<Format>;
}

export async function readOwn({ file, encoding, chosen }: OwnTable): Promise<Reading> {
  refuseOver(MOST_MEGABYTES, file);
  const text = await readFile(file, encoding);
  try {
    return readCsv(text, chosen);
  } catch (cause) {
    throw new Error(`${file.name} ${(cause as Error).message}`, { cause });
  }
}

const tag = (name: string, textContent: string, className = ''): HTMLElement =>
  Object.assign(document.createElement(name), { textContent, className });

/** Numbers are shown as they were understood, so that a wrong decimal mark is plain to see. */
function previewRow({ number, cells }: Line, { format, table }: Reading): HTMLElement {
  const row = tag('tr', '', number < format.headerRow ? 'skipped' : '');
  row.append(tag('td', String(number), 'skipped'));
  for (const [i, cell] of cells.slice(0, PREVIEW_COLUMNS).entries()) {
    const value =
      number > format.headerRow && table.numeric.includes(table.columns[i])
        ? readNumber(cell, format.decimalMark)
        : NaN;
    const name = number === format.headerRow ? 'th' : 'td';
    row.append(Number.isNaN(value) ? tag(name, cell.slice(0, PREVIEW_LETTERS)) : tag(name, String(value), 'number'));
  }
  return row;
}

export function hideReading(): void {
  element('reading', HTMLElement).hidden = true;
}

export function showReading(reading: Reading, { encoding }: OwnTable): void {
  const { format, lines, notes } = reading;
  element('reading', HTMLElement).hidden = false;
  menuOf('encoding').value = encoding;
  menuOf('delimiter').value = format.delimiter;
  menuOf('decimal-mark').value = format.decimalMark;
  inputOf('header-row').valueAsNumber = format.headerRow;
  const shown = lines.filter(({ number }) => Math.abs(number - format.headerRow) <= PREVIEW_ROWS);
  const rows = shown.map((line) => previewRow(line, reading));
  element('preview', HTMLElement).replaceChildren(...rows);
  element('left-out', HTMLElement).replaceChildren(...notes.map((note) => tag('li', note)));
}

/** Applies a change of one of the panel's controls. */
export function correct(own: OwnTable, { id, value }: HTMLInputElement | HTMLSelectElement): void {
  if (id === 'encoding') own.encoding = value;
  else if (id === 'delimiter') own.chosen.delimiter = value;
  else if (id === 'decimal-mark') own.chosen.decimalMark = value as DecimalMark;
  else own.chosen.headerRow = Math.max(0, Math.round(Number(value)));
}
