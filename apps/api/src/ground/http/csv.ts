import { stringify } from 'csv-stringify/sync';

export const CSV_TYPE = 'text/csv; charset=utf-8';

// Some spreadsheets split at semicolons and tabs too, which quoting every text prevents.
const FORMAT = { record_delimiter: 'windows', quoted_string: true } as const;

/** How each cell of a row is worked out, by its column's heading. */
export type Columns<Row> = Readonly<Record<string, (row: Row) => string | number>>;

/**
 * A spreadsheet reads a cell as a formula, number, date or truth value where it can, unless it
 * starts with an apostrophe. Only text that starts with a letter, and has no digit, is never one,
 * bar the two truth values.
 */
export function asText(text: string): string {
  return /^(?!(true|false)$)\p{L}\P{N}*$/iu.test(text) ? text : `'${text}`;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvHeading<Row>(columns: Columns<Row>): string {
  return stringify([Object.keys(columns)], { ...FORMAT, bom: true });
}

export function csvLines<Row>(columns: Columns<Row>, rows: readonly Row[]): string {
  return stringify(
    rows.map((row) => Object.values(columns).map((cell) => cell(row))),
    FORMAT,
  );
}
