import type { MatchRecord } from '@battleship/contracts';
import { phaseName, rulesName } from '@battleship/ui';
import { matchesText } from '@battleship/words/admin/matches';

/** Its rules or, since every hunt has the same, a hunt's date. */
export function matchName(match: MatchRecord): string {
  return match.hunt ? matchesText('hunt.name', match.hunt) : rulesName(match);
}

export function stageName({ hunt, huntEnding, phase }: MatchRecord): string {
  return hunt ? matchesText(`hunt.${huntEnding ?? 'hunting'}`) : phaseName(phase);
}
