import { refuse, type Checked } from '@battleship/engine/plain';
import { checkPuzzle } from './check-puzzle';
import { PIECES, type Puzzle } from './puzzle';

// A code is VERSION ROWS-COLS-FLEET-HINTS CHECK, with one base-36 digit for each number, and three for
// a hint. Links outlive releases: another form needs another version, and this one must still be read.
const VERSION = '1';
const BASE = 36;
const CHECK_DIGITS = 2;
/** The largest prime that two digits hold, so that any one wrong digit changes the check. */
const CHECK_PRIME = 1291;
const FORM = /^.([\da-z]+)-([\da-z]+)-([\da-z]*)-((?:[\da-z]{3})*)[\da-z]{2}$/;

/** The puzzle as text for an address, whatever the order of its fleet and hints. It holds no solution. */
export function toCode({ rows, cols, fleet, hints }: Puzzle): string {
  const lengths = [...fleet].sort((a, b) => b - a);
  const given = hints.map(({ row, col, is }) => toDigits([row, col, PIECES.indexOf(is)])).sort();
  const body = VERSION + [...[rows, cols, lengths].map(toDigits), given.join('')].join('-');
  return body + checkOf(body);
}

/** Reads a code in either case, and without the punctuation of a sentence that its link ended. */
export function fromCode(text: string): Checked<Puzzle> {
  const code = /[\da-z](?:.*[\da-z])?/s.exec(text.toLowerCase())?.[0] ?? '';
  if (!code.startsWith(VERSION)) return refuse('invalid-puzzle.link-version');
  const parts = FORM.exec(code);
  if (!parts || !code.endsWith(checkOf(code.slice(0, -CHECK_DIGITS))))
    return refuse('invalid-puzzle.link');

  const [, rows = '', cols = '', fleet = '', given = ''] = parts;
  const hints = (given.match(/.../g) ?? []).map((digits) => {
    const [row, col, piece = -1] = fromDigits(digits);
    return { row, col, is: PIECES[piece] };
  });
  const puzzle = checkPuzzle({
    rows: fromDigits(rows),
    cols: fromDigits(cols),
    fleet: fromDigits(fleet),
    hints,
  });
  return puzzle.ok ? puzzle : refuse('invalid-puzzle.link');
}

/** A number too large for a digit fits no grid, and nor does the largest digit that stands for it. */
function toDigits(numbers: readonly number[]): string {
  return numbers.map((number) => Math.min(number, BASE - 1).toString(BASE)).join('');
}

function fromDigits(digits: string): number[] {
  return Array.from(digits, (digit) => parseInt(digit, BASE));
}

/** Without it, a link that lost its last hint would open as another puzzle. */
function checkOf(body: string): string {
  let sum = 0;
  for (const letter of body) sum = (sum * 131 + letter.charCodeAt(0)) % CHECK_PRIME;
  return sum.toString(BASE).padStart(CHECK_DIGITS, '0');
}
