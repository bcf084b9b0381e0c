import type { NamedCaptain } from '@battleship/contracts';
import { nameOf } from '@battleship/ui';
import { resultText as t } from '@battleship/words/result';
import type { Duel } from '../match/duel';

function whyAborted({ match, events, me, rival }: Duel): string {
  if (me.resignation) return [t(`own.${me.resignation}`), t('tooSoon')].join(' ');
  if (rival.resignation) return [t(`rival.${rival.resignation}`), t('tooSoon')].join(' ');
  const who = match.outcome?.leavers.includes(me.seat) ? 'own' : 'rival';
  if (match.outcome?.wasOverdue) return t(`overdue.${who}`);
  const clock = events.findLast((event) => event.type === 'ClockStarted');
  const isNoShow = clock?.awaitsArrival && clock.deadline <= (match.outcome?.at ?? 0);
  return t(isNoShow ? `noShow.${who}` : `left.${who}`);
}

/** The line that names the winner. A person's name comes a moment after the log. */
export function headlineFor(winner: NamedCaptain): string {
  if (!winner.ai && !winner.player) return t('winner.unnamed');
  return t(winner.ai ? 'winner.ai' : 'winner.person', { name: nameOf(winner) });
}

/** Who won, and how. */
export function verdictOf(duel: Duel): { title: string; detail: string } {
  const { match, me, rival } = duel;
  const winner = match.outcome?.winner ?? null;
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
