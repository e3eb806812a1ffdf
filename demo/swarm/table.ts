export type Cell = string | number | null;
export type Row = Partial<Record<string, Cell>>;

export interface Table {
  rows: Row[];
  /** The columns that can be the value, and those that can make groups. The first of each is shown first. */
  numeric: string[];
  categorical: string[];
  /** Where the table is from, or how it was read. */
  note: string;
}
