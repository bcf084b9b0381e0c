import { accept, PRESETS, type Result } from '@battleship/engine';
import type { Deck, View } from '../deck/deck';
import type { Key } from '../deck/keys';
import { fitted, line, toned, WIDTH, type Line, type Tone } from '../draw/line';
import type { Mission } from '../ports/port';
import { askUntil } from './ask';
import { inside, panel, paragraph, reserved, unlessQuit } from './panel';
import {
  isFixed,
  LEVEL,
  PRESET,
  SHIPS,
  shownValue,
  SIZE,
  withTyped,
  type Field,
} from './setup-form';
import { fleetInWords } from './words';

export const FIRST_MISSION: Mission = {
  preset: 'skirmish',
  rules: PRESETS.skirmish.rules,
  level: 'officer',
};

const KEYS = 'Up/Down move   Left/Right change   digits type   Enter goes on   Q quits';
const MOST_DIGITS = 3;

class SetupScreen {
  private readonly fields: readonly Field[];
  private field = SIZE;
  /** What has been typed into the field since the cursor came to it, if anything. */
  private typed: string | null = null;
  private problem = '';

  constructor(public mission: Mission) {
    this.fields = [SIZE, SHIPS, PRESET, ...(mission.level ? [LEVEL] : [])];
  }

  readonly view: View = (glyphs, width) => {
    const isNarrow = width < WIDTH;
    const note = (text: string, tone: Tone): Line[] =>
      reserved(isNarrow ? 4 : 2, paragraph(text, inside(width), tone));
    const body = [
      ...this.fields.flatMap((field) => [this.row(field, isNarrow), line()]),
      ...note(`Fleet: ${fleetInWords(this.mission.rules)}`, 'quiet'),
      ...note(this.problem, 'danger'),
    ];
    return [panel(glyphs, width, 'Mission Setup', body, KEYS)];
  };

  /** Says whether the player has finished. */
  take({ name, text }: Key): boolean {
    const { field, fields, mission } = this;
    const digit = text?.normalize('NFKC') ?? '';
    this.problem = '';
    if (/^\d$/.test(digit) || name === 'backspace') {
      if (isFixed(field, mission)) this.adopt(withTyped(field, mission, ''));
      else if (field.names) this.adopt(withTyped(field, mission, digit));
      else if (name) this.typed = (this.typed ?? String(field.get(mission))).slice(0, -1);
      else this.typed = ((this.typed ?? '') + digit).slice(0, MOST_DIGITS);
    } else if (name === 'left' || name === 'right') {
      this.settle();
      const value = field.get(this.mission) + (name === 'left' ? -1 : 1);
      const wrapped = field.names ? ((value + field.max - 1) % field.max) + 1 : value;
      this.typed = null;
      this.adopt(withTyped(field, this.mission, String(wrapped)));
    } else if (name === 'enter') {
      return this.settle();
    } else if (name && ['up', 'down', 'tab', 'back-tab'].includes(name) && this.settle()) {
      const step = name === 'up' || name === 'back-tab' ? fields.length - 1 : 1;
      this.field = fields[(fields.indexOf(field) + step) % fields.length] ?? field;
    }
    return false;
  }

  /** Takes what was typed, if it is in range. Otherwise the field goes back to its last good value. */
  private settle(): boolean {
    const { typed } = this;
    this.typed = null;
    return typed === null || this.adopt(withTyped(this.field, this.mission, typed));
  }

  private adopt(changed: Result<Mission>): boolean {
    if (changed.ok) this.mission = changed.value;
    this.problem = changed.ok ? '' : changed.message;
    return changed.ok;
  }

  private row(field: Field, isNarrow: boolean): Line {
    const isCurrent = field === this.field;
    const typed = isCurrent ? this.typed : null;
    const tone = isCurrent ? 'heading' : undefined;
    const value = {
      text: typed ?? shownValue(field, this.mission),
      tone,
      hasCursor: typed !== null,
    } as const;
    const range =
      field.names?.join(' ') ??
      (isFixed(field, this.mission) ? 'set by Rules' : `${field.min} to ${field.max}`);
    const isCounted = field === PRESET || (isNarrow && field === LEVEL);
    return line(
      fitted({ text: `${isCurrent ? '>' : ' '} ${field.label}`, tone }, 19),
      ...['< ', fitted(value, 8), ' >  '],
      toned('quiet', isCounted ? `${field.get(this.mission)} of ${field.max}` : range),
    );
  }
}

async function askInLines(deck: Deck, last: Mission): Promise<Mission> {
  let mission = last;
  const ask = (
    field: Field,
    question: string,
    read: (answer: string) => Result<Mission>,
    above?: Line[],
  ): Promise<Mission> =>
    askUntil(
      deck,
      `${question} [${shownValue(field, mission)}]`,
      (answer) => (answer ? read(answer) : accept(mission)),
      above,
    );
  mission = await ask(
    mission.preset === 'skirmish' ? SIZE : PRESET,
    'Grid Size 8 to 10, or a preset',
    (answer) =>
      /^\d/.test(answer)
        ? withTyped(SIZE, PRESET.set(mission, 1), answer)
        : withTyped(PRESET, mission, answer),
    [
      line('Mission Setup'),
      line(`Presets: ${PRESET.names?.join(', ') ?? ''}. A blank line keeps the [value].`),
    ],
  );
  if (!isFixed(SHIPS, mission))
    mission = await ask(SHIPS, 'Number of Ships 1 to 5', (answer) =>
      withTyped(SHIPS, mission, answer),
    );
  return mission.level
    ? ask(LEVEL, `Enemy: ${LEVEL.names?.join(', ') ?? ''}`, (answer) =>
        withTyped(LEVEL, mission, answer),
      )
    : mission;
}

/** It asks for the enemy's level only if the last mission had one. */
export async function chooseMission(deck: Deck, last: Mission): Promise<Mission> {
  if (!deck.takesKeys) return askInLines(deck, last);
  const screen = new SetupScreen(last);
  for (;;) {
    const key = unlessQuit(await deck.key(screen.view));
    if (key && screen.take(key)) return screen.mission;
  }
}
