import type { AiLevel, Captain, PresetName } from '@battleship/engine';

interface Term {
  readonly name: string;
  readonly description: string;
}

export const PRESET_TERMS: Readonly<Record<PresetName, Term>> = {
  classic: { name: 'Classic', description: 'Five ships on 10 × 10, one shot a turn.' },
  grand: { name: 'Grand', description: 'Eight ships on a wide 15 × 15 sea.' },
  tabletop: { name: 'Tabletop', description: 'A sinking tells the ship’s name, not its squares.' },
  salvo: { name: 'Salvo', description: 'One shot a turn for each ship you have afloat.' },
  russian: { name: 'Russian', description: 'Ten ships that may not touch. A hit fires again.' },
  skirmish: { name: 'Skirmish', description: 'Three one-square gunboats on 8 × 8.' },
  party: { name: 'Party', description: 'Up to six captains on one ocean.' },
};

export const LEVEL_TERMS: Readonly<Record<AiLevel, Term>> = {
  recruit: { name: 'Recruit', description: 'Fires wildly, and pokes round a hit.' },
  officer: { name: 'Officer', description: 'Searches with method, and follows the line.' },
};

/** What a rival is called on screen. */
export function rivalName({ ai }: Captain): string {
  return ai ? LEVEL_TERMS[ai].name : 'Rival';
}
