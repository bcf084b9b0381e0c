import {
  accept,
  AI_LEVELS,
  DUEL_PRESET_NAMES,
  PRESETS,
  worded,
  type DuelPresetName,
  type Result,
} from '@battleship/engine';
import type { Mission } from '../ports/port';
import { capitalised } from './words';

/** One line of Mission Setup. Its value is a number in a range: for a list, a place in it from 1. */
export interface Field {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** The names of the values, if it is a list. */
  readonly names?: readonly string[];
  readonly get: (mission: Mission) => number;
  readonly set: (mission: Mission, value: number) => Mission;
}

const SKIRMISH = PRESETS.skirmish.rules;
const PRESET_ORDER: readonly DuelPresetName[] = [
  'skirmish',
  ...DUEL_PRESET_NAMES.filter((name) => name !== 'skirmish'),
];

export const SIZE: Field = {
  label: 'Grid Size',
  min: 8,
  max: 10,
  get: ({ rules }) => rules.size,
  set: (mission, size) => ({ ...mission, rules: { ...mission.rules, size } }),
};

export const SHIPS: Field = {
  label: 'Number of Ships',
  min: 1,
  max: 5,
  get: ({ rules }) => rules.fleet.length,
  set: (mission, length) => {
    const fleet = Array.from({ length }, () => SKIRMISH.fleet.slice(0, 1)).flat();
    return { ...mission, rules: { ...mission.rules, fleet } };
  },
};

export const PRESET: Field = {
  label: 'Rules',
  min: 1,
  max: PRESET_ORDER.length,
  names: PRESET_ORDER,
  get: ({ preset }) => PRESET_ORDER.indexOf(preset) + 1,
  set: (mission, place) => {
    const preset = PRESET_ORDER[place - 1] ?? mission.preset;
    return preset === mission.preset
      ? mission
      : { ...mission, preset, rules: PRESETS[preset].rules };
  },
};

export const LEVEL: Field = {
  label: 'Enemy',
  min: 1,
  max: AI_LEVELS.length,
  names: AI_LEVELS,
  get: ({ level }) => AI_LEVELS.findIndex((known) => known === level) + 1,
  set: (mission, place) => ({ ...mission, level: AI_LEVELS[place - 1] ?? mission.level }),
};

/** Only a skirmish lets its grid and fleet be chosen. */
export function isFixed(field: Field, { preset }: Mission): boolean {
  return preset !== 'skirmish' && !field.names;
}

export function shownValue(field: Field, mission: Mission): string {
  const value = field.get(mission);
  return capitalised(field.names?.[value - 1] ?? String(value));
}

/** The mission with a field changed to what was typed: a number or, in a list, a name. */
export function withTyped(field: Field, mission: Mission, typed: string): Result<Mission> {
  if (isFixed(field, mission))
    return worded(
      'fixed',
      `${capitalised(mission.preset)} has its own ${field.label}. Set Rules to Skirmish to change it.`,
    );
  const value = /^\d+$/.test(typed) ? Number(typed) : (field.names?.indexOf(typed) ?? -1) + 1;
  if (value >= field.min && value <= field.max) return accept(field.set(mission, value));
  const range = `from ${field.min} to ${field.max}`;
  return worded(
    'out-of-range',
    `${field.label} must be ${field.names ? `${range}: ${field.names.join(', ')}` : range}.`,
  );
}
