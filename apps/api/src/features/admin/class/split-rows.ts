import { CLASS_LIMITS } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { CsvError, parse } from 'csv-parse/sync';
import { Refused } from '../../../ground/refusals';

/** A row that is not blank. */
export interface Row {
  /** Where it starts in the text, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
  /** The columns whose cells have more lines than a name that was wrapped would. */
  readonly broken: readonly number[];
}

/** The likeliest first: a comma may well be part of a cell, and a tab hardly ever is. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** The parser needs one, and nobody types this. */
const NO_SEPARATOR = '\x1f';
const EXCEL_HINT = /^"?sep=(.)"?[\t ;,]*(?=\n|$)/i;
const ROWS_TO_JUDGE_BY = 30;
/** With room for titles and headers, so that a list is refused for its names and not for those. */
const MOST_ROWS = CLASS_LIMITS.names + 200;

export const TOO_MANY_NAMES = refuse('too-many-names', { most: CLASS_LIMITS.names });

/** What is left when the marks that nobody sees or types have gone. */
function tidy(cell: string): string {
  return cell
    .trim()
    .slice(0, CLASS_LIMITS.nameLength)
    .replace(/(?![\u200c\u200d])\p{Cf}/gu, '')
    .normalize('NFC')
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^"([^"]*)"$/, '$1')
    .trim();
}

/** It reads up to the end or to a quote that is never closed, which `isWhole` tells apart. */
function rowsBy(text: string, delimiter: string, most: number): { rows: Row[]; isWhole: boolean } {
  const rows: Row[] = [];
  // The only line may be a whole list.
  const width = text.trim().includes('\n') ? CLASS_LIMITS.columns : MOST_ROWS;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      to: most,
      on_record: (record: string[], { lines }) => {
        const written = record.slice(0, width);
        const breaks = record.join('').split('\n').length - 1;
        const broken = written.flatMap((cell, at) =>
          cell.trim().split('\n').length > 2 ? at : [],
        );
        rows.push({ line: lines - breaks, cells: written.map(tidy), broken });
        return null;
      },
    });
    return { rows, isWhole: true };
  } catch (error) {
    if (error instanceof CsvError) return { rows, isWhole: false };
    throw error;
  }
}

/** The one that divides the most rows. One that divides only a few is part of their names. */
function separatorOf(text: string): string {
  const sample = text
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, ROWS_TO_JUDGE_BY)
    .join('\n');
  const shares = SEPARATORS.map((separator) => {
    const { rows } = rowsBy(sample, separator, ROWS_TO_JUDGE_BY);
    return rows.filter(({ cells }) => cells.length > 1).length / Math.max(rows.length, 1);
  });
  const best = Math.max(...shares);
  return (best >= 0.5 ? SEPARATORS[shares.indexOf(best)] : undefined) ?? NO_SEPARATOR;
}

/** The rows of a CSV file's text, of cells pasted from a spreadsheet, or of a plain list. */
export function splitRows(written: string): Row[] {
  const whole = written.replace(/^\ufeff/, '').replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n');
  const text = whole.replace(EXCEL_HINT, '');
  const separator = EXCEL_HINT.exec(whole)?.[1] ?? separatorOf(text);
  const { rows, isWhole } = rowsBy(text, separator, MOST_ROWS + 1);
  if (rows.length > MOST_ROWS) throw new Refused(TOO_MANY_NAMES);
  if (isWhole) return rows.filter(({ cells }) => cells.some((cell) => /[^\s,;|]/.test(cell)));
  const after = rows.at(-1)?.line ?? 0;
  const line = text.split('\n').findIndex((each, at) => at >= after && each.includes('"')) + 1;
  throw new Refused(refuse('invalid-input.open-quote', { line }));
}
