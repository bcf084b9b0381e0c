import { CLASS_LIMITS, type ClassList, type ClassText, type ListRow } from '@battleship/contracts';
import { Refused } from '../../../ground/refusals';
import { headingIn, readsAsTitle } from './headings';
import { columnsByHeader, columnsByValues, filledIn, findHeader, isTable } from './name-columns';
import { splitRows, TOO_MANY_NAMES, type Row } from './split-rows';

const BULLET = /^(\d+[.)] ?|[-–•*·] )/;
const STRAY_SEPARATORS = /^[ ,;]+|[ ,;]+$/g;

/** Where no row has two things in it, an empty cell before one is only an indent. */
function unindented(rows: readonly Row[]): readonly Row[] {
  if (rows.some((row) => filledIn(row).length > 1)) return rows;
  return rows.map((row) => ({ ...row, cells: filledIn(row), broken: row.broken.map(() => 0) }));
}

/** Three or more names on the only line are a list, and not one pupil's columns. */
function unfolded(rows: readonly Row[]): readonly Row[] {
  const [only] = rows;
  if (!only || rows.length > 1) return rows;
  const names = filledIn(only);
  const isList = names.length > 2 && names.every((name) => !/[\d@]/.test(name) && !headingIn(name));
  return isList ? names.map((name) => ({ ...only, cells: [name] })) : rows;
}

/** Such as "Class 7B; Spring 2027": it starts with a number where the pupils' rows have none. */
function isTitleInCells(row: Row, rows: readonly Row[]): boolean {
  const hasDigit = ({ cells }: Row, at: number): boolean => /\d/.test(cells[at] ?? '');
  const isOdd = (at: number): boolean =>
    hasDigit(row, at) && rows.filter((each) => hasDigit(each, at)).length * 2 < rows.length;
  return readsAsTitle(row.cells[0] ?? '') && [0, 1].some(isOdd);
}

/** The rows that name the list or a part of it. Below the first pupil, it takes more to be one. */
function findTitles(rows: readonly Row[], header: Row | undefined): Set<Row> {
  const above = rows.slice(0, header ? rows.indexOf(header) : 0);
  const rest = rows.slice(header ? above.length + 1 : 0);
  const inTable = isTable(rows);
  const titles: Row[] = [];
  for (const [at, row] of rest.entries()) {
    const [text = '', ...more] = filledIn(row);
    const isAtTop = !header && at === titles.length;
    if (more.length > 0) {
      if (isAtTop && isTitleInCells(row, rest)) titles.push(row);
      continue;
    }
    const isTitle = readsAsTitle(text)
      ? isAtTop || /[\d:#]/.test(text)
      : isAtTop && inTable && /\d| .* /.test(text);
    if (isTitle) titles.push(row);
  }
  // In a list of "Pupil 1" to "Pupil 30", none is a title.
  const stems = titles.map((row) => filledIn(row).join().replace(/\d+/g, ''));
  const isUsual = (stem?: string): boolean =>
    stems.filter((other) => other === stem).length > Math.max(1, rest.length / 2);
  return new Set([...above, ...titles.filter((_, at) => !isUsual(stems[at]))]);
}

/** As when the header comes again, on each page or for each class. */
function isHeadings(cells: readonly string[]): boolean {
  return cells.length > 0 && cells.every((cell) => headingIn(cell) !== null);
}

function nameIn(cells: readonly string[]): string {
  const name = cells.filter(Boolean).join(' ').replace(BULLET, '').replace(STRAY_SEPARATORS, '');
  return name.slice(0, CLASS_LIMITS.nameLength);
}

/**
 * Finds the names in a list as people write or export it. Every guess can be overruled, since each row
 * that is not blank comes back, with its name and any reason to skip it.
 */
export function readList({ text, columns }: ClassText): ClassList {
  const rows = unfolded(unindented(splitRows(text)));
  if (rows.length === 0) return { columns: [], chosen: [], rows: [] };
  const header = findHeader(rows);
  const titles = findTitles(rows, header);
  const body = rows.filter((row) => row !== header && !titles.has(row));
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const chosen =
    columns ??
    (header ? columnsByHeader(header) : columnsByValues(body.length > 0 ? body : rows, width));

  const listed = rows.map((row): ListRow => {
    const parts = chosen.map((at) => row.cells[at] ?? '');
    const read = { line: row.line, cells: filledIn(row), name: nameIn(parts) };
    if (titles.has(row)) return { ...read, skipped: 'title' };
    if (row === header || isHeadings(parts)) return { ...read, skipped: 'header' };
    if (!/[\p{L}\p{N}\p{So}]/u.test(read.name)) return { ...read, skipped: 'no-name' };
    // Two stray quotes make one cell of all the pupils between them.
    return chosen.some((at) => row.broken.includes(at))
      ? { ...read, skipped: 'several-lines' }
      : read;
  });
  if (listed.filter(({ skipped }) => !skipped).length > CLASS_LIMITS.names)
    throw new Refused(TOO_MANY_NAMES);

  const labelled = Array.from({ length: width }, (_, index) => {
    const values = [header, ...body].map((row) => row?.cells[index]);
    return { index, label: values.find(Boolean) ?? '' };
  });
  return { columns: labelled.filter(({ label }) => label !== ''), chosen, rows: listed };
}
