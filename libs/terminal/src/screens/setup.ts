import { accept, hasWeapons, PRESETS, type Result } from '@battleship/engine';
import { terminalText as t, terminalWeaponText } from '@battleship/words';
import type { Display, View } from '../display/display';
import type { Key } from '../display/keys';
import { fitted, line, toned, WIDTH, type Line, type Tone } from '../draw/line';
import { askUntil } from './ask';
import { fleetInWords } from './labels';
import { inside, panel, paragraph, reserved, unlessQuit } from './panel';
import {
  isFixed,
  LEVEL,
  PRESET,
  SHIPS,
  shownValue,
  SIZE,
  typedNames,
  withTyped,
  type Field,
  type Setup,
} from './setup-form';

export const DEFAULT_SETUP: Setup = {
  preset: 'skirmish',
  rules: PRESETS.skirmish.rules,
  level: 'officer',
};

const MAX_DIGITS = 3;

class SetupScreen {
  private readonly fields: readonly Field[];
  private field = SIZE;
  /** What has been typed into the field since the cursor came to it, if anything. */
  private typed: string | null = null;
  private problem = '';

  constructor(public setup: Setup) {
    this.fields = [SIZE, SHIPS, PRESET, ...(setup.level ? [LEVEL] : [])];
  }

  readonly view: View = (glyphs, width) => {
    const isNarrow = width < WIDTH;
    const note = (text: string, tone: Tone): Line[] =>
      reserved(isNarrow ? 4 : 2, paragraph(text, inside(width), tone));
    const { rules } = this.setup;
    const fleet = { ships: fleetInWords(rules) };
    const body = [
      ...this.fields.flatMap((field) => [this.row(field, isNarrow), line()]),
      ...note(
        hasWeapons(rules) ? terminalWeaponText('armedFleet', fleet) : t('setup.fleet', fleet),
        'quiet',
      ),
      ...note(this.problem, 'danger'),
    ];
    const keys = [t('key.move'), t('key.change'), t('key.digits'), t('key.goOn'), t('key.quit')];
    return [panel(glyphs, width, t('setup.title'), body, keys)];
  };

  /** Says whether the player has finished. */
  take({ name, text }: Key): boolean {
    const { field, fields, setup } = this;
    const digit = text?.normalize('NFKC') ?? '';
    this.problem = '';
    if (/^\d$/.test(digit) || name === 'backspace') {
      if (isFixed(field, setup)) this.adopt(withTyped(field, setup, ''));
      else if (field.names) this.adopt(withTyped(field, setup, digit));
      else if (name) this.typed = (this.typed ?? String(field.get(setup))).slice(0, -1);
      else this.typed = ((this.typed ?? '') + digit).slice(0, MAX_DIGITS);
    } else if (name === 'left' || name === 'right') {
      this.settle();
      const value = field.get(this.setup) + (name === 'left' ? -1 : 1);
      const wrapped = field.names ? ((value + field.max - 1) % field.max) + 1 : value;
      this.typed = null;
      this.adopt(withTyped(field, this.setup, String(wrapped)));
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
    return typed === null || this.adopt(withTyped(this.field, this.setup, typed));
  }

  private adopt(changed: Result<Setup>): boolean {
    if (changed.ok) this.setup = changed.value;
    this.problem = changed.ok ? '' : changed.message;
    return changed.ok;
  }

  private row(field: Field, isNarrow: boolean): Line {
    const { id, min, max } = field;
    const isCurrent = field === this.field;
    const typed = isCurrent ? this.typed : null;
    const tone = isCurrent ? 'heading' : undefined;
    const value = {
      text: typed ?? shownValue(field, this.setup),
      tone,
      hasCursor: typed !== null,
    } as const;
    const range =
      field.names?.join(' ') ??
      (isFixed(field, this.setup) ? t('setup.setByRules') : t('setup.range', { min, max }));
    const isCounted = field === PRESET || (isNarrow && field === LEVEL);
    return line(
      fitted({ text: `${isCurrent ? '>' : ' '} ${t(`field.${id}`)}`, tone }, 19),
      ...['< ', fitted(value, 8), ' >  '],
      toned(
        'quiet',
        isCounted ? t('setup.position', { position: field.get(this.setup), count: max }) : range,
      ),
    );
  }
}

async function askInLines(display: Display, last: Setup): Promise<Setup> {
  let setup = last;
  const ask = (
    question: string,
    read: (answer: string) => Result<Setup>,
    above?: Line[],
  ): Promise<Setup> =>
    askUntil(display, question, (answer) => (answer ? read(answer) : accept(setup)), above);
  const value = shownValue(setup.preset === 'skirmish' ? SIZE : PRESET, setup);
  setup = await ask(
    t('setup.askSize', { min: SIZE.min, max: SIZE.max, value }),
    (answer) =>
      /^\d/.test(answer)
        ? withTyped(SIZE, PRESET.set(setup, 1), answer)
        : withTyped(PRESET, setup, answer),
    [line(t('setup.title')), line(t('setup.presets', { names: typedNames(PRESET) }))],
  );
  if (!isFixed(SHIPS, setup)) {
    setup = await ask(
      t('setup.askShips', { min: SHIPS.min, max: SHIPS.max, value: shownValue(SHIPS, setup) }),
      (answer) => withTyped(SHIPS, setup, answer),
    );
  }
  if (!setup.level) return setup;
  return ask(
    t('setup.askLevel', { names: typedNames(LEVEL), value: shownValue(LEVEL, setup) }),
    (answer) => withTyped(LEVEL, setup, answer),
  );
}

/** It asks for the enemy's level only if the last setup had one. */
export async function chooseSetup(display: Display, last: Setup): Promise<Setup> {
  if (!display.takesKeys) return askInLines(display, last);
  const screen = new SetupScreen(last);
  for (;;) {
    const key = unlessQuit(await display.key(screen.view));
    if (key && screen.take(key)) return screen.setup;
  }
}
