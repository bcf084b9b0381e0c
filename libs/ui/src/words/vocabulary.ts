import type { MatchSummary, NamedCaptain } from '@battleship/contracts';
import type { AiLevel, Phase, PresetName } from '@battleship/engine';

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
  captain: { name: 'Captain', description: 'Counts every place where your ships could be.' },
  admiral: { name: 'Admiral', description: 'Thinks ahead, and notices how you hide.' },
};

export const PHASE_TERMS: Readonly<Record<Phase, string>> = {
  lobby: 'Waiting for captains',
  placement: 'Placing ships',
  battle: 'In battle',
  finished: 'Finished',
};

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** Keeps a right-to-left name in one piece inside an English sentence. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2067${name}\u2069` : name;
}

/** What a captain is called on screen, even before their name has arrived. */
export function nameOf({ ai, player }: NamedCaptain): string {
  return ai ? LEVEL_TERMS[ai].name : isolated(player?.name ?? 'Rival');
}

/** Such as "Rated Classic 10 × 10". */
export function rulesName(
  match: Pick<MatchSummary, 'preset' | 'custom' | 'size' | 'rated'>,
): string {
  const { preset, custom, size, rated } = match;
  return `${rated ? 'Rated ' : ''}${PRESET_TERMS[custom ? 'custom' : preset].name} ${size} × ${size}`;
}
