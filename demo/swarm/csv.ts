import { dsvFormat } from 'd3-dsv';
import { type DecimalMark, isBlank, isNumber, markOf, readNumber } from './numbers.js';
import type { Cell, Table } from './table.js';

const MAX_GROUPS = 8;
const DELIMITERS = [';', '\t', '|', ','];

function decode(bytes: Uint8Array): string {
  const startsWith = (...start: number[]): boolean => start.every((byte, i) => bytes[i] === byte);
  if (startsWith(0x50, 0x4b, 3, 4) || startsWith(0xd0, 0xcf)) throw new Error('is a workbook. Save the sheet as CSV.');
  if (startsWith(0xff, 0xfe) || bytes[1] === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (startsWith(0xfe, 0xff)) return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.includes(0)) throw new Error('is not a text file.');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

const filled = (cells: string[]): number => cells.filter((cell) => cell !== '').length;

function split(text: string, delimiter: string): string[][] {
  const rows = dsvFormat(delimiter).parseRows(text, (cells) => cells.map((cell) => cell.trim()));
  return rows.filter((cells) => filled(cells) > 0);
}

function commonest(numbers: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { value, count };
}

/** The delimiter that cuts the most lines into the same number of cells. Undefined for a single column. */
function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, 50_000);
  const scores = DELIMITERS.map((delimiter) => {
    const rows = split(sample, delimiter);
    const { value, count } = commonest(rows.map((cells) => cells.length));
    // A single column of numbers with decimal commas splits in two as well, but its header does not.
    const isOneColumn =
      delimiter === ',' &&
      value === 2 &&
      rows[0].length === 1 &&
      rows.slice(1, -1).every((cells) => isNumber(cells.join(',')));
    return value > 1 && !isOneColumn ? count / rows.length : 0;
  });
  return Math.max(...scores) > 0
    ? DELIMITERS[scores.findIndex((score) => score >= 0.9 * Math.max(...scores))]
    : undefined;
}

/** Passes over titles above the header, and notes and totals below the data. */
function findBody(rows: string[][], notes: string[]): { header: string[]; body: string[][] } {
  const width = commonest(rows.map(filled)).value;
  const isWide = (cells: string[]): boolean => filled(cells) >= Math.min(width, 2) && 2 * filled(cells) > width;
  const first = rows.findIndex((cells) => isWide(cells) && cells.some(isNumber));
  if (first < 0) throw new Error('has no column of numbers.');
  // A header may hold numbers too: a run of years, or numbers beside a text cell that heads a numeric column.
  const years = rows[first].filter(isNumber);
  const isYears = years.length > 1 && years.every((cell) => /^(1[89]|20)\d\d$/.test(cell));
  const isHeader =
    isYears || rows[first].some((cell, i) => !isBlank(cell) && !isNumber(cell) && isNumber(rows[first + 1]?.[i] ?? ''));
  const hasHeaderAbove = first > 0 && isWide(rows[first - 1]);
  let start = !hasHeaderAbove && isHeader ? first + 1 : first;
  // Rows whose numbers are all missing are still data.
  while (
    start > 1 &&
    isWide(rows[start - 2]) &&
    rows[start - 1].some((cell, i) => isBlank(cell) && isNumber(rows[first][i] ?? ''))
  )
    start--;
  const header = start > 0 && isWide(rows[start - 1]) ? rows[start - 1] : [];
  const body = rows.slice(start);
  if (header.length === 0) notes.push('It has no header, so its columns are numbered.');
  const isFooter = (cells: string[]): boolean =>
    /^(grand )?(total|sum|summe|gesamt)\b/i.test(cells.find(Boolean) ?? '') ||
    (!isWide(cells) && !cells.some(isNumber) && cells.length < body[0].length);
  while (body.length > 1 && isFooter(body[body.length - 1]))
    notes.push(`Left out the last line, “${body.pop()?.find(Boolean) ?? ''}”.`);
  return { header, body };
}

function readTable(text: string): Table {
  const declared = /^"?sep=(.)"?\r?\n/i.exec(text);
  const delimiter = declared?.[1] ?? delimiterOf(text);
  const lines = split(text.slice(declared?.[0].length), delimiter ?? '\0');
  if (lines.length === 0) throw new Error('is empty.');
  const notes: string[] = [];
  const { header, body } = findBody(lines, notes);
  const width = body.reduce((most, cells) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, i) => body.map((cells) => cells[i] ?? ''));
  const fileMark = markOf(columns.flatMap((texts) => texts.slice(0, 1000)));

  const table = { numeric: [] as string[], categorical: [] as string[], cells: new Map<string, Cell[]>() };
  columns.forEach((texts, i) => {
    const given = texts.filter((cell) => !isBlank(cell));
    let name = header[i] || `Column ${i + 1}`;
    if (table.cells.has(name)) name += ` (${i + 1})`;
    const known = markOf(given) ?? fileMark;
    const mark: DecimalMark = known ?? (delimiter === ';' ? ',' : '.');
    const wrong = given.filter((cell) => Number.isNaN(readNumber(cell, mark)));
    const isNumeric = 2 * wrong.length < given.length;
    const unsure = isNumeric && !known ? given.find((cell) => /[.,]/.test(cell) && isNumber(cell)) : undefined;
    if (unsure)
      notes.push(`In ${name}, “${unsure}” could mean two things, and was read as ${readNumber(unsure, mark)}.`);
    if (isNumeric && wrong.length > 0)
      notes.push(`In ${name}, ${wrong.length} cells such as “${wrong[0]}” are not numbers, and count as missing.`);
    if (isNumeric) table.numeric.push(name);
    else if (given.length > 0 && new Set(texts).size <= MAX_GROUPS) table.categorical.push(name);
    const read = (cell: string): Cell => (isNumeric ? readNumber(cell, mark) : cell);
    if (given.length > 0)
      table.cells.set(
        name,
        texts.map((cell) => (cell === '' || Number.isNaN(read(cell)) ? null : read(cell))),
      );
  });
  if (table.numeric.length === 0) throw new Error('has no column of numbers.');
  const rows = body.map((_, row) => Object.fromEntries(Array.from(table.cells, ([name, cells]) => [name, cells[row]])));
  return { rows, numeric: table.numeric, categorical: table.categorical, note: notes.join(' ') };
}

/** Reads a delimited file as spreadsheets save it. The error, or the table's note, says what was wrong. */
export function readCsv(name: string, bytes: Uint8Array): Table {
  try {
    return readTable(decode(bytes));
  } catch (error) {
    throw new Error(`${name} ${(error as Error).message}`, { cause: error });
  }
}
