import { accept, refuse, type Checked, type Refusal } from '../refusal';
import type { Chart } from './chart';
import type { Square } from './square';
import { lettersStoodFor, standInsFor } from './stand-ins';

const LETTER_FIRST = /^(?<letter>\p{L}*)[\s,\p{Pd}]*(?<number>\d*)$/u;
const NUMBER_FIRST = /^(?<number>\d+)[\s,\p{Pd}]*(?<letter>\p{L}+)$/u;

/** Folds away what a keyboard or input method adds: case, full-width forms and outer space. */
function tidy(text: string): string {
  return text.normalize('NFKC').trim().toUpperCase();
}

function endsOf(labels: readonly string[]): { first: string; last: string } {
  return { first: labels.at(0) ?? '', last: labels.at(-1) ?? '' };
}

/** A label to show in prompts: `B7` on a sector that stands alone. */
export function exampleSquare(chart: Chart): string {
  return chart.label(chart.square(1, Math.min(6, chart.size - 1)));
}

/** The one of a chart's letters that these capitals are, or stand in for. */
function findLetter(typed: string, { letters, lettering }: Chart): number {
  return letters.findIndex(
    (letter) => letter === typed || standInsFor(letter, lettering).includes(typed),
  );
}

/** Whether a key may be the whole letter of one of this chart's squares, and so not only a shortcut. */
export function isChartLetter(typed: string, chart: Chart): boolean {
  return findLetter(tidy(typed), chart) >= 0;
}

/** A shot cannot be taken back, so what could be either of two letters is neither. */
function checkOneMeaning(typed: string, { lettering }: Chart): Refusal | null {
  const [one, other] = lettersStoodFor(typed, lettering);
  if (!one || !other) return null;
  const [forOne = one, forOther = other] = [one, other].map((it) => standInsFor(it, lettering)[0]);
  return refuse('letter-ambiguous', { typed, one, other, forOne, forOther });
}

/** Reads a square as people type it, on any keyboard. The inverse of `Chart.label`. */
export function parseSquare(typed: string, chart: Chart): Checked<Square> {
  const text = tidy(typed);
  const example = exampleSquare(chart);
  if (text === '') return refuse('square-missing', { example });

  const { letter = '', number = '' } =
    (LETTER_FIRST.exec(text) ?? NUMBER_FIRST.exec(text))?.groups ?? {};
  const letterIndex = findLetter(letter, chart);
  const isOneLetter =
    letter.length < 2 || letterIndex >= 0 || lettersStoodFor(letter, chart.lettering).length > 0;
  if ((letter === '' && number === '') || !isOneLetter) {
    return refuse('square-malformed', { example });
  }
  if (number === '') {
    return refuse('number-missing', { example });
  }
  if (letter === '') {
    return refuse('letter-missing', { example });
  }

  const numberIndex = chart.numbers.indexOf(String(Number(number)));
  if (letterIndex < 0)
    return refuse('letter-out-of-range', { axis: chart.lettered, ...endsOf(chart.letters) });
  if (numberIndex < 0) {
    const axis = chart.lettered === 'rows' ? 'columns' : 'rows';
    return refuse('number-out-of-range', { axis, ...endsOf(chart.numbers) });
  }
  return checkOneMeaning(letter, chart) ?? accept(chart.square(letterIndex, numberIndex));
}

/**
 * Whether an entry at a terminal's prompt asks to leave: Q, or the Й that its key types on a Russian
 * keyboard. `Q12` is a square, and never does.
 */
export function meansQuit(typed: string): boolean {
  return ['Q', 'Й'].includes(tidy(typed));
}
