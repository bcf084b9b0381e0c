import {
  AI_LEVELS,
  DUEL_PRESET_NAMES,
  PRESETS,
  SERIES_LENGTHS,
  sizeFor,
  type MatchRequest,
  type Rules,
} from '@battleship/engine/plain';
import * as z from 'zod/mini';
import { Remembered } from '../remembered';

const customSchema = z.object({
  size: z.number(),
  fleet: z.readonly(z.array(z.object({ name: z.string(), length: z.number() }))),
  contact: z.enum(['allowed', 'forbidden']),
  turn: z.enum(['alternate', 'hit-again', 'salvo']),
  sinking: z.enum(['outline', 'name']),
});

const choiceSchema = z.object({
  preset: z.enum([...DUEL_PRESET_NAMES, 'custom']),
  level: z.enum(AI_LEVELS),
  bestOf: z.nullable(z.literal(SERIES_LENGTHS)),
  /** Kept while a preset is chosen too, so that trying one loses no edits. */
  custom: customSchema,
  /** Against the AI, the clock is the preset's own and nothing is rated. */
  clockSeconds: z.catch(z.nullable(z.number()), null),
  rated: z.catch(z.boolean(), false),
  /** For a slow match. `clockSeconds` is then kept, but not used. */
  daysPerTurn: z.catch(z.nullable(z.number()), null),
});

export type GameChoice = z.infer<typeof choiceSchema>;
export type Rival = 'ai' | 'friend';
export type CustomRules = GameChoice['custom'];

export const FIRST_CHOICE: GameChoice = {
  preset: 'classic',
  level: 'officer',
  bestOf: null,
  custom: customSchema.parse(PRESETS.classic.rules),
  clockSeconds: null,
  rated: false,
  daysPerTurn: null,
};

export const lastChoice = new Remembered('localStorage', 'battleship.choice', choiceSchema);
export const lastFriendChoice = new Remembered('localStorage', 'battleship.friend', choiceSchema);
export const lastPassChoice = new Remembered('localStorage', 'battleship.pass', choiceSchema);
export const lastChallengeChoice = new Remembered(
  'localStorage',
  'battleship.challenge',
  choiceSchema,
);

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
