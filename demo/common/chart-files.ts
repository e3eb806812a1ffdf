import Papa from 'papaparse';
import { offerFile } from './download.js';
import type { Figure } from './drawing.js';
import { svgOf } from './svg.js';

/** Rows of cells, under a row of names. Null is an empty cell. */
export type Sheet = (string | number | null)[][];

/** Text that a spreadsheet would run. Papa Parse's own pattern misses a cell of several lines. */
const FORMULA = /^([\t\r]|\s*[=+\-@＝＋－＠])/;
/** Without it, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Lets the page's buttons save the chart that is on screen. */
export function offerChart<Chart>(
  name: string,
  current: () => Chart | undefined,
  figuresOf: (chart: Chart) => Figure[],
  sheetOf: (chart: Chart) => Sheet,
): void {
  const shown = (): Chart => {
    const chart = current();
    if (!chart) throw new Error('There is no chart to save.');
    return chart;
  };
  offerFile('save-svg', `${name}.svg`, 'image/svg+xml', () => svgOf(figuresOf(shown())));
  offerFile(
    'save-csv',
    `${name}.csv`,
    'text/csv',
    () => BYTE_ORDER_MARK + Papa.unparse(sheetOf(shown()), { escapeFormulae: FORMULA }),
  );
}
