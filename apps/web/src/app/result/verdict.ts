import type { NamedCaptain } from '@battleship/contracts';
import { nameOf } from '@battleship/ui';
import { resultText as t, tournamentMatchText } from '@battleship/words';
import type { Duel } from '../match/duel';

interface Verdict {
  readonly title: string;
  readonly detail: string;
}

function wasNoShow({ match, events }: Duel): boolean {
  const clock = events.findLast((event) => event.type === 'ClockStarted');
  return clock?.awaitsArrival === true && clock.deadline <= (match.outcome?.at ?? 0);
}

function whyAborted(duel: Duel): string {
  const { match, me, rival } = duel;
  if (me.resignation) return [t(`own.${me.resignation}`), t('tooSoon')].join(' ');
  if (rival.resignation) return [t(`rival.${rival.resignation}`), t('tooSoon')].join(' ');
  const who = match.outcome?.leavers.includes(me.seat) ? 'own' : 'rival';
  if (match.outcome?.wasOverdue) return t(`overdue.${who}`);
  return t(wasNoShow(duel) ? `noShow.${who}` : `left.${who}`);
}

/** In a tournament, a match that has no winner of its own still has a result. */
function verdictInTournament(duel: Duel): Verdict {
  const { outcome } = duel.match;
  const t = tournamentMatchText;
  if (!outcome?.wasAborted)
    return { title: t('title.closed'), detail: t(`closed.${outcome?.closedFor ?? 'staff'}`) };
  if (outcome.leavers.length !== 1)
    return { title: t('title.bothForfeited'), detail: t('left.both') };
  const who = outcome.leavers.includes(duel.me.seat) ? 'own' : 'rival';
  return {
    title: t(who === 'own' ? 'title.forfeited' : 'title.wonByForfeit'),
    detail: t(wasNoShow(duel) ? `noShow.${who}` : `left.${who}`),
  };
}

/** The line that names the winner. A person's name comes a moment after the log. */
export function headlineFor(winner: NamedCaptain): string {
  if (winner.ai) return t('winner.ai', { level: winner.ai });
  return winner.player ? t('winner.person', { name: nameOf(winner) }) : t('winner.unnamed');
}

/** Who won, and how. */
export function verdictOf(duel: Duel): Verdict {
  const { match, me, rival } = duel;
  const winner = match.outcome?.winner ?? null;
  if (winner === null && match.tournament) return verdictInTournament(duel);
  if (winner === null && match.outcome?.wasAborted)
    return { title: t('title.aborted'), detail: whyAborted(duel) };
  if (winner === null)
    return {
      title: t('title.noContest'),
      detail: t(match.outcome?.wasClosed ? 'closed' : 'unbegun'),
    };
  if (winner === me.seat) {
    const detail = t(rival.resignation ? `rival.${rival.resignation}` : 'sankTheirs');
    return { title: t('title.won'), detail };
  }
  const detail = t(me.resignation ? `own.${me.resignation}` : 'sankYours');
  return { title: t(rival.ai ? 'title.lostToAi' : 'title.lostToPerson'), detail };
}
