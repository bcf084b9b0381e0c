import { LIMITS, type AiLevel, type Captain, type PresetName } from '@battleship/engine';
import type { Options } from './controls/segmented';

interface Term {
  readonly name: string;
  readonly description: string;
}

export const PRESET_TERMS: Readonly<Record<PresetName | 'custom', Term>> = {
  classic: { name: 'Classic', description: 'Five ships, one shot a turn.' },
  grand: { name: 'Grand', description: 'Eight ships, for a longer campaign.' },
  tabletop: { name: 'Tabletop', description: 'A sinking tells the ship’s name, not its squares.' },
  salvo: { name: 'Salvo', description: 'One shot a turn for each ship you have afloat.' },
  russian: { name: 'Russian', description: 'Ten ships that may not touch. A hit fires again.' },
  skirmish: { name: 'Skirmish', description: 'Three one-square gunboats.' },
  custom: { name: 'Custom', description: 'Your own size, fleet and rules.' },
  party: { name: 'Party', description: 'Up to six captains on one ocean.' },
};

export const LEVEL_TERMS: Readonly<Record<AiLevel, Term>> = {
  recruit: { name: 'Recruit', description: 'Fires wildly, and pokes round a hit.' },
  officer: { name: 'Officer', description: 'Searches with method, and follows the line.' },
};

export const SIZE_OPTIONS: Options<number> = Array.from(
  { length: LIMITS.size.max - LIMITS.size.min + 1 },
  (_, step) => [LIMITS.size.min + step, String(LIMITS.size.min + step)],
);

/** What a rival is called on screen. */
export function rivalName({ ai }: Captain): string {
  return ai ? LEVEL_TERMS[ai].name : 'Rival';
}
