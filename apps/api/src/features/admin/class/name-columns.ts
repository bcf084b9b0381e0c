import { headingIn, type Heading } from './headings';
import type { Row } from './split-rows';

const HEADER_WITHIN_ROWS = 10;

export const filledIn = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

/** Whether most rows have more than one thing in them. */
export function isTable(rows: readonly Row[]): boolean {
  return rows.filter((row) => filledIn(row).length > 1).length * 2 >= rows.length;
}

/** The row near the top with the most headings, of which one must be for names. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const least = isTable(rows) ? 2 : 1;
  // A column may say "Student" of everybody.
  const isRare = (cell: string, at: number): boolean =>
    rows.filter(({ cells }) => cells[at] === cell).length <= Math.max(1, rows.length / 2);
  const top = rows.slice(0, HEADER_WITHIN_ROWS);
  const scores = top.map((row) => {
    const headings = row.cells.flatMap((cell, at) => {
      const heading = headingIn(cell);
      return heading && isRare(cell, at) ? heading : [];
    });
    const hasName = headings.some((heading) => heading !== 'other');
    return hasName && filledIn(row).length >= least ? headings.length : 0;
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? top[scores.indexOf(best)] : undefined;
}

/** The first name goes first, whatever the order of the columns. */
export function columnsByHeader(header: Row): number[] {
  const headings = header.cells.map(headingIn);
  const find = (heading: Heading): number[] =>
    headings.includes(heading) ? [headings.indexOf(heading)] : [];
  const [first, last, name] = [find('first'), find('last'), find('name')];
  // "Name" beside "Vorname" is the surname, and "Nombre" beside "Apellidos" is the first name.
  const parts = [...first, ...(first.length + last.length < 2 ? name : []), ...last];
  return parts.length > 0 ? parts : find('username');
}

/** With no header: the first column of names, and the next if it has names too. */
export function columnsByValues(rows: readonly Row[], width: number): number[] {
  const columns = Array.from({ length: width }, (_, at) =>
    rows.map(({ cells }) => cells[at] ?? '').filter((cell) => cell !== ''),
  );
  const mostlyFit = (values: readonly string[], pattern: RegExp): boolean =>
    values.filter((value) => pattern.test(value)).length * 2 > values.length &&
    values.length * 2 >= rows.length;
  // A class, a house or a role is the same few words again and again.
  const hasNames = (values: readonly string[] = []): boolean =>
    mostlyFit(values, /^[^\d@]*$/) &&
    mostlyFit(values, /\p{L}/u) &&
    (values.length < 3 || new Set(values).size > Math.min(values.length / 2, 8));
  const first = columns.findIndex(hasNames);
  if (first < 0) {
    const lettered = columns.findIndex((values) => mostlyFit(values, /^(?!.*@).*\p{L}{2}/u));
    return [lettered < 0 ? columns.findIndex((values) => values.length > 0) : lettered];
  }
  return hasNames(columns[first + 1]) ? [first, first + 1] : [first];
}
