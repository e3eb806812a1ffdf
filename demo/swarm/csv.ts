import Papa from 'papaparse';
import { counted } from '../common/numbers.js';
import { type DecimalMark, isBlank, isNumber, markOf, readNumber } from './numbers.js';
import { type Cell, MOST_GROUPS, type Table } from './table.js';

/** What the user may correct. Rows count from 1, as in a spreadsheet. A `headerRow` of 0 means that there is none. */
export interface Format {
  delimiter: string;
  headerRow: number;
  decimalMark: DecimalMark;
}

export interface Reading {
  format: Format;
  /** Every row, as it was split. */
  lines: Line[];
  table: Table;
  /** What was left out or is in doubt, and why. */
  notes: string[];
}

export interface Line {
  number: number;
  /** Without the empty ones at the end. */
  cells: string[];
}

/** Papa Parse prefers the earlier of two that fit, and commas may be decimal marks. */
const DELIMITERS = ['\t', ';', ',', '|'];
const ROWS_TO_JUDGE = 50;
const MOST_NAMED = 5;
const MOST_COLUMNS = 1000;
const TOTAL = /^((grand |sub-?)?totals?|totale|totaal|sum|summe|summa|gesamt|итого|合計|合计):?$/i;

const quote = (cell: string): string => `“${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}”`;
const firstCell = ({ cells }: Line): string => cells.find(Boolean) ?? '';

function listOf(lines: Line[], cellOf = firstCell): string {
  const named = lines.slice(0, MOST_NAMED).map((line) => `${quote(cellOf(line))} in row ${line.number}`);
  return (
    named.join(', ') + (lines.length > MOST_NAMED ? `, and ${counted(lines.length - MOST_NAMED, 'more row')}` : '')
  );
}

function lineOf(row: string[], index: number): Line {
  const cells = row.map((cell) => cell.trim());
  while (cells.at(-1) === '') cells.pop();
  return { number: index + 1, cells };
}

/** A title or a blank line would upset Papa Parse's guess, so it gets only lines that some delimiter splits. */
function likelyDelimiter(text: string): string {
  const sample = text.split(/[\r\n]+/, ROWS_TO_JUDGE).filter((line) => DELIMITERS.some((sign) => line.includes(sign)));
  return Papa.parse(sample.join('\n'), { delimitersToGuess: DELIMITERS }).meta.delimiter;
}

/** The first row that is as wide as most. That passes over a title, unless the row has only numbers. */
function likelyHeader(lines: Line[]): number {
  const widths = lines.slice(0, ROWS_TO_JUDGE).map(({ cells }) => cells.length);
  const median = widths.sort((a, b) => a - b)[widths.length >> 1];
  const first = lines.findIndex(({ cells }) => cells.length >= median);
  return lines[first > 0 && lines[first].cells.every(isNumber) ? first - 1 : first].number;
}

/** The rows of data. Each other row gets a note. */
function bodyOf(lines: Line[], headerRow: number, width: number, notes: string[]): Line[] {
  const rules: [reason: string, applies: (line: Line) => boolean][] = [
    ['above the header', ({ number }) => number < headerRow],
    ['as a total', (line) => TOTAL.test(firstCell(line))],
    ['for having more cells than the header, so check the separator', ({ cells }) => cells.length > width],
  ];
  let body = lines.filter(({ number }) => number !== headerRow);
  for (const [reason, applies] of rules) {
    if (body.some(applies)) notes.push(`Left out ${reason}: ${listOf(body.filter(applies))}.`);
    body = body.filter((line) => !applies(line));
  }
  return body;
}

