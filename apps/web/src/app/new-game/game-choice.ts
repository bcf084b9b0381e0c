import { AI_LEVELS, DUEL_PRESET_NAMES } from '@battleship/engine';
import * as z from 'zod/mini';
import { Remembered } from '../remembered';

const choiceSchema = z.object({ preset: z.enum(DUEL_PRESET_NAMES), level: z.enum(AI_LEVELS) });

export type GameChoice = z.infer<typeof choiceSchema>;

export const FIRST_CHOICE: GameChoice = { preset: 'classic', level: 'officer' };
export const lastChoice = new Remembered('localStorage', 'battleship.choice', choiceSchema);
