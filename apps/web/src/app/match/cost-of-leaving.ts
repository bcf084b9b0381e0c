import type { Match } from '@battleship/engine';

/** What giving up a duel now would mean, said before it is done. */
export function costOfLeaving(match: Match): string {
  if (match.wouldCount) return 'You strike your colours, and it counts as a defeat.';
  if (match.phase === 'battle' && !match.wouldBeAborted) return 'This match counts nowhere.';
  const nothing =
    match.phase === 'battle'
      ? 'You have not both fired, so it is aborted and will not count.'
      : 'No shot has been fired, so it will not count.';
  return match.listed ? `${nothing} Doing this often means a wait for quick matches.` : nothing;
}
