import type { TournamentOverview } from '@battleship/contracts';
import { ownPlaceText as t } from '@battleship/words';

export type Me = NonNullable<TournamentOverview['me']>;

/** In these formats a match falls due whether or not its captains are there. */
export const pauseCosts = ({ format }: TournamentOverview): boolean =>
  format === 'knockout' || format === 'round-robin';

const isOverdue = ({ startsAt, now, obstacle }: TournamentOverview): boolean =>
  startsAt !== null && startsAt <= now && obstacle !== null;

/** What happens next for a player, in a sentence or two. `endedMatchId` is one that they know to be over. */
export function nextStep(overview: TournamentOverview, me: Me, endedMatchId?: string): string {
  const { phase, format, round, rounds, liveCount } = overview;
  if (me.status === 'removed') return t('next.removed');
  if (phase === 'finished' || phase === 'cancelled') return t(`next.${phase}`);
  if (me.matchId !== null) return t(me.matchId === endedMatchId ? 'next.counting' : 'next.match');
  if (me.isPlaying) return t('next.opening');
  if (me.status === 'left' || me.status === 'eliminated') return t(`next.${me.status}`);
  if (rounds !== null && round >= rounds) return t('next.lastRound');
  if (me.status === 'paused') return t(pauseCosts(overview) ? 'next.pausedAtCost' : 'next.paused');
  if (phase === 'lobby') return t(isOverdue(overview) ? 'next.overdue' : 'next.lobby');
  if (overview.isHeld) return t('next.held');
  if (format === 'arena') return t('next.arena');
  return overview.nextRoundAt === null ? t('next.round', { count: liveCount }) : t('next.break');
}