function readColumn(
  name: string,
  index: number,
  body: Line[],
  mark: DecimalMark,
  table: Table,
  notes: string[],
): Cell[] {
  const textOf = ({ cells }: Line): string => cells.at(index) ?? '';
  const texts = body.map(textOf);
  const numbers = texts.map((text) => readNumber(text, mark));
  const given = texts.filter((text) => !isBlank(text));
  const wrong = body.filter((_, i) => Number.isNaN(numbers[i]) && !isBlank(texts[i]));
  const isNumeric = given.length > 0 && 2 * wrong.length <= given.length;
  const kinds = new Set(texts).size;
  const makesGroups = given.length > 0 && kinds <= MOST_GROUPS;
  if (isNumeric) table.numeric.push(name);
  if (makesGroups) table.categorical.push(name);

  if (given.length === 0) notes.push(`${quote(name)} is empty.`);
  else if (isNumeric && wrong.length > 0)
    notes.push(`In ${quote(name)}, these are not numbers, and are not drawn: ${listOf(wrong, textOf)}.`);
  else if (!isNumeric && (!makesGroups || /\d/.test(textOf(wrong[0])))) {
    const nor = makesGroups ? '' : ` Nor does it make groups, since it has over ${MOST_GROUPS} different cells.`;
    notes.push(
      `${quote(name)} is not offered as a value, since ${listOf(wrong.slice(0, 1), textOf)} is not a number.${nor}`,
    );
  }
  return texts.map((text, i) => (isNumeric && !Number.isNaN(numbers[i]) ? numbers[i] : text || null));
}

function tableOf(header: string[], body: Line[], mark: DecimalMark, notes: string[]): Table {
  const table: Table = { rows: [], columns: [], numeric: [], categorical: [], credit: '' };
  const columns = header.map((given, i) => {
    let name = given || `Column ${i + 1}`;
    while (table.columns.includes(name)) name += ` (${i + 1})`;
    table.columns.push(name);
    return readColumn(name, i, body, mark, table, notes);
  });
  table.rows = body.map((_, row) => Object.fromEntries(table.columns.map((name, i) => [name, columns[i][row]])));
  return table;
}

/** Reads a delimited text. What `chosen` leaves open is guessed. An error's message follows the file's name. */
export function readCsv(text: string, chosen: Partial<Format> = {}): Reading {
  if (text.includes('\0')) throw new Error('is not plain text. If it is a workbook, save the sheet as CSV.');
  const delimiter = chosen.delimiter ?? likelyDelimiter(text);
  // Papa Parse expects one kind of line end throughout.
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter });
  const lines = data.map(lineOf).filter(({ cells }) => cells.length > 0);
  if (lines.length === 0) throw new Error('is empty.');

  const notes = errors
    .slice(0, 1)
    .map(({ row = 0 }) => `Row ${row + 1} has a stray quote, so it may have swallowed later rows.`);
  if (text.includes('\ufffd')) notes.push('Some letters could not be read. Choose another encoding.');

  const headerRow = chosen.headerRow ?? likelyHeader(lines);
  const widest = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (widest > MOST_COLUMNS)
    throw new Error(`has over ${counted(MOST_COLUMNS, 'column')}, which is the most that this page reads.`);
  const header = headerRow > 0 ? (data.at(headerRow - 1) ?? []).slice(0, widest) : Array<string>(widest).fill('');
  const body = bodyOf(lines, headerRow, header.length, notes);

  const cells = body.flatMap((line) => line.cells.filter((cell) => /[.,]/.test(cell) && isNumber(cell)));
  const evident = chosen.decimalMark ?? markOf(cells);
  const decimalMark = evident ?? (delimiter === ';' ? ',' : '.');
  if (!evident && cells.length > 0) notes.push(`${quote(cells[0])} could mean two things. Check the decimal mark.`);

  const table = tableOf(
    header.map((name) => name.trim()),
    body,
    decimalMark,
    notes,
  );
  const doubtful = table.numeric.find(isNumber);
  if (doubtful && chosen.headerRow === undefined)
    notes.push(
      `${quote(doubtful)} in row ${headerRow} is taken as a column's name. If it is data, set the header row to 0.`,
    );
  return { format: { delimiter, headerRow, decimalMark }, lines, table, notes };
}
