import { accept, worded } from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { beside } from '../draw/frames';
import { line, WIDTH, type Line } from '../draw/line';
import { askUntil } from './ask';
import { panel, paragraph, unlessQuit } from './panel';

export type Choice<T> = readonly [label: string, value: T];

export interface Menu<T> {
  readonly title: string;
  readonly intro: readonly string[];
  /** Texts above the intro, which are left out where they would not let the menu fit. */
  readonly aside?: readonly string[];
  readonly choices: readonly Choice<T>[];
  readonly problem?: string;
}

const MAX_PROBLEM_LINES = 5;

function bodyOf(menu: Menu<unknown>, current: number, room: number): Line[] {
  const { aside = [], intro, choices, problem } = menu;
  return [
    ...aside.flatMap((text) => paragraph(text, room, 'strong')),
    ...intro.flatMap((text) => paragraph(text, room)),
    line(),
    ...choices.flatMap(([label], index) => {
      const tone = index === current ? 'heading' : undefined;
      const text = `${index === current ? '>' : ' '} ${index + 1}  `;
      return beside(
        [line({ text, tone })],
        paragraph(label, room - text.length, tone),
        text.length,
      );
    }),
    ...(problem ? [line(), ...paragraph(problem, room, 'danger').slice(0, MAX_PROBLEM_LINES)] : []),
  ];
}

/** `menu` is asked each time that it is drawn, since a web page's language can change under it. */
export async function choose<T>(display: Display, menu: () => Menu<T>): Promise<T> {
  const { choices } = menu();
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
      [line(menu().title), ...bodyOf(menu(), -1, WIDTH)],
    );
  }

  for (let current = 0; ;) {
    const shown = menu();
    const keys = [t('key.choose'), t('key.goOn'), t('key.quit')];
    const view: View = (glyphs, width) =>
      [shown, { ...shown, aside: [] }].flatMap((each) =>
        panel(glyphs, width, each.title, (room) => bodyOf(each, current, room), keys),
      );
    const key = unlessQuit(await display.key(view));
    const choice = choices[current];
    if (key?.name === 'enter' && choice) return choice[1];
    if (key?.name === 'up') current = (current + choices.length - 1) % choices.length;
    if (key?.name === 'down' || key?.name === 'tab') current = (current + 1) % choices.length;
    if (choices[Number(key?.text) - 1]) current = Number(key?.text) - 1;
  }
}
