import {
  AI_LEVELS,
  DUEL_PRESET_NAMES,
  PRESETS,
  SERIES_LENGTHS,
  sizeFor,
  WEAPONS,
  type MatchRequest,
  type Rules,
} from '@battleship/engine/plain';
import { Remembered } from '../remembered';
import { booleanIn, fieldsOf, listIn, numberIn, oneOf, textIn } from '../stored-values';

export type CustomRules = Pick<Rules, 'size' | 'fleet' | 'contact' | 'turn' | 'sinking'>;

export interface GameChoice {
  preset: (typeof DUEL_PRESET_NAMES)[number] | 'custom';
  level: (typeof AI_LEVELS)[number];
  bestOf: (typeof SERIES_LENGTHS)[number] | null;
  /** Kept while a preset is chosen too, so that trying one loses no edits. */
  custom: CustomRules;
  /** Against the AI, the clock is the preset's own and nothing is rated. */
  clockSeconds: number | null;
  rated: boolean;
  /** For a slow match. `clockSeconds` is then kept, but not used. */
  daysPerTurn: number | null;
}

export type Rival = 'ai' | 'friend';

function shipIn(stored: unknown): Rules['fleet'][number] | undefined {
  const was = fieldsOf(stored);
  const [name, length] = [textIn(was.name), numberIn(was.length)];
  if (name === undefined || length === undefined) return undefined;
  const weapon = oneOf(WEAPONS, was.weapon);
  return { name, length, ...(weapon && { weapon }) };
}

function customIn(stored: unknown): CustomRules | undefined {
  const was = fieldsOf(stored);
  const [size, fleet] = [numberIn(was.size), listIn(was.fleet, shipIn)];
  const contact = oneOf(['allowed', 'forbidden'], was.contact);
  const turn = oneOf(['alternate', 'hit-again', 'salvo'], was.turn);
  const sinking = oneOf(['outline', 'name'], was.sinking);
  if (size === undefined || !fleet || !contact || !turn || !sinking) return undefined;
  return { size, fleet, contact, turn, sinking };
}

function choiceIn(stored: unknown): GameChoice | undefined {
  const was = fieldsOf(stored);
  const preset = oneOf([...DUEL_PRESET_NAMES, 'custom'], was.preset);
  const [level, custom] = [oneOf(AI_LEVELS, was.level), customIn(was.custom)];
  if (!preset || !level || !custom) return undefined;
  return {
    preset,
    level,
    bestOf: oneOf(SERIES_LENGTHS, was.bestOf) ?? null,
    custom,
    clockSeconds: numberIn(was.clockSeconds) ?? null,
    rated: booleanIn(was.rated) ?? false,
    daysPerTurn: numberIn(was.daysPerTurn) ?? null,
  };
}

const { size, fleet, contact, turn, sinking } = PRESETS.classic.rules;

export const FIRST_CHOICE: GameChoice = {
  preset: 'classic',
  level: 'officer',
  bestOf: null,
  custom: { size, fleet, contact, turn, sinking },
  clockSeconds: null,
  rated: false,
  daysPerTurn: null,
};

export const lastChoice = new Remembered('localStorage', 'battleship.choice', choiceIn);
export const lastFriendChoice = new Remembered('localStorage', 'battleship.friend', choiceIn);
export const lastPassChoice = new Remembered('localStorage', 'battleship.pass', choiceIn);
export const lastChallengeChoice = new Remembered('localStorage', 'battleship.challenge', choiceIn);

/** `gridSize` is the setting that resizes presets. Custom and rated rules have a size of their own. */
export function rulesOf(
  { preset, custom, clockSeconds, daysPerTurn, rated }: GameChoice,
  gridSize: number | null,
): Rules {
  const time = daysPerTurn ? { clockSeconds: null, daysPerTurn } : { clockSeconds };
  if (preset === 'custom') return { ...PRESETS.classic.rules, ...custom, ...time };
  const { rules } = PRESETS[preset];
  return { ...rules, size: sizeFor(preset, rated ? null : gridSize), ...time };
}

export function presetOf({ preset }: GameChoice): MatchRequest['preset'] {
  return preset === 'custom' ? 'classic' : preset;
}

export function requestFor(
  choice: GameChoice,
  gridSize: number | null,
  rival: Rival,
): MatchRequest {
  const { level, bestOf, rated } = choice;
  return {
    preset: presetOf(choice),
    rules: rulesOf(choice, gridSize),
    ...(rival === 'ai' ? { ai: [level] } : { rated }),
    ...(bestOf && { bestOf }),
  };
}
