import { meansQuit, type Result } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import { Quit, type Display, type View } from '../display/display';
import { line, toned, WIDTH, widthOf, type Line } from '../draw/line';
import { Entry } from './entry';
import { panel, paragraph } from './panel';

async function readLine(display: Display, viewOf: (entry: Entry) => View): Promise<string | null> {
  const entry = new Entry();
  for (;;) {
    const key = await display.key(viewOf(entry));
    if (key?.name === 'escape') return null;
    const typed = key && entry.take(key);
    if (typed !== null) return typed;
  }
}

interface Question {
  readonly title: string;
  readonly intro?: readonly string[];
  /** What was wrong with the last answer. */
  readonly problem?: string;
  readonly label: string;
}

/** One line of free text, or `null` if the player goes back. */
export function ask(
  display: Display,
  wording: () => Question,
  isSecret = false,
): Promise<string | null> {
  return readLine(display, (entry) => (glyphs, width) => {
    const { title, intro = [], problem, label } = wording();
    const prompt = t('prompt', { question: label });
    const field = (room: number): Line[] => [
      ...intro.flatMap((text) => paragraph(text, room)),
      ...(problem ? paragraph(problem, room, 'danger') : []),
      ...(intro.length > 0 ? [line()] : []),
      line(prompt, entry.shown(room - widthOf(prompt), isSecret)),
    ];
    const keys = [t('key.goOn'), t('key.back'), t('key.interrupt')];
    return display.takesKeys ? panel(glyphs, width, title, field, keys) : [field(width)];
  });
}

/** For input that comes in whole lines: asks until the answer can be read. */
export async function askUntil<T>(
  display: Display,
  question: string,
  read: (answer: string) => Result<T>,
  above: readonly Line[] = [],
): Promise<T> {
  for (let before = above; ;) {
    const lines = before;
    const typed = await readLine(display, (entry) => () => [
      [
        ...lines,
        line(t('prompt', { question }), entry.shown(Math.max(8, WIDTH - widthOf(question)))),
      ],
    ]);
    if (meansQuit(typed ?? '')) throw new Quit();
    const answer = read((typed ?? '').normalize('NFKC').trim().toLowerCase());
    if (answer.ok) return answer.value;
    before = [line(toned('danger', answer.message))];
  }
}
