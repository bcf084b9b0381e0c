import { meansQuit, type Result } from '@battleship/engine';
import { Quit, type Deck, type View } from '../deck/deck';
import { line, toned, WIDTH, widthOf, type Line } from '../draw/line';
import { Entry } from './entry';
import { inside, panel } from './panel';

async function readLine(deck: Deck, viewOf: (entry: Entry) => View): Promise<string | null> {
  const entry = new Entry();
  for (;;) {
    const key = await deck.key(viewOf(entry));
    if (key?.name === 'escape') return null;
    const typed = key && entry.take(key);
    if (typed !== null) return typed;
  }
}

/** One line of free text, or `null` if the player goes back. */
export function ask(
  deck: Deck,
  title: string,
  label: string,
  isSecret = false,
): Promise<string | null> {
  return readLine(deck, (entry) => (glyphs, width) => {
    const field = line(`${label}: `, entry.shown(inside(width) - label.length - 2, isSecret));
    return [
      deck.takesKeys
        ? panel(glyphs, width, title, [field], 'Enter goes on   Esc goes back   Ctrl-C quits')
        : [field],
    ];
  });
}

/** For input that comes in whole lines: asks until the answer can be read. */
export async function askUntil<T>(
  deck: Deck,
  question: string,
  read: (answer: string) => Result<T>,
  above: readonly Line[] = [],
): Promise<T> {
  for (let before = above; ;) {
    const lines = before;
    const typed = await readLine(deck, (entry) => () => [
      [...lines, line(`${question}: `, entry.shown(Math.max(8, WIDTH - widthOf(question))))],
    ]);
    if (meansQuit(typed ?? '')) throw new Quit();
    const answer = read((typed ?? '').normalize('NFKC').trim().toLowerCase());
    if (answer.ok) return answer.value;
    before = [line(toned('danger', answer.message))];
  }
}
