import type { TournamentSummary } from '@battleship/contracts';
import { moment } from '@battleship/ui';
import { listOf, tournamentText as t } from '@battleship/words';

/** Such as "Swiss, 5 rounds". */
export function formatLine({ format, rounds, minutes, bestOf }: TournamentSummary): string {
  if (format === 'arena' && minutes !== null) return t('line.arena', { minutes });
  if (format === 'swiss' && rounds !== null) return t('line.swiss', { rounds });
  if (format === 'knockout' && bestOf > 1) return t('line.knockout', { bestOf });
  return t(`format.${format}`);
}

/** How far it has come, in a few words. */
export function stateLine({ phase, startsAt, winners }: TournamentSummary): string {
  if (phase === 'lobby' && startsAt !== null) return t('startsAt', { when: moment(startsAt) });
  if (phase === 'finished' && winners.length > 0 && winners.length <= 3)
    return t('wonBy', { names: listOf(winners.map(({ name }) => name)) });
  return t(`phase.${phase}`);
}
