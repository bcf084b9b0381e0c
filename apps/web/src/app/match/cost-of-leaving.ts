import type { Match } from '@battleship/engine';
import { matchText as t, tournamentMatchText } from '@battleship/words';
import type { MatchSource } from './match-source';

/** What giving up a duel now would mean, said before it is done. */
export function costOfLeaving(match: Match, { isServer }: MatchSource): string {
  if (match.wouldCount) return t(isServer ? 'cost.defeat' : 'cost.onDevice');
  if (match.phase === 'battle' && !match.wouldBeAborted) return t('cost.uncounted');
  if (match.tournament) return tournamentMatchText('cost.forfeit');
  const nothing = t(match.phase === 'battle' ? 'cost.aborted' : 'cost.unbegun');
  return match.listed ? `${nothing} ${t('cost.wait')}` : nothing;
}
