/** In a numeric column, text is a cell that could not be read as a number. */
export type Cell = string | number | null;
export type Row = Partial<Record<string, Cell>>;

export const MOST_GROUPS = 24;

export interface Table {
  rows: Row[];
  columns: string[];
  /** The columns that can be the value, and those that can make groups. */
  numeric: string[];
  categorical: string[];
  /** For a table whose values are known to tie. */
  tolerance?: number;
  /** Where the table is from. */
  credit: string;
}
