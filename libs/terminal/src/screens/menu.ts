import { accept, worded } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { line, toned, WIDTH, type Line } from '../draw/line';
import { askUntil } from './ask';
import { inside, panel, paragraph, unlessQuit } from './panel';

export type Choice<T> = readonly [label: string, value: T];

export interface Menu<T> {
  readonly title: string;
  readonly intro: readonly string[];
  readonly choices: readonly Choice<T>[];
  readonly problem?: string;
}

const MAX_PROBLEM_LINES = 5;

export async function choose<T>(
  display: Display,
  { title, intro, choices, problem = '' }: Menu<T>,
): Promise<T> {
  const body = (current: number, width: number): Line[] => [
    ...intro.flatMap((text) => paragraph(text, inside(width))),
    line(),
    ...choices.map(([label], index) =>
      line(
        index === current
          ? toned('heading', `> ${index + 1}  ${label}`)
          : `  ${index + 1}  ${label}`,
      ),
    ),
    ...(problem
      ? [line(), ...paragraph(problem, inside(width), 'danger').slice(0, MAX_PROBLEM_LINES)]
      : []),
  ];
  if (!display.takesKeys) {
    return askUntil(
      display,
      t('menu.question'),
      (answer) => {
        const choice = choices[Number(answer || 1) - 1];
        return choice
          ? accept(choice[1])
          : worded('invalid-input', t('menu.outOfRange', { count: choices.length }));
      },
      [line(title), ...body(-1, WIDTH)],
    );
  }

  const keys = [t('key.choose'), t('key.goOn'), t('key.quit')];
  for (let current = 0; ;) {
    const view: View = (glyphs, width) => [panel(glyphs, width, title, body(current, width), keys)];
    const key = unlessQuit(await display.key(view));
    const choice = choices[current];
    if (key?.name === 'enter' && choice) return choice[1];
    if (key?.name === 'up') current = (current + choices.length - 1) % choices.length;
    if (key?.name === 'down' || key?.name === 'tab') current = (current + 1) % choices.length;
    if (choices[Number(key?.text) - 1]) current = Number(key?.text) - 1;
  }
}
