import {
  accept,
  AI_LEVELS,
  DUEL_PRESET_NAMES,
  LIMITS,
  PRESETS,
  worded,
  type AiLevel,
  type DuelPresetName,
  type Result,
  type Rules,
} from '@battleship/engine';
import { listOf, terminalText as t, termText } from '@battleship/words';
import { bare } from './typed-words';

/** What the player has chosen to play. */
export interface Setup {
  readonly preset: DuelPresetName;
  readonly rules: Rules;
  /** `null` for a person. */
  readonly level: AiLevel | null;
}

/** One line of the form. Its value is a number in a range: for a list, a place in it from 1. */
export interface Field {
  readonly id: 'size' | 'ships' | 'preset' | 'level';
  readonly min: number;
  readonly max: number;
  /** If it is a list, the values as they can be typed in any language. */
  readonly names?: readonly string[];
  readonly get: (setup: Setup) => number;
  readonly set: (setup: Setup, value: number) => Setup;
}

const SKIRMISH = PRESETS.skirmish.rules;
const PRESET_ORDER: readonly DuelPresetName[] = [
  'skirmish',
  ...DUEL_PRESET_NAMES.filter((name) => name !== 'skirmish'),
];

export const SIZE: Field = {
  id: 'size',
  min: LIMITS.size.min,
  max: 10,
  get: ({ rules }) => rules.size,
  set: (setup, size) => ({ ...setup, rules: { ...setup.rules, size } }),
};

export const SHIPS: Field = {
  id: 'ships',
  min: 1,
  max: 5,
  get: ({ rules }) => rules.fleet.length,
  set: (setup, length) => {
    const fleet = Array.from({ length }, () => SKIRMISH.fleet.slice(0, 1)).flat();
    return { ...setup, rules: { ...setup.rules, fleet } };
  },
};

export const PRESET: Field = {
  id: 'preset',
  min: 1,
  max: PRESET_ORDER.length,
  names: PRESET_ORDER,
  get: ({ preset }) => PRESET_ORDER.indexOf(preset) + 1,
  set: (setup, place) => {
    const preset = PRESET_ORDER[place - 1] ?? setup.preset;
    return preset === setup.preset ? setup : { ...setup, preset, rules: PRESETS[preset].rules };
  },
};

export const LEVEL: Field = {
  id: 'level',
  min: 1,
  max: AI_LEVELS.length,
  names: AI_LEVELS,
  get: ({ level }) => AI_LEVELS.findIndex((known) => known === level) + 1,
  set: (setup, place) => ({ ...setup, level: AI_LEVELS[place - 1] ?? setup.level }),
};

/** Only a skirmish lets its grid and fleet be chosen. */
export function isFixed(field: Field, { preset }: Setup): boolean {
  return preset !== 'skirmish' && !field.names;
}

export function shownValue(field: Field, setup: Setup): string {
  if (field === PRESET) return termText(`preset.${setup.preset}`);
  return field === LEVEL && setup.level
    ? termText(`level.${setup.level}`)
    : String(field.get(setup));
}

/** A list's values in the player's language. They can be typed so, too. */
export function shownNames(field: Field): string[] {
  if (field === PRESET) return PRESET_ORDER.map((preset) => termText(`preset.${preset}`));
  return field === LEVEL ? AI_LEVELS.map((level) => termText(`level.${level}`)) : [];
}

export function typedNames(field: Field): string {
  return listOf(shownNames(field), 'commas');
}

/** From 1, or 0 if the list has no such name. */
function placeOf(field: Field, typed: string): number {
  const inEnglish = (field.names ?? []).indexOf(typed) + 1;
  return inEnglish || shownNames(field).map(bare).indexOf(bare(typed)) + 1;
}

/** The setup with a field changed to what was typed: a number or, in a list, a name. */
export function withTyped(field: Field, setup: Setup, typed: string): Result<Setup> {
  const { id, min, max } = field;
  if ((id === 'size' || id === 'ships') && isFixed(field, setup))
    return worded('fixed', t(`fixed.${id}`, { preset: shownValue(PRESET, setup) }));
  const value = /^\d+$/.test(typed) ? Number(typed) : placeOf(field, typed);
  if (value >= min && value <= max) return accept(field.set(setup, value));
  return worded('out-of-range', t(`range.${id}`, { min, max, names: typedNames(field) }));
}
