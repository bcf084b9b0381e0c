import { accept, hasWeapons, PRESETS, type Result } from '@battleship/engine';
import { terminalText as t, terminalWeaponText } from '@battleship/words';
import type { Display, View } from '../display/display';
import type { Key } from '../display/keys';
import { fitted, line, toned, WIDTH, widthOf, type Line } from '../draw/line';
import { askUntil } from './ask';
import { fleetInWords } from './labels';
import { panel, paragraph, reserved, unlessQuit } from './panel';
import {
  isFixed,
  LEVEL,
  PRESET,
  SHIPS,
  shownNames,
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

const widest = (texts: readonly string[]): number =>
  Math.max(...texts.map((text) => widthOf(text)));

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
    const noteRows = width < WIDTH ? 4 : 2;
    const { rules } = this.setup;
    const ships = { ships: fleetInWords(rules) };
    const fleet = hasWeapons(rules)
      ? terminalWeaponText('armedFleet', ships)
      : t('setup.fleet', ships);
    const body = (room: number): Line[] => [
      ...this.fields.flatMap((field) => this.rows(field, room)),
      ...reserved(noteRows, paragraph(fleet, room, 'quiet')),
      ...reserved(noteRows, paragraph(this.problem, room, 'danger')),
    ];
    const keys = [t('key.move'), t('key.change'), t('key.digits'), t('key.goOn'), t('key.quit')];
    return panel(glyphs, width, t('setup.title'), body, keys);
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

  /** A field and the row under it, which is blank unless its range has no room beside it. */
  private rows(field: Field, room: number): Line[] {
    const { id, min, max } = field;
    const isCurrent = field === this.field;
    const typed = isCurrent ? this.typed : null;
    const tone = isCurrent ? 'heading' : undefined;
    const value = {
      text: typed ?? shownValue(field, this.setup),
      tone,
      hasCursor: typed !== null,
    } as const;
    const labels = widest(this.fields.map((each) => t(`field.${each.id}`)));
    const row = line(
      fitted({ text: `${isCurrent ? '>' : ' '} ${t(`field.${id}`)}`, tone }, labels + 4),
      ...['< ', fitted(value, widest(this.fields.flatMap(shownNames))), ' >'],
    );
    const fits = (text: string): boolean => widthOf(row, '  ', text) <= room;
    const names = shownNames(field).join(' ');
    const position = t('setup.position', { position: field.get(this.setup), count: max });
    const numbers = isFixed(field, this.setup)
      ? t('setup.setByRules')
      : t('setup.range', { min, max });
    const range = field.names ? (fits(names) ? names : position) : numbers;
    const note = line('  ', toned('quiet', range));
    return fits(range) ? [line(row, note), line()] : [row, note];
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
