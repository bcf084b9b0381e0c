import { accept, refuse, type Checked } from '../refusal';
import type { Chart } from './chart';
import type { Square } from './square';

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

/** Reads a square as people type it. The inverse of `Chart.label`. */
export function parseSquare(typed: string, chart: Chart): Checked<Square> {
  const text = tidy(typed);
  const example = exampleSquare(chart);
  if (text === '') return refuse('square-missing', { example });

  const { letter = '', number = '' } =
    (LETTER_FIRST.exec(text) ?? NUMBER_FIRST.exec(text))?.groups ?? {};
  if ((letter === '' && number === '') || (letter.length > 1 && !chart.letters.includes(letter))) {
    return refuse('square-malformed', { example });
  }
  if (number === '') {
    return refuse('number-missing', { example });
  }
  if (letter === '') {
    return refuse('letter-missing', { example });
  }

  const letterIndex = chart.letters.indexOf(letter);
  const numberIndex = chart.numbers.indexOf(String(Number(number)));
  if (letterIndex < 0)
    return refuse('letter-out-of-range', { axis: chart.lettered, ...endsOf(chart.letters) });
  if (numberIndex < 0) {
    const axis = chart.lettered === 'rows' ? 'columns' : 'rows';
    return refuse('number-out-of-range', { axis, ...endsOf(chart.numbers) });
  }
  return accept(chart.square(letterIndex, numberIndex));
}

/** Whether an entry at a terminal's prompt asks to leave. `Q12` is a square, and never does. */
export function meansQuit(typed: string): boolean {
  return tidy(typed) === 'Q';
}
