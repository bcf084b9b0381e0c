import { accept, refuse, type Checked, type Refusal } from '@battleship/engine/plain';
import { LARGEST_GRID, PIECES, type Hint, type Puzzle } from './puzzle';

const LONGEST_QUOTE = 30;

/**
 * A puzzle, or where the value fails to be one. It looks only at form: totals that do not add up
 * make a puzzle with no solution. Keys that it does not know are dropped.
 */
export function checkPuzzle(value: unknown): Checked<Puzzle> {
  if (!isObject(value)) return refuse('invalid-puzzle.object');
  const rows = checkTotals(value['rows'], 'rows');
  if (!rows.ok) return rows;
  const cols = checkTotals(value['cols'], 'cols');
  if (!cols.ok) return cols;
  const fleet = checkFleet(value['fleet']);
  if (!fleet.ok) return fleet;
  const hints = checkHints(value['hints'] ?? [], rows.value.length, cols.value.length);
  if (!hints.ok) return hints;
  return accept({ rows: rows.value, cols: cols.value, fleet: fleet.value, hints: hints.value });
}

function checkTotals(list: unknown, name: string): Checked<number[]> {
  if (!Array.isArray(list)) return refuse('invalid-puzzle.totals', { place: name });
  if (list.length === 0 || list.length > LARGEST_GRID)
    return refuse('invalid-puzzle.lines', { place: name, count: list.length, max: LARGEST_GRID });
  return checkEach(list, name, (total, place) =>
    isWhole(total, 0)
      ? accept(total)
      : refuse('invalid-puzzle.total', { place, found: quote(total) }),
  );
}

function checkFleet(list: unknown): Checked<number[]> {
  if (!Array.isArray(list)) return refuse('invalid-puzzle.fleet', { place: 'fleet' });
  return checkEach(list, 'fleet', (length, place) =>
    isWhole(length, 1)
      ? accept(length)
      : refuse('invalid-puzzle.length', { place, found: quote(length) }),
  );
}

function checkHints(list: unknown, height: number, width: number): Checked<Hint[]> {
  if (!Array.isArray(list)) return refuse('invalid-puzzle.hints', { place: 'hints' });
  return checkEach(list, 'hints', (hint, place): Checked<Hint> => {
    if (!isObject(hint)) return refuse('invalid-puzzle.hint', { place });
    const absent = ['row', 'col', 'is'].find((key) => hint[key] === undefined);
    if (absent) return refuse('invalid-puzzle.missing', { place: `${place}.${absent}` });
    const { row, col } = hint;
    if (!isWhole(row, 0, height - 1)) return offGrid(`${place}.row`, row, height);
    if (!isWhole(col, 0, width - 1)) return offGrid(`${place}.col`, col, width);
    const is = PIECES.find((piece) => piece === hint['is']);
    if (is) return accept({ row, col, is });
    return refuse('invalid-puzzle.piece', {
      place: `${place}.is`,
      found: quote(hint['is']),
      pieces: PIECES.join(', '),
    });
  });
}

function offGrid(place: string, found: unknown, lines: number): Refusal {
  return refuse('invalid-puzzle.square', { place, found: quote(found), max: lines - 1 });
}

function checkEach<T>(
  list: readonly unknown[],
  name: string,
  check: (entry: unknown, place: string) => Checked<T>,
): Checked<T[]> {
  const entries: T[] = [];
  for (const [index, entry] of list.entries()) {
    const checked = check(entry, `${name}[${index}]`);
    if (!checked.ok) return checked;
    entries.push(checked.value);
  }
  return accept(entries);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isWhole(value: unknown, min: number, max = Infinity): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

/** A value as its file has it, but short enough for one line. */
function quote(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (isObject(value)) return '{…}';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}
