import { refuse, type Refusal } from '../refusal';
import { AI_RATED_PRESET } from './ladders';
import type { PresetName } from './presets';

/** Why an AI may not be the rival in a rated duel. Only a bot is rated against one, and on set rules. */
export function checkRatedAi(preset: PresetName, isAgainstBot: boolean): Refusal | null {
  if (!isAgainstBot) return refuse('cannot-be-rated.ai');
  return preset === AI_RATED_PRESET ? null : refuse('cannot-be-rated.ai-rules');
}
